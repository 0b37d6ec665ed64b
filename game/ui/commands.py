"""What the keys and the gamepad do. Screens hear commands and never see what sent one."""

from enum import StrEnum, auto

import pygame

from game.language import N_


class Command(StrEnum):
    """The names are kept in the settings, for keys that a player has changed."""

    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    OPEN = auto()
    FLAG = auto()
    FLAG_MODE = auto()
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
    ZOOM_IN = auto()
    ZOOM_OUT = auto()
    FIT = auto()
    PAN_UP = auto()
    PAN_DOWN = auto()
    PAN_LEFT = auto()
    PAN_RIGHT = auto()
    COPY = auto()
    PASTE = auto()
    FULLSCREEN = auto()
    MUTE = auto()
    HELP = auto()


_WAYS = ((0, -1), (0, 1), (-1, 0), (1, 0))
DIRECTIONS = dict(zip((Command.UP, Command.DOWN, Command.LEFT, Command.RIGHT), _WAYS, strict=True))
PANS = dict(
    zip((Command.PAN_UP, Command.PAN_DOWN, Command.PAN_LEFT, Command.PAN_RIGHT), _WAYS, strict=True)
)
REPEATING = {*DIRECTIONS, *PANS, Command.NEXT, Command.PREVIOUS, Command.ZOOM_IN, Command.ZOOM_OUT}

KEYS: dict[Command, tuple[str, tuple[str, ...]]] = {
    Command.UP: (N_("Cursor up"), ("up",)),
    Command.DOWN: (N_("Cursor down"), ("down",)),
    Command.LEFT: (N_("Cursor left"), ("left",)),
    Command.RIGHT: (N_("Cursor right"), ("right",)),
    Command.OPEN: (N_("Open or chord"), ("space", "enter")),
    Command.FLAG: (N_("Flag"), ("f",)),
    Command.FLAG_MODE: (N_("Flag mode"), ("g",)),
    Command.NEXT: (N_("Next button"), ("tab",)),
    Command.PREVIOUS: (N_("Previous button"), ("shift+tab",)),
    Command.BACK: (N_("Menu, or back"), ("escape",)),
    Command.NEW_GAME: (N_("New game"), ("f2",)),
    Command.RETRY: (N_("Retry this board"), ("f3",)),
    Command.BEGINNER: (N_("Beginner"), ("1",)),
    Command.INTERMEDIATE: (N_("Intermediate"), ("2",)),
    Command.EXPERT: (N_("Expert"), ("3",)),
    Command.PAUSE: (N_("Pause"), ("p",)),
    Command.HINT: (N_("Hint"), ("h",)),
    Command.ODDS: (N_("Odds"), ("o",)),
    Command.UNDO: (N_("Undo"), ("ctrl+z",)),
    Command.ZOOM_IN: (N_("Zoom in"), ("+", "=")),
    Command.ZOOM_OUT: (N_("Zoom out"), ("-",)),
    Command.FIT: (N_("Fit the board"), ("0",)),
    Command.PAN_UP: (N_("Pan up"), ("ctrl+up",)),
    Command.PAN_DOWN: (N_("Pan down"), ("ctrl+down",)),
    Command.PAN_LEFT: (N_("Pan left"), ("ctrl+left",)),
    Command.PAN_RIGHT: (N_("Pan right"), ("ctrl+right",)),
    Command.COPY: (N_("Copy the board"), ("ctrl+c",)),
    Command.PASTE: (N_("Paste a board"), ("ctrl+v",)),
    Command.FULLSCREEN: (N_("Fullscreen"), ("f11", "alt+enter")),
    Command.MUTE: (N_("Mute"), ("m",)),
    Command.HELP: (N_("Help"), ("f1",)),
}
_FOR_MENUS = (*DIRECTIONS, Command.OPEN, Command.BACK)


def key_name(event: pygame.Event) -> str:
    """Such as "ctrl+z", or "" for a modifier. The keypad and Cmd count as the keys they mimic."""
    name = pygame.key.name(event.key, use_compat=False).lower().removeprefix("keypad ")
    name = name.replace("return", "enter")
    if not name or name.endswith(
        (" ctrl", " shift", " alt", " gui", " command", " option", " windows")
    ):
        return ""
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return f"ctrl+{name}"
    if event.mod & pygame.KMOD_ALT:
        return f"alt+{name}"
    # Shift matters only with Tab: some layouts need it to type a digit or a plus.
    return "shift+tab" if name == "tab" and event.mod & pygame.KMOD_SHIFT else name


def _spell(key: str) -> str:
    return key.title().replace("Escape", "Esc")


class Keymap:
    def __init__(self, changed: dict[str, str]) -> None:
        """A changed key takes the place of the command's first one."""
        self.keys = {
            command: tuple(dict.fromkeys((changed.get(command, first), *others)))
            for command, (_, (first, *others)) in KEYS.items()
        }

    def command_for(self, key: str) -> Command | None:
        # The usual menu keys keep working while nothing else has them, so nobody is locked out.
        usual = ((command, KEYS[command][1]) for command in _FOR_MENUS)
        return next(
            (command for command, keys in (*self.keys.items(), *usual) if key in keys), None
        )

    def conflicts(self, command: Command) -> list[Command]:
        ours = set(self.keys[command])
        return [
            other
            for other, keys in self.keys.items()
            if other is not command and ours.intersection(keys)
        ]

    def prompt(self, command: Command) -> str:
        return _spell(self.keys[command][0])

    def describe(self, command: Command) -> str:
        return ", ".join(map(_spell, self.keys[command]))
