"""This draws the rocks of a board: islands, bays and coasts, each the same on its left and right.

A shape is a test of whether a point is land. Points run from -1 to 1 across and down the board,
so one test serves every size, on square and on hex. It uses only arithmetic that rounds alike on
every machine.
"""

from collections.abc import Callable
from random import Random
from typing import Literal, get_args

import numpy as np
from numpy.typing import NDArray

from game.rules.grid import Grid, Mask
from game.rules.groups import label_groups

Shape = Literal["open", "island", "islands", "lagoon", "bay", "strait", "diamond", "cross"]
SHAPES: tuple[Shape, ...] = get_args(Shape)
_Points = NDArray[np.float64]


def _oval(x: _Points, y: _Points, wide: float, high: float) -> Mask:
    return (x / wide) * (x / wide) + (y / high) * (y / high) < 1


# Each takes the distance from the middle column, the place down the board, and a size from 0 to 1.
_LAND: dict[Shape, Callable[[_Points, _Points, float], Mask]] = {
    "island": lambda x, y, s: _oval(x, y, 0.3 + 0.15 * s, 0.42 - 0.1 * s) | (x + abs(y) > 1.7),
    "islands": lambda x, y, s: (
        _oval(x - 0.55, y + 0.5 - 0.2 * s, 0.2, 0.24)
        | _oval(x, y - 0.45 - 0.55 * s, 0.2 + 0.2 * s, 0.26)
    ),
    "lagoon": lambda x, y, s: (
        ~_oval(x, y, 1.02, 1.04 + 0.08 * s) | _oval(x, y, 0.3 * s + 0.01, 0.2)
    ),
    "bay": lambda x, y, s: (
        ((y < 0) & ~_oval(x, y, 1.0, 1.02)) | _oval(x - 1, y - 1, 0.55 + 0.2 * s, 0.5)
    ),
    "strait": lambda x, y, s: _oval(x, abs(y) - 1, 0.35 + 0.25 * s, 0.62 - 0.12 * s),
    "diamond": lambda x, y, s: x + abs(y) > 1.15 + 0.2 * s,
    "cross": lambda x, y, s: (x > 0.5 + 0.2 * s) & (abs(y) > 0.65 - 0.15 * s),
}


def middles(grid: Grid) -> tuple[_Points, _Points]:
    """Give the middle of each site, in cells across and down."""
    xs, ys = grid.place_of(np.arange(grid.size))
    return xs + (ys % 2) * (0.5 if grid.tiling == "hex" else 0.0), ys.astype(np.float64)


def rocks_of(grid: Grid, shape: Shape, rng: Random) -> Mask:
    """Draw a shape's rocks, leaving one body of water with no dead end."""
    if shape == "open":
        return np.zeros(grid.size, np.bool_)
    xs, ys = middles(grid)
    x, y = abs(2 * xs + 1 - grid.width) / grid.width, (2 * ys + 1 - grid.height) / grid.height
    y = -y if rng.random() < 0.5 else y
    # Every other row of hexagons juts out on the right, and its last cell has no twin on the left.
    water = grid.inside & ~_LAND[shape](x, y, rng.random()) & (x < 1)
    while (dead_ends := water & (grid.count_around(water) < 2)).any():
        water &= ~dead_ends
    groups, count = label_groups(grid, water)
    if count:
        water = groups == np.bincount(groups)[1:].argmax() + 1
    return grid.inside & ~water
