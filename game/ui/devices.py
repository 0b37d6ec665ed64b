"""The one door by which SDL's events reach the screens."""

from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.ui.commands import REPEATING, key_name

if TYPE_CHECKING:
    from game.ui.app import App

# The wheel also reports itself as buttons 4 and 5.
_BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)


class Devices:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._keys_down: set[int] = set()
        self.pointer = (0, 0)
        self.modifiers = 0
        """As of the event in hand. SDL's own record runs ahead when events queue up."""

    def handle(self, event: pygame.Event) -> None:
        app, scene = self._app, self._app.scene
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.pointer = app.window.to_pixels(event.pos)
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self.modifiers = event.mod
        match event.type:
            case pygame.MOUSEMOTION:
                scene.point(self.pointer)
            case pygame.MOUSEBUTTONDOWN if event.button in _BUTTONS:
                scene.press(event.button, self.pointer)
            case pygame.MOUSEBUTTONUP if event.button in _BUTTONS:
                scene.release(event.button, self.pointer)
            case pygame.MOUSEWHEEL if event.y:
                scene.scroll(-event.y, self.pointer)
            case pygame.KEYDOWN:
                self._key_down(event)
            case pygame.KEYUP:
                self._keys_down.discard(event.key)
            case pygame.WINDOWFOCUSLOST:
                self._keys_down.clear()
                self.modifiers = 0
                scene.let_go()
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                scene.leave()
            case pygame.WINDOWEXPOSED | pygame.WINDOWRESTORED | pygame.WINDOWSIZECHANGED:
                app.damage()
            case pygame.DROPFILE:
                app.open_file(Path(event.file))
            case pygame.QUIT | pygame.WINDOWCLOSE:
                app.quit()

    def _key_down(self, event: pygame.Event) -> None:
        app, key = self._app, key_name(event)
        repeated = event.key in self._keys_down
        self._keys_down.add(event.key)
        if app.scene.type_key(key):
            return
        command = app.keymap.command_for(key)
        if command and (command in REPEATING or not repeated):
            app.obey(command)
