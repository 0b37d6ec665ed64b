"""On Windows, runs a program as a terminal does, with nothing redirected, and prints the screen.

It is run by its path, with any Python for Windows.
"""

import ctypes
import msvcrt
import os
import subprocess
import sys
from ctypes import wintypes

if __name__ == "__main__":
    kernel = ctypes.WinDLL("kernel32")
    kernel.FreeConsole()
    assert kernel.AllocConsole()
    subprocess.run(sys.argv[1:], check=True)
    screen = wintypes.HANDLE(msvcrt.get_osfhandle(os.open("CONOUT$", os.O_RDWR)))
    text, count, top_left = ctypes.create_unicode_buffer(400), wintypes.DWORD(), 0
    assert kernel.ReadConsoleOutputCharacterW(screen, text, 399, top_left, ctypes.byref(count))
    print(text.value.strip())
