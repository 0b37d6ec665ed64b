"""The five features of the sea, each with its name, its rule and a small board that shows it."""

from functools import cache, partial
from typing import NamedTuple

from game.formats import board_text
from game.language import N_
from game.rules.features import Features
from game.rules.layout import Layout
from game.ui.painter import Painter
from game.ui.widgets import pictures


class LegendEntry(NamedTuple):
    name: str
    rule: str
    example: str
    """The small board, as board text with a slash between its rows."""

    def picture(self, painter: Painter) -> pictures.Picture:
        return partial(pictures.opening, painter.theme, _layout(self.example), False)


LEGEND = {
    "rocks": LegendEntry(
        N_("Rock"), N_("It is not water, and never holds a mine"), "S . . #/. . # #/. * . #"
    ),
    "fog": LegendEntry(
        N_("Fog"), N_("A cell in fog shows no number when opened"), "S . ~ ~/. . ~ *~/. . ~ ~"
    ),
    "lighthouse": LegendEntry(
        N_("Lighthouse"),
        N_("It counts the mines along its beam, up to a rock or the edge"),
        "S . . ./. . . ./LE . * .",
    ),
    "buoy": LegendEntry(
        N_("Buoy"),
        N_("It counts the mines within two cells of it"),
        "S . . . ./. . . . */. . . B ./. . * . .",
    ),
    "field": LegendEntry(
        N_("Roped field"), N_("Its sign counts the mines inside"), "S . . Ra/. . .a *a/. . *a .a"
    ),
}


@cache
def _layout(example: str) -> Layout:
    layout = board_text.read(example.replace("/", "\n"))
    assert isinstance(layout, Layout)
    return layout


def entries_for(features: Features) -> list[LegendEntry]:
    """List the entries for a board's fog and landmarks. Rocks explain themselves."""
    present = {mark.kind for mark in features.landmarks} | {"fog" * bool(features.fog.any())}
    return [entry for key, entry in LEGEND.items() if key in present]
