from random import Random

import pytest

from game.analysis import par
from game.analysis.beats import read_beats
from game.analysis.economy import missed_chords, places_lost, unpaid_flags
from game.analysis.par import par_line
from game.rules.board import Board
from game.rules.grid import Cell, Grid
from game.rules.layout import Layout
from game.rules.measures import Measures
from game.rules.zini import zini
from tests.boards import cells_of, event, game_on
from tests.seas import random_sea, sea_from


def scattered(grid, mines, seed):
    return Layout.of(grid, Random(seed).sample(cells_of(grid), mines))


def clears(layout, line):
    """Play a line on a real board, where every click must do something."""
    board = Board.over(layout)
    for action, cell in line:
        if action == "chord":
            assert board.open_sites(board.opened_by_chord(cell))
        else:
            assert board.open(cell) if action == "open" else board.toggle_flag(cell)
    return board.cleared


def fewest_clicks(layout):
    """Search every order of play, by breadth."""
    boards, cells, seen = [Board.over(layout)], cells_of(layout.grid), set()
    for clicks in range(1, 99):
        ahead = []
        for before, cell in ((board, cell) for board in boards for cell in cells):
            board = Board.over(layout)
            board.cells, board.opened = before.cells.copy(), before.opened
            if layout.mines[layout.grid.site(cell)]:
                board.toggle_flag(cell)
            else:
                board.open_sites(board.opened_by_click(cell) or board.opened_by_chord(cell))
            if board.cleared:
                return clicks
            if (key := board.cells.tobytes()) not in seen:
                seen.add(key)
                ahead.append(board)
        boards = ahead
    return None


@pytest.mark.parametrize("tiling", ["square", "hex"])
def test_par_clears_every_kind_of_board_and_is_never_over_zini(tiling, monkeypatch):
    monkeypatch.setattr(par, "_STEPS_A_CHORD", 60)
    grid = Grid(9, 8, tiling)
    layouts = [scattered(grid, seed * 3, seed) for seed in range(16)]
    layouts += [random_sea(grid, 12, seed) for seed in range(16)]
    for layout in [*layouts, scattered(Grid(45, 36, tiling), 300, 1)]:
        line = par_line(layout)
        assert clears(layout, line)
        assert len(line) <= zini(Measures(layout))


@pytest.mark.parametrize("tiling", ["square", "hex"])
def test_par_is_the_true_minimum_on_small_boards(tiling):
    for seed in range(4):
        layout = scattered(Grid(4, 3, tiling), 2, seed)
        assert len(par_line(layout)) == fewest_clicks(layout)


def test_par_chords_a_landmark():
    layout = sea_from("*.*.*.* >...... *.*.*.*")
    line = par_line(layout)
    assert ("chord", Cell(0, 1)) in line
    assert clears(layout, line)


def test_a_board_has_one_par_on_every_machine():
    layout = scattered(Grid(30, 16), 99, 7)
    assert (len(par_line(layout)), zini(Measures(layout))) == (113, 117)


def test_the_largest_boards_have_no_par():
    assert par_line(Layout.of(Grid(256, 256), [Cell(0, 0)])) is None


def played(*moves):
    game = game_on("*.... ..... ..*.. ..... ....*")
    for n, (act, *cell) in enumerate(moves):
        game.apply(event(100 * n, act, tuple(cell)))
    return read_beats(game.record)


def test_a_chord_is_missed_only_where_it_would_have_saved_clicks():
    singly = [("key open", x, y) for x, y in ((1, 1), (1, 0), (0, 1))]
    assert missed_chords(played(*singly)) == []
    game = game_on("*.*.* ..... .....  *.*.*")
    cells = [(2, 1), (1, 0), (3, 0), (1, 1), (3, 1), (1, 2)]
    for n, cell in enumerate(cells):
        game.apply(event(100 * n, "key open", cell))
    assert missed_chords(read_beats(game.record)) == [(Cell(2, 1), 3)]


def test_a_flag_pays_when_its_chord_saves_a_click():
    game = game_on("*.*.* ..... .....  *.*.*")
    moves = [("key open", (2, 1)), ("key flag", (2, 0)), ("key flag", (0, 3)), ("key open", (2, 1))]
    moves += [("key open", c) for c in ((0, 1), (0, 2), (4, 1), (4, 2), (1, 3), (3, 3))]
    for n, move in enumerate(moves):
        game.apply(event(100 * n, *move))
    assert game.result == "won"
    assert [beat.cell for beat in unpaid_flags(read_beats(game.record))] == [Cell(0, 3)]


def test_lost_clicks_are_placed_where_they_were_made():
    game = game_on("*..........* ............")
    for n, cell in enumerate([(5, 0), *[(10, 0)] * 4, (11, 1), (0, 1)]):
        game.apply(event(100 * n, "key open", cell))
    ((cell, clicks),) = places_lost(read_beats(game.record), par_line(game.board.layout))
    assert (abs(cell.x - 10) <= 2, clicks) == (True, 4)
