"""The words and buttons in the panel under a board."""

from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from game.ui.commands import Command
from game.ui.lettering import Align
from game.ui.widgets.areas import cut_right, cut_top, grid_of
from game.ui.widgets.base import Action, Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label

if TYPE_CHECKING:
    from game.ui.app import App

_MOST_LETTERS = 10


class DockButton(NamedTuple):
    text: str
    action: Action
    command: Command | None = None
    """Whose key it shows, if there is room."""
    lit: bool = False


def buttons(app: "App", area: FRect, entries: list[DockButton]) -> list[Widget]:
    """In two rows, taken off the right of the area."""
    across = (len(entries) + 1) // 2
    width = 96 if area.width > 720 or across < 3 else 84
    places = grid_of(cut_right(area, across * width, 10), across, 2, 5)
    widgets: list[Widget] = []
    for place, (text, action, command, lit) in zip(places, entries, strict=False):
        key = app.prompt(command) if command else ""
        fits = len(text + key) <= _MOST_LETTERS
        widgets.append(Button(place, text, action, lit, key if fits else "", 12.5))
    return widgets


def line(app: "App", area: FRect, text: str, colour: str, align: Align = "left") -> Label:
    """A notice takes its place."""
    return Label(area, app.notice or text, 12.5, "accent" if app.notice else colour, align)


def words(app: "App", area: FRect, heading: str, text: str) -> list[Widget]:
    return [Label(cut_top(area, 21, 0), heading, 15), line(app, area, text, "quiet_text")]
