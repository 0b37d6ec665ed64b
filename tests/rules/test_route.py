from itertools import pairwise

from hypothesis import given

from game.rules.route import find_route
from tests.boards import cells_of, layouts, naive_neighbours


@given(layouts())
def test_a_route_is_a_shortest_chain_of_neighbours(layout):
    grid, water = layout.grid, layout.grid.inside & ~layout.mines
    cells = [cell for cell in cells_of(grid) if water[grid.site(cell)]]
    reached, steps = {cells[0]}, 0
    while cells[-1] not in reached and steps < len(cells):
        reached |= {near for cell in reached for near in naive_neighbours(grid, cell)} & set(cells)
        steps += 1
    route = find_route(grid, water, cells[0], cells[-1])
    assert (route is not None) == (cells[-1] in reached)
    if route:
        assert (len(route.cells) - 1, route.cells[0], route.cells[-1]) == (
            steps,
            cells[0],
            cells[-1],
        )
        assert all(b in naive_neighbours(grid, a) for a, b in pairwise(route.cells))
