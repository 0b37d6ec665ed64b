from collections import Counter
from random import Random

import numpy as np
import pytest
from hypothesis import given

from game.deal.scatter import scatter
from game.rules.board import Board
from game.rules.grid import Cell, Grid
from game.rules.view import FLAG
from game.solver.hint import Step, hint_for, quickest_hint
from game.solver.odds import odds_of, weigh
from tests.boards import cells_of
from tests.solver.positions import position, small_views


@pytest.mark.parametrize("tiling", ["square", "hex"])
def test_following_hints_alone_finishes_games_and_every_hint_is_true(tiling):
    grid, steps = Grid(10, 8, tiling), Counter()
    for seed in range(40):
        rng = Random(seed)
        board = Board.over(scatter(grid, 17, grid.centre, "opening", rng))
        board.open(grid.centre)
        board.toggle_flag(rng.choice(cells_of(grid)))
        while not board.finished:
            view = board.view()
            hint = hint_for(view, odds := odds_of(view))
            assert quickest_hint(view, weigh, 0) == hint
            steps[hint.step] += 1
            assert all(view.cells[site] <= 8 for site in hint.clues)
            if hint.kind == "guess":
                assert not odds.safe
            else:
                assert set(board.layout.mines[hint.sites]) == {hint.kind == "mine"}
            for cell in map(grid.cell, hint.sites):
                if hint.kind == "mine" or board.shows(cell) == FLAG:
                    board.toggle_flag(cell)
                if hint.kind != "mine":
                    board.open(cell)
    assert set(steps) == set(Step)


@pytest.mark.parametrize(
    ("mines", "diagram", "kind", "cells", "words"),
    [
        (2, "1. 11 .. ..", "mine", [(1, 0)], "This 1 touches only one covered cell"),
        (2, "1F 11 .. ..", "safe", [(0, 2), (1, 2)], "This 1 already has its flag"),
        (3, "11... ..... .....", "safe", [(2, 0), (2, 1)], "the right 1, which needs no more"),
        (3, "11F.. ..... .....", "safe", [(2, 0)], "This flag is wrong"),
        (1, "1.. ...", "safe", [(2, 0), (2, 1)], "The mine total settles it"),
        (1, "11 ..", "guess", None, "you have to guess"),
        (1, "11 F.", "guess", None, "50% safe"),
    ],
)
def test_hints_give_the_simplest_reason(mines, diagram, kind, cells, words):
    view = position(mines, diagram)
    hint = hint_for(view, odds_of(view))
    assert hint.kind == kind
    assert cells in (None, list(map(view.grid.cell, hint.sites)))
    assert words in hint.reason


def test_a_safe_cell_is_never_explained_by_a_mine_that_follows_from_it():
    rows = "......... .31112... .20001... 110011... 00001.... 000011222 000000000"
    view = position(10, rows)
    hint = hint_for(view, odds_of(view), view.grid.site(Cell(5, 2)), safe_only=True)
    # The 1 at 5,2 also touches a certain mine, but that is known only once these cells are safe.
    assert list(map(view.grid.cell, hint.clues + hint.leans_on)) == [(5, 3), (5, 4)]


@given(small_views())
def test_a_review_names_a_safe_cell_whenever_there_is_one(view):
    odds = odds_of(view)
    if hint := hint_for(view, odds, safe_only=True):
        assert hint.kind == ("safe" if odds.safe else "guess")
        assert hint.kind == "guess" or set(hint.sites) <= set(odds.safe)
        assert (odds.table[hint.leans_on] == 1).all()


def test_a_reason_has_a_capital_only_where_it_begins_the_hint():
    right, wrong = position(3, "11... ..... ....."), position(3, "11F.. ..... .....")
    why = (
        "left 1 has to share one mine with the right 1, "
        "which needs no more, so the marked cells are safe."
    )
    assert hint_for(right, odds_of(right)).reason == f"The {why}"
    assert hint_for(wrong, odds_of(wrong)).reason == f"This flag is wrong: the {why}"


@given(small_views())
def test_the_quickest_hint_is_the_one_that_the_whole_odds_give(view):
    near = view.grid.site(view.grid.centre)
    assert quickest_hint(view, weigh, near) == hint_for(view, odds_of(view), near)


@pytest.mark.parametrize("stray_flags", [0, 3, 40])
def test_a_simple_hint_on_a_long_frontier_does_not_wait_for_the_odds(stray_flags):
    grid, rng = Grid(60, 60), Random(stray_flags)
    board = Board.over(scatter(grid, 720, grid.centre, "opening", rng))
    board.open_sites(rng.sample(np.flatnonzero(grid.inside & ~board.layout.mines).tolist(), 200))
    view, near = board.view(), grid.site(grid.centre)
    odds = odds_of(view)
    view.cells[odds.table == 1] = FLAG
    view.cells[rng.sample(np.flatnonzero(odds.table < 1).tolist(), stray_flags)] = FLAG
    hint = quickest_hint(view, lambda *_: pytest.fail("the odds were weighed"), near)
    assert hint == hint_for(view, odds, near)
    assert hint.wrong_flag == (view.cells[odds.safe] == FLAG).any()
