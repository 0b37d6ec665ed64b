import json
import math
from collections import Counter
from functools import cache
from random import Random

import ms_toollib
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.deal.scatter import scatter
from game.formats import board_text
from game.rules.board import Board
from game.rules.grid import Cell, Grid
from game.rules.view import FLAG, View
from game.solver import odds as odds_module
from game.solver.bot import Bot
from game.solver.endgame import Endgame
from game.solver.frontier import ImpossibleError, sites_in
from game.solver.hint import Step, hint_for
from game.solver.odds import odds_of
from game.solver.patch import Patch
from game.solver.work import Work
from game.wording import safety
from tests.boards import cells_of, grids, naive_neighbours
from tests.oracle import every_layout


@st.composite
def small_views(draw):
    grid, rng = draw(grids(5)), draw(st.randoms(use_true_random=True))
    cells = cells_of(grid)
    board = Board.over(scatter(grid, rng.randint(0, min(6, len(cells) - 1)), cells[0], "safe", rng))
    safe = [cell for cell in cells if not board.layout.mines[grid.site(cell)]]
    for cell in rng.sample(cells, min(2, len(cells))):
        board.toggle_flag(cell)
    for cell in rng.sample(safe, len(safe)):
        if grid.cell_count - board.opened > 14 or rng.random() < 0.2:
            board.open(cell)
    return board.view()


def game_views(grid, mines, seed):
    """Each position that the bot meets, with its fatal guesses let off."""
    board, bot = Board.over(scatter(grid, mines, grid.centre, "opening", Random(seed))), Bot()
    board.open(grid.centre)
    while not board.cleared:
        yield board.view(), board.layout
        chosen = [site for site in bot.choose(board.view()) if not board.layout.mines[site]]
        board.open_sites(chosen or [int(((board.cells > 9) & ~board.layout.mines).argmax())])


def position(mines, diagram):
    return board_text.read("\n".join([f"mines: {mines}", *diagram.split()]))


@settings(max_examples=300)
@given(small_views())
def test_odds_and_layouts_equal_brute_force(view):
    layouts, odds, grid = every_layout(view), odds_of(view), view.grid
    for cell in cells_of(grid):
        chance = sum(cell in mines for mines in layouts) / len(layouts)
        expected = chance if view.cells[grid.site(cell)] > 8 else math.nan
        assert odds.table[grid.site(cell)] == pytest.approx(expected, nan_ok=True, abs=1e-12)
    assert math.exp(odds.census.log_count) == pytest.approx(len(layouts))
    known = sites_in(odds.frontier.mines)
    listed = [sorted(map(grid.cell, known + mines)) for mines in odds.census.every_layout()]
    assert sorted(listed) == sorted(map(sorted, layouts))


@settings(max_examples=300)
@given(small_views(), st.randoms(use_true_random=True))
def test_a_position_is_refused_just_when_it_is_impossible(view, rng):
    site = view.grid.site(rng.choice(cells_of(view.grid)))
    view.cells[site] = rng.choice([0, 1, 1, 2, 2, 3, 8])
    view = View(view.grid, view.cells, max(0, view.mines + rng.randint(-1, 1)))
    if every_layout(view):
        assert odds_of(view).exact
    else:
        with pytest.raises(ImpossibleError):
            odds_of(view)


@pytest.mark.parametrize(
    ("grid", "mines", "every"), [(Grid(30, 16), 99, 1), (Grid(50, 50), 500, 25)]
)
def test_odds_equal_ms_toollib_on_large_boards(grid, mines, every):
    for view, _ in [*game_views(grid, mines, 1), *game_views(grid, mines, 2)][::every]:
        rows = grid.to_rows(view.cells)
        theirs = np.array(ms_toollib.cal_probability_onboard(rows.clip(max=10).tolist(), mines)[0])
        assert grid.to_rows(odds_of(view).table)[rows > 8] == pytest.approx(
            theirs[rows > 8], abs=1e-6
        )


def test_samples_are_uniform_over_the_layouts():
    view = position(4, ".1... ..... ...2.")
    layouts, census, rng = every_layout(view), odds_of(view).census, Random(0)
    seen = Counter(
        frozenset(map(view.grid.cell, census.sample(rng))) for _ in range(150 * len(layouts))
    )
    assert set(seen) == set(map(frozenset, layouts))
    assert 100 < min(seen.values()) <= max(seen.values()) < 200


def test_at_the_work_limit_odds_are_estimates_and_certainty_is_still_true(monkeypatch):
    views = list(game_views(Grid(30, 16), 99, 3))[::4]
    monkeypatch.setattr(odds_module, "WORK_LIMIT", 3)
    estimates = [(odds_of(view), layout) for view, layout in views]
    assert not all(odds.exact for odds, _ in estimates)
    for odds, layout in estimates:
        assert not layout.mines[odds.table == 0].any()
        assert layout.mines[odds.table == 1].all()


@pytest.mark.parametrize("tiling", ["square", "hex"])
def test_a_patch_of_a_vast_board_proves_only_what_is_true(tiling):
    grid = Grid(500, 400, tiling)
    board = Board.over(scatter(grid, 14_000, grid.centre, "opening", Random(2)))
    board.open(grid.centre)
    patch = Patch(grid, board.cells, board.mines, Cell(251, 203))
    odds = patch.odds()
    safe, mined = (patch.board_sites(np.flatnonzero(odds.table == chance)) for chance in (0, 1))
    assert (odds.exact, board.layout.mines[safe].any(), board.layout.mines[mined].all()) == (
        False,
        False,
        True,
    )
    assert min(safe.size, mined.size) > 50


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
        (2, "1. 11 .. ..", "mine", [(1, 0)], "The 1 needs 1 mine and has only 1 cell"),
        (2, "1F 11 .. ..", "safe", [(0, 2), (1, 2)], "The 1 already touches 1 flag"),
        (3, "11... ..... .....", "safe", [(2, 0), (2, 1)], "That is all the right 1 needs"),
        (3, "11F.. ..... .....", "safe", [(2, 0)], "This flag is wrong"),
        (1, "1.. ...", "safe", [(2, 0), (2, 1)], "The mine total decides it"),
        (1, "11 ..", "guess", None, "a guess is forced"),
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


def test_shortening_the_counts_of_a_long_frontier_changes_no_chance(monkeypatch):
    grid, rng = Grid(90, 90), Random(1)
    board = Board.over(scatter(grid, 1600, grid.centre, "opening", rng))
    board.open_sites(rng.sample(np.flatnonzero(grid.inside & ~board.layout.mines).tolist(), 600))
    odds = odds_of(board.view())
    assert odds.census._whole.bit_length() > 1000
    monkeypatch.setattr("game.solver.census._BITS_KEPT", 10**6)
    assert np.array_equal(odds.table, odds_of(board.view()).table, equal_nan=True)


@given(small_views())
def test_the_endgame_search_picks_a_move_as_good_as_any(view):
    grid, layouts, odds = view.grid, every_layout(view), odds_of(view)
    if odds.safe or not 1 < len(layouts) <= 24:
        return
    covered = [cell for cell in cells_of(grid) if view.cells[grid.site(cell)] > 8]

    def outcomes(possible, cell):
        by_number = {}
        for mines in possible:
            if cell not in mines:
                by_number.setdefault(len(mines & naive_neighbours(grid, cell)), []).append(mines)
        return [frozenset(group) for group in by_number.values()]

    @cache
    def wins(possible):
        splits = [
            parts for cell in covered if (parts := outcomes(possible, cell)) not in ([], [possible])
        ]
        return max((sum(map(wins, parts)) for parts in splits), default=1)

    possible = frozenset(map(frozenset, layouts))
    chosen = grid.cell(Endgame(odds.census, Work(10**7)).best_site())
    assert sum(map(wins, outcomes(possible, chosen))) == wins(possible)


def test_analyze_gives_odds_a_hint_and_measures_and_goes_past_a_bad_file(cli, tmp_path):
    files = {
        "position": "mines: 3\n01..\n12..\n....",
        "bad": "mines: 3\n.6.\n...",
        "layout": "..*.\n....\n*..*",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text.replace("01..\n12..", "11..\n...."))
    status, out, err = cli("analyze", *(tmp_path / name for name in files), "--json")
    seen, layout = map(json.loads, out.splitlines())
    assert seen["probabilities"][:2] == [
        [None, None, 0, pytest.approx(1 / 3)],
        [0.5, 0.5, 0, pytest.approx(1 / 3)],
    ]
    assert (seen["exact"], seen["hint"]["kind"], seen["hint"]["cells"]) == (
        True,
        "safe",
        [[2, 0], [2, 1]],
    )
    assert [layout[key] for key in ("mines", "bbbv", "openings", "islands")] == [3, 6, 1, 1]
    assert status == 2
    assert "bad: the position is impossible: the number at 1,0" in err
    assert "Hint (safe): 2,0 2,1" in cli("analyze", tmp_path / "position")[1]


def test_the_bot_wins_every_no_guess_game_and_most_beginner_ones(cli):
    def wins(*options):
        return json.loads(cli("bot", *options, "--games", 60, "--seed", 1, "--json")[1])["wins"]

    assert wins("--level", "evil") == wins("--mode", "fair", "--level", "intermediate") == 60
    assert 54 <= wins("--level", "beginner") <= 60


def test_a_position_too_tangled_to_count_is_estimated_and_still_gets_a_hint():
    grid = Grid(120, 120)
    layout = scatter(grid, 4000, grid.centre, "safe", Random(1))
    cells = Board.over(layout).cells
    xs, ys = grid.place_of(np.arange(grid.size))
    lattice = (xs % 2 == 0) & (ys % 2 == 0) & grid.inside & ~layout.mines
    cells[lattice] = layout.numbers[lattice]
    odds = odds_of(view := View(grid, cells, 4000))
    assert not odds.exact
    assert not layout.mines[hint_for(view, odds).sites].any()


@pytest.mark.parametrize(
    ("risk", "words"), [(0, "100%"), (0.001, "99%"), (0.25, "75%"), (0.999, "1%"), (1, "0%")]
)
def test_only_a_certain_cell_is_called_wholly_safe_or_wholly_unsafe(risk, words):
    assert safety(risk) == words
