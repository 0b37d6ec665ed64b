"""This flags the mines that one number or landmark alone proves."""

import numpy as np

from game.rules.board import Board, Outcome
from game.rules.view import FLAG, OUTSIDE, QUESTION


def flag_proven(board: Board) -> Outcome:
    """Flag the proved mines. A flag counts only as unopened, so a wrong one leads to no other."""
    grid, cells = board.grid, board.cells
    full = (cells < OUTSIDE) & (grid.count_around(cells >= FLAG) == cells)
    proved = grid.count_around(full) > 0
    if features := board.features:
        for site, counted in features.counted_by.items():
            proved[counted] |= (cells[counted] >= FLAG).sum() == features.landmark_at[site].count
    return board.mark(np.flatnonzero((cells >= QUESTION) & proved), FLAG)
