"""Flags on the mines that one number alone proves."""

import numpy as np

from game.rules.board import Board, Outcome
from game.rules.view import FLAG, OUTSIDE, QUESTION


def flag_proven(board: Board) -> Outcome:
    """A flagged cell counts only as unopened, so a wrong flag never leads to another."""
    grid, cells = board.grid, board.cells
    full = (cells < OUTSIDE) & (grid.count_around(cells >= FLAG) == cells)
    return board.mark(np.flatnonzero((cells >= QUESTION) & (grid.count_around(full) > 0)), FLAG)
