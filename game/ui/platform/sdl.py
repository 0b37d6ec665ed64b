"""Waiting and presenting as pygame does not offer them, which halves the time from click to pixel.

pygame's own wait looks for input once a millisecond, and a Window can only be presented whole.
They are used on Linux, where they have been measured; elsewhere pygame's ways serve.
"""

import ctypes
import sys
from collections.abc import Callable

import pygame

Draw = Callable[[pygame.Rect], None]

if sys.platform == "linux":
    # A library's handle also finds the symbols of the libraries that it links.
    _sdl = ctypes.CDLL(pygame.base.__file__)
    _sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    _Rect = ctypes.c_int * 4

    def wait_for_events(ms: int) -> list[pygame.Event]:
        _sdl.SDL_WaitEventTimeout(None, ms)
        return pygame.event.get()

    def redraw(window: pygame.Window, rects: list[pygame.Rect], draw: Draw) -> None:
        handle = ctypes.c_void_p(_sdl.SDL_GetWindowFromID(window.id))
        width, height = ctypes.c_int(), ctypes.c_int()
        _sdl.SDL_GetWindowSizeInPixels(handle, ctypes.byref(width), ctypes.byref(height))
        for rect in rects:
            draw(rect)
            # Leaving fullscreen, the window shrinks before its surface does, and X11 ends the
            # program over a part that lies outside the window.
            if inside := rect.clip(0, 0, width.value, height.value):
                _sdl.SDL_UpdateWindowSurfaceRects(handle, _Rect(*inside), 1)

else:

    def wait_for_events(ms: int) -> list[pygame.Event]:
        first = pygame.event.wait(ms)
        return [] if first.type == pygame.NOEVENT else [first, *pygame.event.get()]

    def redraw(window: pygame.Window, rects: list[pygame.Rect], draw: Draw) -> None:
        for rect in rects:
            draw(rect)
        window.flip()
