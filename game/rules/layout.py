"""Where the mines are."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from game.errors import UserError
from game.rules.grid import Cell, Codes, Grid, Mask


def check_mine_count(grid: Grid, mines: int) -> None:
    if not 0 <= mines < grid.cell_count:
        raise UserError(f"a {grid} board holds from 0 to {grid.cell_count - 1} mines, not {mines}")


@dataclass(frozen=True, eq=False)
class Layout:
    grid: Grid
    mines: Mask
    start: Cell | None = None
    """A cell known to be safe, where play is meant to begin."""

    goal: Cell | None = None
    """Where a convoy is bound."""

    def __post_init__(self) -> None:
        check_mine_count(self.grid, self.mine_count)
        for name, cell in (("start", self.start), ("goal", self.goal)):
            if cell is not None and cell not in self.grid:
                raise UserError(f"the {name} {cell} is outside the {self.grid} board")
            if cell is not None and self.mines[self.grid.site(cell)]:
                raise UserError(f"the {name} {cell} is a mine")

    @classmethod
    def of(cls, grid: Grid, mines: Iterable[Cell], start: Cell | None = None) -> "Layout":
        mask = np.zeros(grid.size, np.bool_)
        for cell in mines:
            if cell not in grid:
                raise UserError(f"the mine at {cell} is outside the {grid} board")
            if mask[grid.site(cell)]:
                raise UserError(f"the mine at {cell} is listed twice")
            mask[grid.site(cell)] = True
        return cls(grid, mask, start)

    @cached_property
    def mine_count(self) -> int:
        return int(np.count_nonzero(self.mines))

    @cached_property
    def numbers(self) -> Codes:
        return self.grid.count_around(self.mines)

    @cached_property
    def blanks(self) -> Mask:
        """The safe cells with no mine beside them."""
        blanks: Mask = (self.numbers == 0) & ~self.mines & self.grid.inside
        return blanks

    def mine_places(self) -> list[list[int]]:
        """Every mine as [x, y], row by row."""
        xs, ys = self.grid.place_of(np.flatnonzero(self.mines))
        places: list[list[int]] = np.column_stack((xs, ys)).tolist()
        return places
