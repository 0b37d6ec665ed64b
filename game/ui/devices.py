"""The one door by which SDL's events reach the screens."""

from pathlib import Path
from typing import TYPE_CHECKING, Literal

import pygame

from game.ui.commands import REPEATING, Command, Keymap, key_name
from game.ui.gamepad import PROMPTS, Gamepads

if TYPE_CHECKING:
    from game.ui.app import App

Device = Literal["mouse", "touch", "keyboard", "gamepad"]
# The wheel also reports itself as buttons 4 and 5.
_BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)
_PINCH_GAIN = 6


class Devices:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.keymap = Keymap(app.settings.keys)
        self.gamepads = Gamepads()
        self.in_use: Device = "mouse"
        self.pointer = (0, 0)
        self.modifiers = 0
        """As of the event in hand. SDL's own record runs ahead when events queue up."""
        self._keys_down: set[int] = set()

    def prompt(self, command: Command) -> str:
        return PROMPTS.get(command, "") if self.in_use == "gamepad" else self.keymap.prompt(command)

    @property
    def ctrl_held(self) -> bool:
        return bool(self.modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI))

    @property
    def buttons(self) -> tuple[str, str]:
        """The names of the mouse buttons that open and that flag."""
        return ("Right", "Left") if self._app.settings.swap_buttons else ("Left", "Right")

    def _use(self, device: Device) -> None:
        if device != self.in_use:
            self.in_use = device
            self._app.scene.refresh()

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
                self._use("touch" if getattr(event, "touch", False) else "mouse")
                scene.press(event.button, self.pointer)
            case pygame.MOUSEBUTTONUP if event.button in _BUTTONS:
                scene.release(event.button, self.pointer)
            case pygame.MOUSEWHEEL:
                scene.scroll(-getattr(event, "precise_y", event.y), self.pointer)
            case pygame.MULTIGESTURE if event.num_fingers == 2:
                scene.pinch(max(0.5, 1 + _PINCH_GAIN * event.pinched), self.pointer)
            case pygame.KEYDOWN:
                self._key_down(event)
            case pygame.KEYUP:
                self._keys_down.discard(event.key)
            case (
                pygame.CONTROLLERBUTTONDOWN
                | pygame.CONTROLLERBUTTONUP
                | pygame.CONTROLLERAXISMOTION
            ):
                if command := self.gamepads.command_for(event, app.now):
                    self._use("gamepad")
                    app.obey(command)
            case pygame.CONTROLLERDEVICEADDED:
                self.gamepads.plug(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self.gamepads.unplug(event.instance_id)
                if self.in_use == "gamepad":
                    scene.leave()  # The clock should not run on while the player finds a cable.
                    self._use("keyboard")
            case pygame.WINDOWFOCUSLOST:
                self._keys_down.clear()
                self.gamepads.let_go()
                self.modifiers = 0
                scene.let_go()
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                scene.leave()
            case pygame.WINDOWEXPOSED | pygame.WINDOWRESTORED | pygame.WINDOWSIZECHANGED:
                app.damage()
            case pygame.DROPFILE:
                app.opener.open_file(Path(event.file))
            case pygame.QUIT | pygame.WINDOWCLOSE:
                app.quit()

    def _key_down(self, event: pygame.Event) -> None:
        app, key = self._app, key_name(event)
        repeated = event.key in self._keys_down
        self._keys_down.add(event.key)
        if not key or app.scene.type_key(key, repeated):
            return
        command = self.keymap.command_for(key)
        if command and (command in REPEATING or not repeated):
            # A mouse player's F2 or H does not change whose prompts are shown.
            if command in REPEATING or self.in_use == "gamepad":
                self._use("keyboard")
            app.obey(command)

    def repeat_held(self) -> None:
        for command in self.gamepads.repeats(self._app.now):
            self._app.obey(command)
