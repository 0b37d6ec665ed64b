from random import Random

import numpy as np
import pytest

from game.deal.scatter import scatter
from game.rules.board import Board
from game.rules.grid import Cell, Grid
from game.solver.patch import Patch


@pytest.mark.parametrize("tiling", ["square", "hex"])
def test_a_patch_of_a_vast_board_proves_only_what_is_true(tiling):
    grid = Grid(500, 400, tiling)
    board = Board.over(scatter(grid, 14_000, grid.centre, "opening", Random(2)))
    board.open(grid.centre)
    patch = Patch(grid, board.cells, board.mines, Cell(251, 203))
    odds = patch.odds()
    safe, mined = (patch.board_sites(np.flatnonzero(odds.table == chance)) for chance in (0, 1))
    assert (odds.exact, board.layout.mines[safe].any(), board.layout.mines[mined].all()) == (
        False,
        False,
        True,
    )
    assert min(safe.size, mined.size) > 50
