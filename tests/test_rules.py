from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.deal.scatter import scatter
from game.errors import UserError
from game.rules.board import Board
from game.rules.grid import Cell, Grid
from game.rules.layout import Layout
from game.rules.measures import Measures
from tests.boards import board_from, cells_of, drawn, grids, layouts, naive_neighbours, shown


def chord(board, cell):
    return board.open_sites(board.opened_by_chord(cell))


def test_a_flood_comes_back_ring_by_ring():
    board = board_from("....* .....")
    rings = board.open(Cell(0, 0)).rings
    assert [sorted(map(board.grid.cell, ring)) for ring in rings] == [
        [(0, 0)],
        [(0, 1), (1, 0), (1, 1)],
        [(2, 0), (2, 1)],
        [(3, 0), (3, 1)],
    ]
    assert shown(board) == "0001. 0001."


def test_a_chord_over_a_wrong_flag_loses_and_the_end_shows_why():
    board = board_from("*... .... ...*")
    board.open(Cell(1, 1))
    board.toggle_flag(Cell(1, 0))
    assert chord(board, Cell(1, 1)).exploded == [Cell(0, 0)]
    assert drawn(board.grid, board.aftermath()) == "!X00 1111 001*"


def test_a_loss_can_show_every_number():
    board = board_from("*.. ... ..*")
    board.toggle_flag(Cell(2, 2))
    board.open(Cell(0, 0))
    assert drawn(board.grid, board.aftermath()) == "!.. ... ..F"
    assert drawn(board.grid, board.aftermath(with_numbers=True)) == "!10 121 01F"


def test_a_flag_guards_its_cell_from_a_click_and_from_a_flood():
    board = board_from("..... ..... ..... ..... ....*")
    board.toggle_flag(Cell(1, 1))
    assert not board.open(Cell(1, 1))
    board.open(Cell(0, 0))
    assert shown(board) == "00000 0F000 00000 00011 0001."
    board.toggle_flag(Cell(1, 1))
    board.open(Cell(1, 1))
    assert board.cleared
    assert (shown(board)[-1], board.mines_left) == ("F", 0)


def test_an_open_cell_takes_no_flag():
    board = board_from("*.* ...")
    board.open(Cell(1, 0))
    assert not board.toggle_flag(Cell(1, 0))
    assert (shown(board), board.mines_left) == (".2. ...", 2)


def test_the_counter_goes_negative_and_question_marks_do_not_count():
    board = board_from("*...")
    for x in range(3):
        board.toggle_flag(Cell(x, 0))
    assert board.mines_left == -2
    board.toggle_flag(Cell(2, 0), question_marks=True)
    assert (shown(board), board.mines_left) == ("FF?.", -1)
    board.open(Cell(3, 0))
    assert shown(board) == "FF00"


def test_the_largest_board_floods_in_one_click():
    board = Board.over(Layout.of(Grid(2000, 2000), [Cell(0, 0)]))
    board.open(Cell(1000, 1000))
    assert board.cleared


@pytest.mark.parametrize("size", [(0, 5), (5, 0), (2001, 1), (-1, -1)])
def test_impossible_sizes_are_refused(size):
    with pytest.raises(UserError, match="from 1 to 2000"):
        Grid(*size)


@given(grids())
def test_sites_and_neighbours_agree_with_plain_coordinates(grid):
    for cell in cells_of(grid):
        assert grid.cell(grid.site(cell)) == cell
        assert set(map(grid.cell, grid.neighbours(grid.site(cell)))) == naive_neighbours(grid, cell)


class NaiveBoard:
    def __init__(self, layout):
        self.grid = layout.grid
        self.mines = {Cell(*place) for place in layout.mine_places()}
        self.opened, self.flags, self.lost = set(), set(), False

    def number(self, cell):
        return len(naive_neighbours(self.grid, cell) & self.mines)

    def open(self, cell):
        if cell in self.opened | self.flags:
            return
        if cell in self.mines:
            self.lost = True
            return
        self.opened.add(cell)
        for near in naive_neighbours(self.grid, cell) if self.number(cell) == 0 else ():
            self.open(near)

    def chord(self, cell):
        around = naive_neighbours(self.grid, cell)
        if cell in self.opened and len(around & self.flags) == self.number(cell):
            for near in around:
                self.open(near)

    def toggle_flag(self, cell):
        self.flags ^= {cell} - self.opened

    @property
    def won(self):
        return not self.lost and len(self.opened) + len(self.mines) == self.grid.cell_count

    def __str__(self):
        flags = self.mines if self.won else self.flags
        return "".join(
            str(self.number(cell)) if cell in self.opened else "F" if cell in flags else "."
            for cell in cells_of(self.grid)
        )


@given(layouts(), st.randoms(use_true_random=True))
def test_any_moves_match_a_naive_board_and_undo_in_full(layout, rng):
    board, naive, history = Board.over(layout), NaiveBoard(layout), []
    while len(history) < 60 and not board.finished:
        cell = rng.choice(cells_of(layout.grid))
        careful = cell in naive.mines and rng.random() < 0.9
        move = "toggle_flag" if careful else rng.choice(["open", "chord", "chord", "toggle_flag"])
        make = chord if move == "chord" else getattr(Board, move)
        history.append((shown(board), board.flags, make(board, cell)))
        getattr(naive, move)(cell)
        assert shown(board).replace(" ", "") == str(naive)
        assert (bool(board.exploded), board.cleared) == (naive.lost, naive.won)
        assert board.flags == str(naive).count("F")
    for before, flags, outcome in reversed(history):
        board.undo(outcome)
        assert (shown(board), board.flags, board.finished) == (before, flags, False)


@given(layouts(12))
def test_3bv_is_the_fewest_plain_clicks_that_win(layout):
    naive, board, measures = NaiveBoard(layout), Board.over(layout), Measures(layout)
    safe = [cell for cell in cells_of(layout.grid) if cell not in naive.mines]
    clicked = []
    for cell in sorted(safe, key=naive.number):
        if board.open(cell):
            clicked.append(naive.number(cell))
            assert measures.solved(board.cells) == len(clicked)
    assert (measures.bbbv, measures.openings) == (len(clicked), clicked.count(0))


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
