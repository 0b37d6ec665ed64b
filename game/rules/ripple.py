"""Breadth-first search, a whole ring at a time."""

from collections.abc import Callable, Iterator

import numpy as np

from game.rules.grid import Grid, Mask, Sites


def ripple(
    grid: Grid, ring: Sites, can_enter: Callable[[Sites], Mask], can_leave: Mask
) -> Iterator[Sites]:
    """Yield `ring`, then the cells one step further out, and so on.

    The caller must close each ring to `can_enter` before asking for the next. That is the only
    record of where the search has been, so a search costs what it visits and no more.
    """
    last_seen = np.empty(grid.size, np.int32)
    while ring.size:
        yield ring
        near = grid.around(ring[can_leave[ring]])
        near = near[can_enter(near)]
        # Drops repeats without the sort that np.unique would do.
        order = np.arange(near.size, dtype=np.int32)
        last_seen[near] = order
        ring = near[last_seen[near] == order]
