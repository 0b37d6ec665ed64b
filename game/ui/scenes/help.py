"""How to play."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.ui.board.miniature import sketch
from game.ui.commands import DIRECTIONS, KEYS
from game.ui.platform.gamepad import PROMPTS
from game.ui.scenes.page import Page
from game.ui.widgets.areas import columns, cut_left, cut_top, rows
from game.ui.widgets.base import Widget
from game.ui.widgets.labels import Image, Label

if TYPE_CHECKING:
    from game.ui.app import App

_RULES = (
    (
        "011 01. 011",
        "Open every cell that is not a mine",
        "A number counts the mines in the cells that touch it, corners included. "
        "Your first click is always safe.",
    ),
    (
        "011 01F 011",
        "Flag the mines you are sure of",
        "{1}-click to plant a flag. It guards its cell against a slip of the hand. "
        "The left counter shows mines minus flags.",
    ),
    (
        "F__ _1_ ___",
        "Chord to go faster",
        "When a number has all its flags, click it with both buttons to open the rest around it. "
        "A chord trusts your flags: over a wrong one it hits the mine.",
    ),
)
_MOUSE = (
    ("{0} click", "Open a cell, or chord on a number"),
    ("{1} click", "Plant or lift a flag"),
    ("Both buttons", "Chord, whichever goes down or comes up first"),
    ("Middle click", "Chord"),
    ("Shift + click", "Flag a covered cell, or chord on a number"),
    ("The 1.5 click", "Flag and keep holding, slide to the number, then click left"),
    ("Slide off the board", "Cancel a press"),
    ("Wheel or pinch", "Zoom. While a board that fits is in play, hold Ctrl with the wheel"),
    ("Ctrl + drag", "Pan a board that is larger than the window"),
    ("The captain", "Start a new game"),
)


_FIGURES = [
    ("3BV", "The fewest plain clicks that clear the board"),
    ("3BV/s", "Your pace: 3BV cleared a second"),
    ("Efficiency", "3BV cleared a click. Chords can lift it past 100%"),
    ("ZiNi", "About the fewest clicks that clear it with flags and chords"),
    ("Openings", "Areas of blank cells, each of which one click opens"),
    ("Islands", "Groups of numbers that no opening reveals"),
    ("Assisted", "Played with a hint, odds or undo, or on a known board: sets no record"),
    ("Win rate", "A loss counts even if it was undone, and so does a game left unfinished"),
    ("Rating", "How hard a board the Voyage would choose for you"),
]


def table(
    area: FRect, entries: list[tuple[str, str]], count: int, left_width: float
) -> list[Widget]:
    widgets: list[Widget] = []
    size = min(14, area.height / count / 1.5)
    for row, (term, meaning) in zip(rows(area, count, 1), entries, strict=False):
        widgets += [
            Label(cut_left(row, left_width), term, size, "accent"),
            Label(row, meaning, size),
        ]
    return widgets


class HelpPage(Page):
    title = "How to play"
    tabs = ("The game", "Mouse", "Keys", "Gamepad", "Figures")

    def __init__(self, app: "App", controls: bool = False) -> None:
        super().__init__(app)
        if controls:
            self.tab = self.focus = self.tabs.index("Keys")

    def body(self, area: FRect) -> list[Widget]:
        return (self._rules, self._mouse, self._keys, self._gamepad, self._figures)[self.tab](area)

    def _rules(self, area: FRect) -> list[Widget]:
        widgets: list[Widget] = []
        for row, (drawing, heading, text) in zip(rows(area, len(_RULES), 14), _RULES, strict=True):
            picture = Image(
                cut_left(row, row.height, 18), partial(sketch, self.app.painter.theme, drawing)
            )
            row.inflate_ip(0, min(0, 90 - row.height))
            widgets += [
                picture,
                Label(cut_top(row, 28, 0), heading, 17, "accent"),
                Label(row, text.format(*self.app.buttons)),
            ]
        return widgets

    def _mouse(self, area: FRect) -> list[Widget]:
        entries = [(how.format(*self.app.buttons), what) for how, what in _MOUSE]
        return table(area, entries, len(entries), 160)

    def _figures(self, area: FRect) -> list[Widget]:
        return table(area, _FIGURES, len(_FIGURES), 100)

    def _gamepad(self, area: FRect) -> list[Widget]:
        entries = [("D-pad or left stick", "Move the cursor"), ("Right stick", "Pan")]
        entries += [
            (name, KEYS[command][0])
            for command, name in PROMPTS.items()
            if command not in DIRECTIONS
        ]
        return table(area, entries, len(entries), 160)

    def _keys(self, area: FRect) -> list[Widget]:
        entries = [
            (self.app.devices.keymap.describe(command), name) for command, (name, _) in KEYS.items()
        ]
        half = (len(entries) + 1) // 2
        left, right = columns(area, 2, 16)
        return table(left, entries[:half], half, 112) + table(right, entries[half:], half, 112)
