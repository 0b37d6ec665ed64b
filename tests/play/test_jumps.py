from random import Random

import numpy as np
import pytest

from game.deal.scatter import scatter
from game.play.jumps import Walk, edge, leap
from game.rules.board import Board
from game.rules.grid import Cell, Grid
from game.rules.view import OUTSIDE, QUESTION
from tests.boards import board_from, cells_of
from tests.seas import begun, sea_from

WAYS = [(0, -1), (0, 1), (-1, 0), (1, 0)]


def positions(tiling):
    for seed in range(12):
        rng, grid = Random(seed), Grid(13, 9, tiling)
        board = Board.over(scatter(grid, 24, grid.centre, "opening", rng))
        board.open(grid.centre)
        for cell in rng.sample(list(cells_of(grid)), 25):
            board.toggle_flag(cell) if board.layout.mines[grid.site(cell)] else board.open(cell)
        yield board, rng


def unsettled(board):
    grid = board.grid
    return {
        cell
        for cell in cells_of(grid)
        if board.is_open(cell) and max(board.cells[grid.neighbours(grid.site(cell))]) >= QUESTION
    }


def course(board, start):
    walks = {way: Walk(board, start) for way in (1, -1)}
    steps = [walks[way].step(way) for way in walks for _ in range(30)]
    return steps + [leap(board, start, way) for way in WAYS]


@pytest.mark.parametrize("tiling", ["square", "hex"])
def test_a_walk_meets_each_unsettled_number_once_a_lap_and_can_be_retraced(tiling):
    for board, rng in positions(tiling):
        wanted = unsettled(board)
        for way in (1, -1):
            walk = Walk(board, rng.choice(list(cells_of(board.grid))))
            lap = [walk.step(way) for _ in wanted]
            assert sorted(lap) == sorted(wanted)
            assert [walk.step(way) for _ in wanted] == lap
            assert [walk.step(-way) for _ in lap[1:]] == lap[-2::-1]


@pytest.mark.parametrize("tiling", ["square", "hex"])
def test_no_jump_can_prefer_a_solvable_number_as_none_reads_the_digits(tiling):
    for board, rng in positions(tiling):
        before = course(board, start := rng.choice(list(cells_of(board.grid))))
        for site in np.flatnonzero(board.cells < OUTSIDE):
            board.cells[site] = rng.randrange(7)
        assert course(board, start) == before


@pytest.mark.parametrize("tiling", ["square", "hex"])
def test_a_leap_goes_its_way_to_a_number_or_else_to_the_edge(tiling):
    for board, rng in positions(tiling):
        start, numbers = rng.choice(list(cells_of(board.grid))), unsettled(board)
        for dx, dy in WAYS:
            end = leap(board, start, (dx, dy))
            in_line = {Cell(start.x + n * dx, start.y + n * dy) for n in range(1, 13)}
            assert (end.x - start.x) * dx + (end.y - start.y) * dy >= 0
            if end not in numbers:
                assert end == edge(board.grid, start, (dx, dy))
                assert numbers.isdisjoint(in_line)


def test_with_nothing_open_a_walk_stays_put():
    board = board_from("*.. ...")
    assert Walk(board, Cell(1, 1)).step(1) == (1, 1)


def test_a_number_with_too_many_flags_is_not_settled():
    board = board_from("*. .. ..")
    board.open(Cell(0, 2))
    for cell in (Cell(0, 0), Cell(1, 0)):
        board.toggle_flag(cell)
    assert not board.is_settled(Cell(0, 1))
    assert board.is_settled(Cell(0, 2))


def test_a_walk_meets_landmarks_and_passes_over_fog():
    board = begun(sea_from(">*.#S*. ####..*", fog=[(4, 1)]))
    board.open(Cell(4, 1))
    walk = Walk(board, Cell(6, 0))
    assert {walk.step(1) for _ in range(4)} == {(0, 0), (4, 0)}
