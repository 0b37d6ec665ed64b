"""What the keys do. Screens hear commands and never see which key sent one."""

from enum import StrEnum, auto

import pygame


class Command(StrEnum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    OPEN = auto()
    FLAG = auto()
    NEXT = auto()
    PREVIOUS = auto()
    BACK = auto()
    NEW_GAME = auto()
    RETRY = auto()
    BEGINNER = auto()
    INTERMEDIATE = auto()
    EXPERT = auto()
    PAUSE = auto()
    HINT = auto()
    ODDS = auto()
    UNDO = auto()
    COPY = auto()
    PASTE = auto()
    FULLSCREEN = auto()
    MUTE = auto()
    HELP = auto()


DIRECTIONS = {
    Command.UP: (0, -1),
    Command.DOWN: (0, 1),
    Command.LEFT: (-1, 0),
    Command.RIGHT: (1, 0),
}
REPEATING = {*DIRECTIONS, Command.NEXT, Command.PREVIOUS}

KEYS: dict[Command, tuple[str, tuple[str, ...]]] = {
    Command.UP: ("Cursor up", ("up",)),
    Command.DOWN: ("Cursor down", ("down",)),
    Command.LEFT: ("Cursor left", ("left",)),
    Command.RIGHT: ("Cursor right", ("right",)),
    Command.OPEN: ("Open or chord", ("space", "enter")),
    Command.FLAG: ("Flag", ("f",)),
    Command.NEXT: ("Next button", ("tab",)),
    Command.PREVIOUS: ("Previous button", ("shift+tab",)),
    Command.BACK: ("Menu, or back", ("escape",)),
    Command.NEW_GAME: ("New game", ("f2",)),
    Command.RETRY: ("Retry this board", ("f3",)),
    Command.BEGINNER: ("Beginner", ("1",)),
    Command.INTERMEDIATE: ("Intermediate", ("2",)),
    Command.EXPERT: ("Expert", ("3",)),
    Command.PAUSE: ("Pause", ("p",)),
    Command.HINT: ("Hint", ("h",)),
    Command.ODDS: ("Odds", ("o",)),
    Command.UNDO: ("Undo", ("ctrl+z",)),
    Command.COPY: ("Copy the board", ("ctrl+c",)),
    Command.PASTE: ("Paste a board", ("ctrl+v",)),
    Command.FULLSCREEN: ("Fullscreen", ("f11", "alt+enter")),
    Command.MUTE: ("Mute", ("m",)),
    Command.HELP: ("Help", ("f1",)),
}


def key_name(event: pygame.Event) -> str:
    """Such as "ctrl+z". The keypad and Cmd count as the keys they stand in for."""
    name = pygame.key.name(event.key, use_compat=False).lower().removeprefix("keypad ")
    name = name.replace("return", "enter")
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return f"ctrl+{name}"
    if event.mod & pygame.KMOD_ALT:
        return f"alt+{name}"
    # Shift matters only with Tab: some layouts need it to type a digit or a plus.
    return "shift+tab" if name == "tab" and event.mod & pygame.KMOD_SHIFT else name


class Keymap:
    def __init__(self) -> None:
        self.keys = {command: keys for command, (_, keys) in KEYS.items()}

    def command_for(self, key: str) -> Command | None:
        return next((command for command, keys in self.keys.items() if key in keys), None)

    def prompt(self, command: Command) -> str:
        return self.keys[command][0].title().replace("Escape", "Esc")

    def describe(self, command: Command) -> str:
        return ", ".join(key.title().replace("Escape", "Esc") for key in self.keys[command])
