"""Making sure that text commands have somewhere to print."""

import io
import os
import sys

_PARENT_PROCESS = -1


def attach() -> bool:
    """Returns whether anyone can read standard error.

    A windowed Windows executable starts with no streams, unless they were redirected.
    """
    target, had_errors = os.devnull, sys.stderr is not None
    if sys.platform == "win32" and (sys.stdout is None or sys.stderr is None):
        import ctypes

        if ctypes.windll.kernel32.AttachConsole(_PARENT_PROCESS):
            target = "CONOUT$"
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(target, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            # A file name that the terminal cannot spell must not end the command.
            stream.reconfigure(errors="backslashreplace")
    return had_errors or target != os.devnull
