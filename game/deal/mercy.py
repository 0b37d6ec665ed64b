"""Fair mode: a guess that was forced, and could have been safe, is."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import numpy as np

from game.rules.layout import Layout
from game.rules.view import View
from game.solver.census import Census
from game.solver.frontier import Frontier, ImpossibleError
from game.solver.odds import WORK_LIMIT, odds_of
from game.solver.work import OutOfWorkError, Work

_RADII = (None, 8, 4, 2, 1)
"""Where the whole frontier is too tangled to lay again, only the part near the guess is."""


def spare(layout: Layout, view: View, sites: list[int], rng: Random) -> Layout | None:
    """A layout that agrees with the view and has these sites safe, if they deserve one."""
    odds = odds_of(view)
    if odds.safe or (odds.table[sites] == 1).any():
        return None
    # After an undo or on a retry the start may be covered, and it is marked as safe.
    marked = [layout.grid.site(layout.start)] if layout.start else []
    for radius in _RADII:
        with suppress(OutOfWorkError, ImpossibleError):
            frontier = _pinned(odds.frontier, layout, sites, radius)
            frontier = frontier.assuming(
                safe={*sites, *(s for s in marked if frontier.undecided[s])}
            )
            mines = np.frombuffer(frontier.mines, np.bool_).copy()
            mines[Census(frontier, Work(WORK_LIMIT)).sample(rng)] = True
            return replace(layout, mines=mines)
    return None


def _pinned(frontier: Frontier, layout: Layout, sites: list[int], radius: int | None) -> Frontier:
    """With the frontier's cells beyond the radius kept as they really are."""
    if radius is None:
        return frontier
    near = np.array(sites)
    for _ in range(radius):
        near = np.union1d(near, layout.grid.around(near[layout.grid.inside[near]]))
    far = {cell for clue in frontier.clues for cell in clue.cells} - set(near.tolist())
    mines = {site for site in far if layout.mines[site]}
    return frontier.assuming(far - mines, mines)
