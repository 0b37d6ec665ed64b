from hypothesis import given
from hypothesis import strategies as st

from game.rules.board import Board
from game.rules.grid import Cell, Grid
from game.rules.layout import Layout
from tests.boards import board_from, cells_of, drawn, layouts, shown
from tests.rules.naive_board import NaiveBoard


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
