"""The desktop's scale on X11, where SDL counts in pixels and leaves scaling to us."""

import ctypes

# Named apart from the call, or PyInstaller would bundle this machine's copy.
_XLIB = "libX11.so.6"


def scale() -> float:
    """Desktops announce it as Xft.dpi, in which 96 is 100%."""
    xlib = ctypes.CDLL(_XLIB)
    xlib.XOpenDisplay.restype, xlib.XGetDefault.restype = ctypes.c_void_p, ctypes.c_char_p
    if not (display := ctypes.c_void_p(xlib.XOpenDisplay(None))):
        return 1
    try:
        return min(max(1, float(xlib.XGetDefault(display, b"Xft", b"dpi") or 96) / 96), 4)
    except ValueError:
        return 1
    finally:
        xlib.XCloseDisplay(display)
