import pytest
from hypothesis import given

from game.errors import UserError
from game.rules.grid import Grid
from tests.boards import cells_of, grids, naive_neighbours


@pytest.mark.parametrize("size", [(0, 5), (5, 0), (2001, 1), (-1, -1)])
def test_impossible_sizes_are_refused(size):
    with pytest.raises(UserError, match="from 1 to 2000"):
        Grid(*size)


@given(grids())
def test_sites_and_neighbours_agree_with_plain_coordinates(grid):
    for cell in cells_of(grid):
        assert grid.cell(grid.site(cell)) == cell
        assert set(map(grid.cell, grid.neighbours(grid.site(cell)))) == naive_neighbours(grid, cell)
