"""Naming a key press on any layout: by its character, else by where a US keyboard has it."""

import pygame

from game.ui import commands
from game.ui.commands import Stroke
from game.ui.platform import sdl

_US = dict(enumerate("abcdefghijklmnopqrstuvwxyz1234567890", pygame.KSCAN_A)) | dict(
    enumerate("-=[]\\\\;'`,./", pygame.KSCAN_MINUS)
)
_MODIFIERS = {*range(pygame.K_LCTRL, pygame.K_RGUI + 1), pygame.K_MODE}
_TAKE_SHIFT = {"tab", "up", "down", "left", "right"}
_WITHOUT_NUM_LOCK = {
    **{"7": "home", "8": "up", "9": "pageup"},
    **{"4": "left", "5": "clear", "6": "right"},
    **{"1": "end", "2": "down", "3": "pagedown"},
    **{"0": "insert", ".": "delete"},
}
# SDL 2 calls every key of the top row by its digit, and says what Shift types only to a text field.
# So each layout on which that matters is known here by one of its keys.
_AZERTY, _CZECH, _SLOVAK = ("q", "a"), (";", "ů"), (";", "ô")
_SWISS, _HUNGARIAN, _TURKISH = ("\\", "$"), ("[", "ő"), ("[", "ğ")
_DIGITS_TAKE_SHIFT = {_AZERTY, _CZECH, _SLOVAK}
_TOP_ROW = {
    (_AZERTY, "6", False): ("6", "-"),
    (_CZECH, "1", False): ("+",),
    (_SLOVAK, "1", False): ("+",),
    (_SWISS, "1", True): ("+",),
    (_HUNGARIAN, "3", True): ("+",),
    (_TURKISH, "4", True): ("+",),
}


def _name(key: int) -> str:
    return pygame.key.name(key, use_compat=False).lower().replace("return", "enter")


def _on_layout(name: str, position: str, shift: bool) -> tuple[tuple[str, ...], bool]:
    """Give the names of a key in the main block, and whether Shift is there for no reason."""
    layout = {(us, _name(sdl.key_at(scancode))) for scancode, us in _US.items()}
    for mark in layout:
        if names := _TOP_ROW.get((mark, name, shift)):
            return names, False
    if name.isdecimal():
        return (name,), shift and layout.isdisjoint(_DIGITS_TAKE_SHIFT)
    if any(character == position for _, character in layout):
        return (name,), shift
    # A Latin letter is the better name, as it still holds once the player switches layout.
    latin_first = position.isalnum() and not name.isascii()
    return ((position, name) if latin_first else (name, position)), shift


def read(event: pygame.Event) -> Stroke | None:
    """Turn a key's event into a stroke. A modifier alone is no stroke."""
    if event.key in _MODIFIERS:
        return None
    held, name = event.mod, _name(event.key)
    stray = shift = bool(held & pygame.KMOD_SHIFT)
    on_keypad, name = name.startswith("keypad "), name.removeprefix("keypad ")
    names: tuple[str, ...] = (name,)
    if position := _US.get(getattr(event, "scancode", 0)):
        names, stray = _on_layout(name, position, shift)
    elif on_keypad and not commands.ON_MAC and (shift or not held & pygame.KMOD_NUM):
        names, stray = (_WITHOUT_NUM_LOCK.get(name, name),), shift or name in _WITHOUT_NUM_LOCK
    ctrl = "ctrl+" if held & (pygame.KMOD_CTRL | pygame.KMOD_GUI) else ""
    alt = "alt+" if held & (pygame.KMOD_ALT | pygame.KMOD_MODE) else ""
    prefix = ctrl + alt or ("shift+" if shift and name in _TAKE_SHIFT else "")
    if held & pygame.KMOD_GUI and not commands.ON_MAC:
        names, stray = (), True  # The Windows key's shortcuts are the desktop's.
    return Stroke(tuple(prefix + each for each in names if each), (ctrl or prefix) + name, stray)
