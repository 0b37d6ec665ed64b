"""The words and buttons in the panel under a board."""

from typing import NamedTuple

from pygame import FRect

from game.language import N_, _
from game.ui.commands import Command
from game.ui.lettering import Align
from game.ui.screens.screen import Context
from game.ui.widgets.areas import cut_right, cut_top, grid_of
from game.ui.widgets.base import Action, Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label

_MOST_LETTERS = 10
_RESULTS = {"won": N_("{title}, won"), "lost": N_("{title}, lost")}


def with_result(title: str, result: str) -> str:
    return _(_RESULTS.get(result, N_("{title}, unfinished")), title=title)


class PanelButton(NamedTuple):
    text: str
    action: Action
    command: Command | None = None
    """It shows this command's key, if there is room."""
    lit: bool = False


def buttons(ui: Context, area: FRect, entries: list[PanelButton]) -> list[Widget]:
    """Lay them in two rows, taken off the right of the area."""
    across = (len(entries) + 1) // 2
    width = 96 if area.width > 720 or across < 3 else 84
    places = grid_of(cut_right(area, across * width, 10), across, 2, 5)
    widgets: list[Widget] = []
    for place, (text, action, command, lit) in zip(places, entries, strict=False):
        key = ui.prompt(command) if command else ""
        fits = len(text + key) <= _MOST_LETTERS
        widgets.append(Button(place, text, action, lit, key if fits else "", 12.5))
    return widgets


def line(ui: Context, area: FRect, text: str, colour: str, align: Align = "left") -> Label:
    """A notice takes its place."""
    notice = ui.notices.current
    return Label(area, notice or text, 12.5, "accent" if notice else colour, align)


def words(ui: Context, area: FRect, heading: str, text: str) -> list[Widget]:
    return [Label(cut_top(area, 21, 0), heading, 15), line(ui, area, text, "quiet_text")]
