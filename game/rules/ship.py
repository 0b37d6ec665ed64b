"""A ship sails by itself, as far towards its goal as open water reaches."""

import numpy as np

from game.rules.grid import Cell, Grid, Mask
from game.rules.groups import label_groups
from game.rules.route import find_route

_MS_A_CELL, _LONGEST_MS = 160, 1200


class Ship:
    """The rules have it at `cell` at once. Only its picture takes time to get there."""

    def __init__(self, grid: Grid, start: Cell, goal: Cell | None) -> None:
        self._grid = grid
        self.wake: tuple[Cell, ...] = (start,)
        self.waters: Mask = np.zeros(grid.size, np.bool_)
        """This is all the open water that the ship can reach."""
        self._left_at, self._left_ms, self.arrives_ms = 0.0, 0, 0
        end = goal or Cell(grid.width - 1, start.y)
        xs, ys = grid.place_of(np.arange(grid.size))
        to_go, aside = abs(xs - end.x), abs(ys - end.y)
        if abs(end.y - start.y) == grid.height - 1 and abs(end.x - start.x) < grid.width - 1:
            to_go, aside = aside, to_go
        self._to_go, self._rank = to_go, to_go * (grid.width + grid.height) + aside

    @property
    def cell(self) -> Cell:
        return self.wake[-1]

    def sail(self, water: Mask, ms: int) -> None:
        grid, here = self._grid, self._grid.site(self.cell)
        if not water[here]:
            return
        groups = label_groups(grid, water)[0]
        self.waters = groups == groups[here]
        sites = np.flatnonzero(self.waters)
        best = sites[self._rank[sites].argmin()]
        # It keeps its row until it can gain ground, or is off the far shore.
        if best == here or self._to_go[best] == self._to_go[here] > 0:
            return
        route = find_route(grid, self.waters, self.cell, grid.cell(best))
        assert route
        self._left_at, self._left_ms = self.along(ms), ms
        self.wake += tuple(route.cells[1:])
        cells = len(self.wake) - 1 - self._left_at
        self.arrives_ms = ms + min(_LONGEST_MS, round(_MS_A_CELL * (1 + cells)))

    def along(self, ms: float) -> float:
        """Say how far along its wake the picture has come. It slows as it arrives."""
        last = len(self.wake) - 1
        if ms >= self.arrives_ms:
            return last
        left = min(1, (self.arrives_ms - ms) / max(1, self.arrives_ms - self._left_ms))
        return last - (last - self._left_at) * left * left

    def at(self, ms: float) -> tuple[float, float]:
        passed, share = divmod(self.along(ms), 1)
        here, there = self.wake[int(passed)], self.wake[min(int(passed) + 1, len(self.wake) - 1)]
        x, y = (a + (b - a) * share + 0.5 for a, b in zip(here, there, strict=True))
        return x, y
