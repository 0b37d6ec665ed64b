"""This finds connected groups of cells without a Python step for each cell."""

import numpy as np
from numpy.typing import NDArray

from game.rules.grid import Grid, Mask


def label_groups(grid: Grid, mask: Mask) -> tuple[NDArray[np.int32], int]:
    """Number the groups from 1, with 0 outside the mask, and count them."""
    begins = mask.copy()
    begins[1:] &= ~mask[:-1]
    run_of = np.cumsum(begins, dtype=np.int32)
    run_count = int(run_of[-1])
    run_of *= mask

    # Where two runs in adjacent rows touch, one of them begins at the contact.
    firsts = np.flatnonzero(begins)
    other_rows = [step for step in grid.offsets if abs(step) > 1]
    theirs = run_of[np.add.outer(other_rows, firsts)].ravel()
    ours = np.tile(run_of[firsts], len(other_rows))[theirs > 0]
    theirs = theirs[theirs > 0]

    root = np.arange(run_count + 1, dtype=np.int32)
    while ours.size:
        root[np.maximum(ours, theirs)] = np.minimum(ours, theirs)
        while not np.array_equal(higher := root[root], root):
            root = higher
        ours, theirs = root[ours], root[theirs]
        apart = ours != theirs
        ours, theirs = ours[apart], theirs[apart]

    group_of_root = np.cumsum(root == np.arange(root.size), dtype=np.int32) - np.int32(1)
    return group_of_root[root][run_of], int(group_of_root[-1])
