"""The one window."""

import os
from collections.abc import Callable
from contextlib import suppress
from typing import cast

import pygame

from game.errors import UserError
from game.themes.art import Size
from game.ui.platform import sdl
from game.ui.platform.quiet import stderr_silenced

TITLE = "Minesweeper"
SMALLEST = (640, 480)


def show_error(message: str) -> None:
    """In a box of the system's own, which needs no window of ours."""
    with suppress(pygame.error):
        pygame.display.message_box(TITLE, message, "error")


def _start_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    for desktop in ("X11", "WAYLAND"):
        os.environ.setdefault(f"SDL_VIDEO_{desktop}_WMCLASS", "minesweeper")
    no_display = "there is no display to open a window on; the text commands still work (--help)"
    try:
        with stderr_silenced():
            pygame.display.init()
    except pygame.error as error:
        raise UserError(no_display) from error
    driver = pygame.display.get_driver()
    # Left to itself SDL falls back on a window that nobody can see.
    if driver in ("offscreen", "dummy", "evdev") and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise UserError(no_display)
    if driver == "x11":
        # Otherwise frames go through OpenGL, ten times slower with no GPU. Other systems need it.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


class Window:
    def __init__(self, size: Size, fullscreen: bool) -> None:
        _start_video()
        desktop = pygame.display.get_desktop_sizes()[0]
        width, height = (max(SMALLEST[n], min(size[n], desktop[n])) for n in (0, 1))
        self.windowed_size = (width, height)
        self._window = pygame.Window(TITLE, self.windowed_size, resizable=True, allow_high_dpi=True)
        self._window.minimum_size = SMALLEST
        self.fullscreen = False
        self.set_fullscreen(fullscreen)
        pygame.key.set_repeat(280, 45)

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def refresh_rate(self) -> int:
        try:
            return min(max(pygame.display.get_desktop_refresh_rates()[0], 60), 144)
        except pygame.error:
            return 60

    def to_pixels(self, position: tuple[float, float]) -> tuple[int, int]:
        """On a HiDPI screen the pointer moves in points, each of several pixels."""
        density = self.surface.width / self._window.size[0]
        return int(position[0] * density), int(position[1] * density)

    def note_size(self) -> None:
        size = cast(Size, tuple(self._window.size))
        # Leaving fullscreen, one resize to the desktop's size may still be on its way.
        if not self.fullscreen and size not in pygame.display.get_desktop_sizes():
            self.windowed_size = size

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen:
            self._window.set_fullscreen(desktop=True)
        elif self.fullscreen:
            self._window.set_windowed()
        self.fullscreen = fullscreen

    def set_caption(self, caption: str) -> None:
        title = f"{caption} - {TITLE}" if caption else TITLE
        if title != self._window.title:
            self._window.title = title

    def set_icon(self, icon: pygame.Surface) -> None:
        self._window.set_icon(icon)

    def redraw(self, rects: list[pygame.Rect], draw: Callable[[pygame.Surface], None]) -> None:
        surface = self.surface

        def draw_part(rect: pygame.Rect) -> None:
            surface.set_clip(rect)
            draw(surface)

        sdl.redraw(self._window, rects, draw_part)
        surface.set_clip(None)

    def close(self) -> None:
        self._window.hide()
        if pygame.display.get_driver() == "x11":
            # SDL ends its wait by a message to the window over a second connection, and dies if a
            # busy server handles that after the window has gone. Idling lets the message land.
            pygame.time.wait(50)
        self._window.destroy()
