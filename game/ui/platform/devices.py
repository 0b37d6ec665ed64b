"""The one door by which SDL's events reach the screens."""

from typing import Literal, Protocol

import pygame

from game.ui.commands import REPEATING, Command, Keymap, key_name
from game.ui.platform.gamepad import PROMPTS, Gamepads
from game.ui.platform.window import Window

Position = tuple[int, int]
Device = Literal["mouse", "touch", "keyboard", "gamepad"]
# The wheel also reports itself as buttons 4 and 5.
_BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)
_PINCH_GAIN = 6


class Listener(Protocol):
    """Whatever takes the input, which is the screen on top."""

    def point(self, position: Position) -> None: ...
    def press(self, button: int, position: Position) -> object: ...
    def release(self, button: int, position: Position) -> None: ...
    def scroll(self, lines: float, position: Position) -> None: ...
    def pinch(self, factor: float, position: Position) -> None: ...
    def type_key(self, key: str, repeated: bool) -> bool: ...
    def let_go(self) -> None: ...
    def leave(self) -> None: ...
    def refresh(self) -> None: ...


class Devices:
    def __init__(self, window: Window, keymap: Keymap) -> None:
        self._window, self.keymap = window, keymap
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

    def _use(self, device: Device, screen: Listener) -> None:
        if device != self.in_use:
            self.in_use = device
            screen.refresh()

    def handle(self, event: pygame.Event, now: float, screen: Listener) -> Command | None:
        """Pass the event to the screen, or return the command that it stands for."""
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.pointer = self._window.to_pixels(event.pos)
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self.modifiers = event.mod
        match event.type:
            case pygame.MOUSEMOTION:
                screen.point(self.pointer)
            case pygame.MOUSEBUTTONDOWN if event.button in _BUTTONS:
                self._use("touch" if getattr(event, "touch", False) else "mouse", screen)
                screen.press(event.button, self.pointer)
            case pygame.MOUSEBUTTONUP if event.button in _BUTTONS:
                screen.release(event.button, self.pointer)
            case pygame.MOUSEWHEEL:
                screen.scroll(-getattr(event, "precise_y", event.y), self.pointer)
            case pygame.MULTIGESTURE if event.num_fingers == 2:
                screen.pinch(max(0.5, 1 + _PINCH_GAIN * event.pinched), self.pointer)
            case pygame.KEYDOWN:
                return self._key_down(event, screen)
            case pygame.KEYUP:
                self._keys_down.discard(event.key)
            case (
                pygame.CONTROLLERBUTTONDOWN
                | pygame.CONTROLLERBUTTONUP
                | pygame.CONTROLLERAXISMOTION
            ):
                if command := self.gamepads.command_for(event, now):
                    self._use("gamepad", screen)
                    return command
            case pygame.CONTROLLERDEVICEADDED:
                self.gamepads.plug(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self.gamepads.unplug(event.instance_id)
                if self.in_use == "gamepad":
                    screen.leave()  # The clock should not run on while the player finds a cable.
                    self._use("keyboard", screen)
            case pygame.WINDOWFOCUSLOST:
                self._keys_down.clear()
                self.gamepads.let_go()
                self.modifiers = 0
                screen.let_go()
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                screen.leave()
        return None

    def _key_down(self, event: pygame.Event, screen: Listener) -> Command | None:
        key, repeated = key_name(event), event.key in self._keys_down
        self._keys_down.add(event.key)
        if not key or screen.type_key(key, repeated):
            return None
        command = self.keymap.command_for(key)
        if not command or (repeated and command not in REPEATING):
            return None
        # A mouse player's F2 or H does not change whose prompts are shown.
        if command in REPEATING or self.in_use == "gamepad":
            self._use("keyboard", screen)
        return command
