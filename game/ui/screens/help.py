"""How to play."""

from functools import partial

from pygame import FRect

from game.language import N_, _
from game.ui import commands
from game.ui.board.miniature import sketch
from game.ui.commands import DIRECTIONS, KEYS, spell
from game.ui.platform.gamepad import PROMPTS
from game.ui.screens.page import Page
from game.ui.screens.screen import Context
from game.ui.widgets.areas import columns, cut_left, cut_top, rows
from game.ui.widgets.base import Widget
from game.ui.widgets.labels import Image, Label

_RULES = (
    (
        "011 01. 011",
        N_("Open every cell that is not a mine"),
        N_(
            "A number counts the mines in the cells that touch it, corners included. "
            "Your first click is always safe."
        ),
    ),
    (
        "011 01F 011",
        "Flag the mines you are sure of",
        N_(
            "{how} It guards its cell against a slip of the hand. "
            "The left counter shows mines minus flags."
        ),
    ),
    (
        "F__ _1_ ___",
        N_("Chord to go faster"),
        N_(
            "When a number has all its flags, click it with both buttons to open the rest around "
            "it. A chord trusts your flags: over a wrong one it hits the mine."
        ),
    ),
)
_MOUSE = (
    (N_("Both buttons"), N_("Chord, whichever goes down or comes up first")),
    (N_("Middle click"), N_("Chord")),
    (N_("Shift + click"), N_("Flag a covered cell, or chord on a number")),
    (N_("The 1.5 click"), N_("Flag and keep holding, slide to the number, then click left")),
    (N_("Slide off the board"), N_("Cancel a press")),
    (
        N_("Wheel or trackpad"),
        N_("Zoom. While a board that fits is in play, hold {ctrl} as you scroll"),
    ),
    (N_("{ctrl} + drag"), N_("Pan a board that is larger than the window")),
    (N_("The captain"), N_("Start a new game")),
)


_FIGURES = [
    (N_("3BV"), N_("The fewest plain clicks that clear the board")),
    (N_("3BV/s"), N_("Your pace: 3BV cleared a second")),
    (N_("Efficiency"), N_("3BV cleared a click. Chords can lift it past 100%")),
    (N_("ZiNi"), N_("About the fewest clicks that clear it with flags and chords")),
    (N_("Openings"), N_("Areas of blank cells, each of which one click opens")),
    (N_("Islands"), N_("Groups of numbers that no opening reveals")),
    (N_("Assisted"), N_("Played with a hint, odds or undo, or on a known board: sets no record")),
    (N_("Win rate"), N_("A loss counts even if it was undone, and so does a game left unfinished")),
    (N_("Rating"), N_("How hard a board the Voyage would choose for you")),
]


def table(
    area: FRect, entries: list[tuple[str, str]], count: int, left_width: float
) -> list[Widget]:
    widgets: list[Widget] = []
    ctrl = spell("ctrl")
    size = min(14, area.height / count / 1.5)
    for row, (term, meaning) in zip(rows(area, count, 1), entries, strict=False):
        widgets += [
            Label(cut_left(row, left_width), _(term, ctrl=ctrl), size, "accent"),
            Label(row, _(meaning, ctrl=ctrl), size),
        ]
    return widgets


class HelpPage(Page):
    title = N_("How to play")
    tabs = (N_("The game"), N_("Mouse"), N_("Keys"), N_("Gamepad"), "Figures")

    def __init__(self, ui: Context, swapped: bool, controls: bool) -> None:
        super().__init__(ui)
        self._swapped = swapped
        if controls:
            self.tab = self.focus = 2

    def body(self, area: FRect) -> list[Widget]:
        return (self._rules, self._mouse, self._keys, self._gamepad, self._figures)[self.tab](area)

    def _rules(self, area: FRect) -> list[Widget]:
        widgets: list[Widget] = []
        left, right = _("Left-click to plant a flag."), _("Right-click to plant a flag.")
        how = left if self._swapped else right
        for row, (drawing, heading, text) in zip(rows(area, len(_RULES), 14), _RULES, strict=True):
            picture = Image(
                cut_left(row, row.height, 18), partial(sketch, self.ui.painter.theme, drawing)
            )
            row.inflate_ip(0, min(0, 90 - row.height))
            widgets += [
                picture,
                Label(cut_top(row, 28, 0), _(heading), 17, "accent"),
                Label(row, _(text, how=how)),
            ]
        return widgets

    def _mouse(self, area: FRect) -> list[Widget]:
        buttons = [N_("Left click"), N_("Right click")][:: -1 if self._swapped else 1]
        uses = (N_("Open a cell, or chord on a number"), N_("Plant or lift a flag"))
        entries = [*zip(buttons, uses, strict=True)]
        if commands.ON_MAC:
            entries.append((N_("Ctrl + click"), N_("The same as a right click")))
        entries += _MOUSE
        return table(area, entries, len(entries), 160)

    def _figures(self, area: FRect) -> list[Widget]:
        return table(area, _FIGURES, len(_FIGURES), 100)

    def _gamepad(self, area: FRect) -> list[Widget]:
        entries = [
            (N_("D-pad or left stick"), N_("Move the cursor")),
            (N_("Right stick"), N_("Pan")),
        ]
        entries += [
            (name, KEYS[command][0])
            for command, name in PROMPTS.items()
            if command not in DIRECTIONS
        ]
        return table(area, entries, len(entries), 160)

    def _keys(self, area: FRect) -> list[Widget]:
        entries = [
            (self.ui.devices.keymap.describe(command), name)
            for command, (name, _keys) in KEYS.items()
        ]
        half = (len(entries) + 1) // 2
        left, right = columns(area, 2, 16)
        return table(left, entries[:half], half, 112) + table(right, entries[half:], half, 112)
