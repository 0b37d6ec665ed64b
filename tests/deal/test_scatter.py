from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.deal.scatter import scatter
from game.rules.grid import Cell, Grid
from tests.boards import cells_of, grids, naive_neighbours


@pytest.mark.parametrize("start", [Cell(0, 0), Cell(4, 0), Cell(4, 4)])
def test_the_first_click_is_never_a_mine(start):
    grid = Grid(9, 9)
    for seed in range(1000):
        opening = scatter(grid, 30, start, "opening", Random(seed))
        safe = scatter(grid, 70, start, "safe", Random(seed))
        assert (opening.mine_count, safe.mine_count) == (30, 70)
        assert opening.blanks[grid.site(start)]
        assert not safe.mines[grid.site(start)]


@given(grids(), st.randoms(use_true_random=True))
def test_any_count_is_dealt_exactly_with_an_opening_where_there_is_room(grid, rng):
    mines, start = rng.randrange(grid.cell_count), rng.choice(cells_of(grid))
    layout = scatter(grid, mines, start, "opening", rng)
    assert len(layout.mine_places()) == np.count_nonzero(layout.mines & grid.inside) == mines
    has_room = mines <= grid.cell_count - 1 - len(naive_neighbours(grid, start))
    assert layout.blanks[grid.site(start)] == has_room


@pytest.mark.parametrize("mines", [3, 12])
def test_every_cell_is_as_likely_to_be_a_mine(mines):
    grid, rng = Grid(4, 4), Random(1)
    deals = [scatter(grid, mines, Cell(0, 0), "safe", rng).mines for _ in range(4000)]
    shares = grid.to_rows(np.mean(deals, axis=0)).ravel()[1:]
    assert shares == pytest.approx(mines / 15, abs=0.025)
