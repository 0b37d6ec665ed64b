"""A position is a small board in mid-game, and what follows from it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from game.rules.grid import Codes, Grid
from game.rules.layout import Layout
from game.rules.view import FLAG, View
from game.solver.odds import Odds, odds_of

GRID = Grid(8, 8)
"""It is square, so that a position fits the same frame however it is turned."""


def view_of(layout: Layout, cells: Codes) -> View:
    """Give the solver's view, in which the flags that a position begins with are known mines."""
    return View(GRID, cells, layout.mine_count, tuple(np.flatnonzero(cells == FLAG).tolist()))


@dataclass(frozen=True, eq=False)
class Position:
    layout: Layout
    cells: Codes
    wanted: frozenset[int]
    """The answer is to open the safe ones among these sites, and to flag any others."""
    lit: tuple[int, ...] = ()
    """These numbers are pointed out from the start."""
    source: str = ""
    """The place in one of the player's games that it was cut from."""
    pattern: str = ""
    """The pattern that was misread there, or that was slow."""
    unflagged: tuple[int, ...] = ()
    """The mines that single numbers prove, in a round that shows no flags."""

    @cached_property
    def view(self) -> View:
        return view_of(self.layout, self.cells)

    @cached_property
    def odds(self) -> Odds:
        return odds_of(self.view)
