"""Where the cursor jumps. Only what is shown counts, and never whether a number can be solved.

A number or a landmark is *unsettled* while it counts a covered cell that has no flag.
"""

from collections import deque

import numpy as np

from game.rules.board import Board
from game.rules.grid import Cell, Grid, Sites
from game.rules.view import OUTSIDE, QUESTION

Way = tuple[int, int]


def _unsettled(board: Board, columns: range | None) -> tuple[Sites, Sites]:
    grid, cells, features = board.grid, board.cells, board.features
    is_covered = cells >= QUESTION
    is_unsettled = (cells < OUTSIDE) & (grid.count_around(is_covered) > 0)
    if features:
        is_unsettled &= ~features.fog
        for site, counted in features.counted_by.items():
            is_unsettled[site] = is_covered[counted].any()
    sites = np.flatnonzero(is_unsettled)
    xs, ys = grid.place_of(sites)
    columns = range(grid.width) if columns is None else columns
    within = (xs >= columns.start) & (xs < columns.stop)
    return xs[within], ys[within]


def _offsets(grid: Grid, xs: Sites, ys: Sites, start: Cell) -> tuple[Sites, Sites]:
    """Count in half cells, as every other row of hexagons is set in by one."""
    inset = (ys % 2 - start.y % 2) * (grid.tiling == "hex")
    return 2 * (xs - start.x) + inset, 2 * (ys - start.y)


class Walk:
    """A tour of the unsettled numbers.

    Each step goes to the nearest unsettled number that it has not met, and so along a coast. A step
    the other way retraces it, and once every number has been met it goes round again.
    """

    def __init__(self, board: Board, start: Cell, columns: range | None = None) -> None:
        xs, ys = _unsettled(board, columns)
        is_start = (xs == start.x) & (ys == start.y)
        self._grid, self.at = board.grid, start
        self._xs, self._ys = xs[~is_start], ys[~is_start]
        self._met = deque([start] if is_start.any() else [])

    def _take_nearest(self) -> Cell:
        across, down = _offsets(self._grid, self._xs, self._ys, self.at)
        nearest = (across**2 + down**2).argmin()
        cell = Cell(int(self._xs[nearest]), int(self._ys[nearest]))
        self._xs, self._ys = np.delete(self._xs, nearest), np.delete(self._ys, nearest)
        return cell

    def step(self, way: int) -> Cell:
        """Go on if `way` is 1, and back if it is -1."""
        met = self._met
        place = met.index(self.at) + way if self.at in met else len(met)
        if self._xs.size and not 0 <= place < len(met):
            if way < 0 and len(met) == 1 and self._xs.size > 1:
                met.append(self._take_nearest())  # That one is the next, so it is not the previous.
            self.at = self._take_nearest()
            met.append(self.at) if way > 0 else met.appendleft(self.at)
        elif met:
            self.at = met[place % len(met)]
        return self.at


def edge(grid: Grid, start: Cell, way: Way, columns: range | None = None) -> Cell:
    """Give the last cell in a direction."""
    across, down = columns or range(grid.width), range(grid.height)
    x = {-1: across[0], 0: start.x, 1: across[-1]}[way[0]]
    return Cell(x, {-1: down[0], 0: start.y, 1: down[-1]}[way[1]])


def leap(board: Board, start: Cell, way: Way, columns: range | None = None) -> Cell:
    """Give the nearest unsettled number within 45 degrees of a direction, or else the edge."""
    grid, (xs, ys) = board.grid, _unsettled(board, columns)
    across, down = _offsets(grid, xs, ys, start)
    ahead, aside = across * way[0] + down * way[1], abs(across * way[1] + down * way[0])
    found = np.flatnonzero((ahead > 0) & (aside <= ahead))
    if not found.size:
        return edge(grid, start, way, columns)
    nearest = found[(2 * ahead + 3 * aside)[found].argmin()]
    return Cell(int(xs[nearest]), int(ys[nearest]))
