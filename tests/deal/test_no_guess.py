from random import Random
from statistics import mean

import pytest

from game.deal import no_guess
from game.deal.no_guess import NoBoardError, deal_no_guess
from game.deal.scatter import scatter
from game.rules.grid import Grid
from game.rules.measures import Measures
from game.solver.work import Work
from tests.boards import cells_of
from tests.oracle import grade_of


def deal(grid, mines, rng, grade=None, start=None, limit=no_guess.WORK_LIMIT):
    return deal_no_guess(grid, mines, start or grid.centre, grade, rng, Work(limit))


def test_thousands_of_small_and_dense_boards_pass_an_independent_checker():
    dealt = 0
    for seed in range(3000):
        rng = Random(seed)
        grid = Grid(rng.randint(1, 9), rng.randint(1, 9), rng.choice(["square", "hex"]))
        mines, start = rng.randint(0, int(0.4 * grid.cell_count)), rng.choice(cells_of(grid))
        try:
            layout, grade = deal(grid, mines, rng, start=start, limit=3000)
        except NoBoardError:
            assert min(grid.width, grid.height) <= 3 or grid.cell_count < 30
            continue
        assert (layout.mine_count, layout.start, grade_of(layout)) == (mines, start, grade)
        dealt += 1
    assert dealt > 2400


@pytest.mark.parametrize("grade", ["easy", "medium", "hard"])
@pytest.mark.parametrize(
    ("grid", "mines", "count"),
    [
        (Grid(9, 9), 10, 30),
        (Grid(12, 12, "hex"), 30, 20),
        (Grid(30, 16), 99, 4),
        (Grid(9, 18), 64, 5),
    ],
)
def test_a_board_has_the_grade_that_was_asked_for(grid, mines, count, grade):
    for seed in range(count):
        assert grade_of(deal(grid, mines, Random(seed), grade)[0]) == grade


def test_a_large_dense_board_is_dealt_and_dense_boards_do_not_collapse():
    assert grade_of(deal(Grid(50, 50), 1000, Random(1))[0]) == "medium"
    grid, rng = Grid(9, 18), Random(0)
    ours = mean(Measures(deal(grid, 64, rng)[0]).bbbv for _ in range(100))
    plain = mean(Measures(scatter(grid, 64, grid.centre, "opening", rng)).bbbv for _ in range(100))
    assert ours > 0.72 * plain
