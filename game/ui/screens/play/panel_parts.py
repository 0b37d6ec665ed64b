"""The words and buttons in the panel under a board."""

from typing import NamedTuple

from pygame import FRect

from game.language import N_, _
from game.ui.commands import Command
from game.ui.lettering import Align
from game.ui.screens.screen import Context
from game.ui.widgets.areas import cut_bottom, cut_right, cut_top, grid_of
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


def is_wing(area: FRect) -> bool:
    """Say whether this is a panel beside the board, and not a strip under it."""
    return area.height > area.width / 2


def buttons(ui: Context, area: FRect, entries: list[PanelButton]) -> list[Widget]:
    """Lay them in two rows off the right of a strip, or in two columns off the foot of a wing."""
    pairs = (len(entries) + 1) // 2
    if is_wing(area):
        places = grid_of(cut_bottom(area, pairs * 37 - 5), 2, pairs, 5)
    else:
        width = 96 if area.width > 720 or pairs < 3 else 84
        places = grid_of(cut_right(area, pairs * width, 10), pairs, 2, 5)
    widgets: list[Widget] = []
    for place, (text, action, command, lit) in zip(places, entries, strict=False):
        key = ui.prompt(command) if command else ""
        fits = len(text + key) <= _MOST_LETTERS
        widgets.append(Button(place, text, action, lit, key if fits else "", 12.5))
    return widgets


def line(ui: Context, area: FRect, text: str, colour: str, align: Align = "left") -> Label:
    """A notice takes its place."""
    notice = ui.notices.current
    size = 14 if area.height > 45 else 12.5
    return Label(area, notice or text, size, "accent" if notice else colour, align)


def words(ui: Context, area: FRect, heading: str, text: str) -> list[Widget]:
    two_lines = area.height > 70 and len(heading) * 8.5 > area.width
    title = Label(cut_top(area, 40 if two_lines else 22, 0), heading, 16, display=True)
    return [title, line(ui, area, text, "quiet_text")]
