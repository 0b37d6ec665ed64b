"""A cell's shape on screen: the twin of `Grid`. Positions are pixels from the board's corner."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from game.play.events import SUBCELLS, Spot
from game.rules.grid import Grid, Sites

SMALLEST_SPRITE = 10
"""Below this many pixels a digit cannot be read, and a cell is drawn as one colour."""

_Whole = TypeVar("_Whole", int, Sites)


@dataclass(frozen=True)
class Shape:
    """Rectangular cells."""

    width: float
    row_height: float

    @property
    def has_sprites(self) -> bool:
        return self.width >= SMALLEST_SPRITE

    @cached_property
    def tile_size(self) -> tuple[int, int]:
        return math.ceil(self.width), math.ceil(self.row_height)

    def extent(self, grid: Grid) -> tuple[int, int]:
        return math.ceil(grid.width * self.width), math.ceil(grid.height * self.row_height)

    def corner(self, x: _Whole, y: _Whole) -> tuple[_Whole, _Whole]:
        """The top left of a cell's tile. Only where cells have sprites."""
        return x * int(self.width), y * int(self.row_height)

    def spot_at(self, x: int, y: int) -> Spot:
        return Spot(int(x * SUBCELLS // self.width), int(y * SUBCELLS // self.row_height))

    def position_of(self, spot: Spot) -> tuple[float, float]:
        return spot.x * self.width / SUBCELLS, spot.y * self.row_height / SUBCELLS

    def outline(self) -> list[tuple[float, float]]:
        width, height = self.tile_size
        return [(0, 0), (width, 0), (width, height), (0, height)]


def shape_for(grid: Grid, width: float) -> Shape:
    """The largest shape no wider than this. Sprites get whole pixels, so that all are alike."""
    if width >= SMALLEST_SPRITE:
        width = int(width)
    return Shape(width, width)


def fitting_width(grid: Grid, room: tuple[int, int]) -> float:
    """The widest cell at which the whole board fits."""
    return min(room[0] / grid.width, room[1] / grid.height)
