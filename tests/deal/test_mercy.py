"""Fair mode spares a forced guess unless it is proved a mine."""

from collections import Counter
from pathlib import Path
from random import Random

import numpy as np
import pytest

from game.deal import fair_guesses
from game.deal.scatter import scatter
from game.formats import board_text
from game.play.events import Act
from game.play.game import Game
from game.play.recipe import Recipe
from game.play.record import Setup
from game.rules.board import Board
from game.rules.grid import Cell, Grid
from game.solver import odds
from game.solver.frontier import frontier_of, sites_in
from tests.boards import event, layout_from, mode, shown
from tests.oracle import agrees, could_be_safe, every_layout, proved_mine_nearby

FIXTURES = Path(__file__).parents[1] / "fixtures"


def fair_game(diagram, *opened):
    layout = layout_from(diagram)
    game = Game(Setup.of(Recipe(layout.grid, layout.mine_count, mode=mode("fair"))), layout)
    for cell in opened:
        game.apply(event(0, "key open", cell))
    return game


def test_fair_mode_spares_a_forced_guess_and_logs_it():
    game = fair_game("*. .. .. .. *.", (0, 2), (0, 0))
    assert shown(game.board) == "1. 11 00 11 .."
    assert [each.act for each in game.record.events].count(Act.LAY) == 2
    game.apply(event(0, "undo", None))
    game.apply(event(0, "key open", (1, 0)))
    assert shown(Game.replayed(game.record).board) == shown(game.board) == ".1 11 00 11 .."


def test_fair_mode_has_no_mercy_for_a_needless_guess_or_a_certain_mine():
    assert fair_game("... *.. ...", (0, 0), (0, 1)).result == "lost"
    assert fair_game("*. .. .. .. **", (0, 2), (0, 4)).result == "lost"


@pytest.mark.parametrize("seed", range(3))
def test_fair_mode_never_lays_a_mine_on_the_marked_start(launch, seed):
    driver = launch(Recipe(Grid(3, 3), 7, mode=mode("fair")), seed=seed)
    driver.click((1, 1))
    driver.keys("ctrl+z")
    driver.lose()
    driver.click((1, 1))
    assert (driver.game.result, len(driver.game.record.layouts)) == ("won", 2)


def test_a_safe_cell_under_a_flag_still_makes_a_guess_needless():
    game = fair_game("*.. ... ... ..*", (1, 0), (2, 0))
    for site in odds.odds_of(game.board.view()).safe:
        game.apply(event(0, "key flag", game.board.grid.cell(site)))
    game.apply(event(0, "key open", (2, 3)))
    assert (game.board.flags > 0, game.result) == (True, "lost")


def test_where_counting_is_cheap_every_layout_is_as_likely():
    board = Board.over(layout_from("*... ..*. *..."))
    board.open(Cell(0, 1))
    view, hit = board.view(), Cell(0, 0)
    drawn = Counter(
        str(
            fair_guesses.spare(
                board.layout, view, [board.grid.site(hit)], Random(seed)
            ).mine_places()
        )
        for seed in range(3600)
    )
    assert len(drawn) == sum(hit not in mines for mines in every_layout(view)) == 36
    assert 60 < min(drawn.values()) <= max(drawn.values()) < 140


def stuck(grid, mines, lucky_guesses, rng):
    """A board played by logic and by luck, up to a forced guess or to its end."""
    board = Board.over(scatter(grid, mines, grid.centre, "safe", rng))
    board.open(grid.centre)
    safe = np.flatnonzero(grid.inside & ~board.layout.mines).tolist()
    for site in rng.sample(safe, min(lucky_guesses, len(safe))):
        board.open(grid.cell(site))
    while not board.finished and (
        safe := sites_in(frontier_of(board.view()).safe) or odds.odds_of(board.view()).safe
    ):
        board.open_sites(safe)
    return board


@pytest.fixture
def no_counting(monkeypatch):
    monkeypatch.setattr(odds, "WORK_LIMIT", -1)


@pytest.mark.parametrize("limit", [odds.WORK_LIMIT, 12, -1])
def test_a_forced_click_or_chord_is_spared_just_when_the_oracle_can_make_it_safe(
    monkeypatch, limit
):
    for module in (odds, fair_guesses):
        monkeypatch.setattr(module, "WORK_LIMIT", limit)
    results = Counter()
    for seed in range(250):
        rng = Random(seed)
        grid = Grid(rng.randint(2, 6), rng.randint(2, 6), rng.choice(["square", "hex"]))
        mines = max(1, int(grid.cell_count * rng.uniform(0.2, 0.75)))
        board = stuck(grid, mines, rng.randint(0, grid.cell_count // 3), rng)
        layout, view = board.layout, board.view()
        for site in [] if board.finished else np.flatnonzero(layout.mines).tolist():
            beside = [near for near in grid.neighbours(site) if view.cells[near] > 8]
            sites = [site, *beside[: rng.choice([0, 0, 1, 2])]]
            kinder = fair_guesses.spare(layout, view, sites, rng)
            assert bool(kinder) == could_be_safe(view, set(map(grid.cell, sites))), seed
            assert not kinder or (agrees(kinder, view) and not kinder.mines[sites].any()), seed
            results[bool(kinder)] += 1
    assert min(results[True], results[False]) > 300


def guess_along_the_frontier(layout, view, count, rng):
    """How many were spared. Each answer is checked by the oracle."""
    edge = {cell for clue in frontier_of(view).clues for cell in clue.cells if layout.mines[cell]}
    spared = 0
    for site in rng.sample(sorted(edge), count):
        if kinder := fair_guesses.spare(layout, view, [site], rng):
            assert agrees(kinder, view)
            assert not kinder.mines[site]
            spared += 1
        else:
            assert proved_mine_nearby(view, layout.grid.cell(site), 6)
    return spared


@pytest.mark.parametrize(("grid", "mines"), [(Grid(40, 40), 640), (Grid(40, 40, "hex"), 800)])
def test_on_a_dense_board_only_a_proved_mine_explodes(no_counting, grid, mines):
    rng = Random(mines)
    board = stuck(grid, mines, 250, rng)
    assert guess_along_the_frontier(board.layout, board.view(), 20, rng) > 10


def test_a_position_that_is_too_tangled_to_count(no_counting):
    layout, view = (
        board_text.read((FIXTURES / f"fair-{name}.txt").read_text())
        for name in ("layout", "position")
    )
    site = layout.grid.site(cell := Cell(10, 23))
    assert odds.odds_of(view).table[site] < 1
    assert proved_mine_nearby(view, cell, 2)
    assert fair_guesses.spare(layout, view, [site], Random(0)) is None
    assert guess_along_the_frontier(layout, view, 25, Random(0)) > 15


def test_the_search_moves_few_mines_and_the_same_ones_for_a_seed(no_counting):
    board = stuck(Grid(40, 40), 640, 250, Random(1))
    layout, view = board.layout, board.view()
    site = int(np.nanargmin(np.where(layout.mines, odds.odds_of(view).table, np.nan)))
    first, second = (fair_guesses.spare(layout, view, [site], Random(5)) for _ in range(2))
    assert first.mine_places() == second.mine_places()
    assert 0 < (first.mines & ~layout.mines).sum() < 30
