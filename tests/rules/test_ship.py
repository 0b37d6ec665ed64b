from itertools import pairwise

import pytest

from game.rules.grid import Cell
from game.rules.route import stars
from game.rules.ship import Ship
from game.rules.view import OUTSIDE
from tests.boards import board_from, naive_neighbours


@pytest.mark.parametrize("tiling", ["square", "hex"])
@pytest.mark.parametrize("turned", [False, True])
def test_it_sails_as_far_as_joined_water_reaches_and_then_to_the_goal(tiling, turned):
    def at(along, across):
        return Cell(across, along) if turned else Cell(along, across)

    board = board_from("...* " * 7 if turned else "....... " * 3 + "*******", tiling)
    ship, water = Ship(board.grid, at(0, 0), at(6, 2)), board.cells < OUTSIDE
    reached = []
    for cells in ([(0, 0), (1, 0)], [(3, 0), (4, 0)], [(2, 0)], [(5, 0), (6, 0), (6, 1), (6, 2)]):
        water[[board.grid.site(at(*cell)) for cell in cells]] = True
        ship.sail(water)
        reached.append(ship.cell)
    assert reached == [at(1, 0), at(1, 0), at(4, 0), at(6, 2)]
    assert all(b in naive_neighbours(board.grid, a) for a, b in pairwise(ship.wake))


@pytest.mark.parametrize(
    ("route", "earned"),
    [("00 10", 0), ("00 10 20", 3), ("00 01 12 21 20", 1), ("00 01 11 20", 3)],
)
def test_stars_judge_the_shortest_way_through_what_is_open(route, earned):
    board = board_from("start:0,0 goal:2,0 ... ... ... ***")
    for x, y in route.split():
        board.cells[board.grid.site(Cell(int(x), int(y)))] = 1
    assert stars(board) == earned


def test_a_step_more_than_the_shortest_earns_two_stars():
    board = board_from("start:0,0 goal:3,0 .... .... .... ****")
    for cell in ((0, 0), (0, 1), (1, 2), (2, 1), (3, 0)):
        board.cells[board.grid.site(Cell(*cell))] = 1
    assert stars(board) == 2
