"""Drawing a leg's art before the leg begins, a piece between each two frames."""

from collections.abc import Iterator

from game.patrol.legs import LegKind
from game.rules.view import COVERED
from game.ui.board.canvas import tiles_for
from game.ui.board.shapes import shape_for
from game.ui.board.tiles import CODES, variant_counts
from game.ui.painter import Painter
from game.ui.screens.patrol.coast import Coast
from game.ui.screens.patrol.strip import Strip
from game.ui.screens.patrol.waters import tinted
from game.ui.screens.patrol.weather import cloud
from game.ui.services.display import Display


def art_of(kind: LegKind, painter: Painter) -> Iterator[object]:
    theme, strip = painter.theme, Strip(painter, kind.grid)
    shape = shape_for(kind.grid, strip.cell_width)
    yield (water := tinted(theme, kind.look))
    yield from Coast(theme, kind.look, strip.frame, strip.view, int(shape.width)).prepare()
    yield cloud(theme, int(shape.width))
    tiles, counts = tiles_for(water, shape), variant_counts(water, shape.art_prefix)
    for look in (COVERED, *range(5)):
        for variant in range(counts[look]):
            yield tiles[variant * CODES + look]


def prepare_leg(display: Display, kind: LegKind) -> None:
    pieces = art_of(kind, display.painter)

    def draw_one() -> None:
        if next(pieces, None):
            display.later(draw_one)

    display.later(draw_one)
