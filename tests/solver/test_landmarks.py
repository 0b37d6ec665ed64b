from collections import Counter
from math import comb
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from game.deal.fair_guesses import spare
from game.rules.board import Board
from game.rules.grid import Cell, Grid
from game.rules.view import FLAG, OUTSIDE
from game.solver import odds as odds_module
from game.solver.bot import MoveChooser
from game.solver.certainty import proves
from game.solver.frontier import ImpossibleError
from game.solver.grading import grade_move
from game.solver.hint import Step, hint_for, quickest_hint
from game.solver.naming import LANDMARKS, simplest_proof
from game.solver.odds import odds_of, weigh
from game.solver.patch import Patch
from game.solver.proof import proof_of
from tests import oracle
from tests.seas import begun, random_sea, sea_from

TILINGS = pytest.mark.parametrize("tiling", ["square", "hex"])


def positions(tiling, seeds):
    """Small positions with every feature and a stray flag, each with its layouts and its odds."""
    grid = Grid(5, 4, tiling)
    for seed in range(seeds):
        board, rng = begun(random_sea(grid, 3 + seed % 3, seed)), Random(seed)
        while not board.cleared:
            covered = np.flatnonzero(board.cells > OUTSIDE).tolist()
            view = board.view()
            view.cells[rng.choice(covered)] = FLAG
            layouts = oracle.every_layout(view)
            chances = {s: sum(grid.cell(s) in m for m in layouts) / len(layouts) for s in covered}
            yield board.layout, view, layouts, chances
            board.open_sites(rng.sample([s for s in covered if not board.layout.mines[s]], 1))


def is_proved(view, hint, flags):
    cell = view.grid.cell
    clues, mines = list(map(cell, hint.clues)), list(map(cell, [*flags, *hint.leans_on]))
    return all(
        oracle.clues_prove(view, clues, mines, cell(s), hint.kind == "mine") for s in hint.sites
    )


@TILINGS
def test_odds_proofs_names_and_risks_agree_with_every_layout(tiling):
    names = set()
    for _, view, layouts, chances in positions(tiling, 12):
        odds = odds_of(view)
        assert odds.table[list(chances)] == pytest.approx(list(chances.values()))
        for site, chance in chances.items():
            assert proves(view, [site]) == (chance == 0)
            assert proves(view, [site], "mine") == (chance == 1)
            named = simplest_proof(view, site, odds)
            assert (named and named.is_mine) == {0: False, 1: True}.get(chance)
            if named:
                names.add(named.pattern)
                proof = proof_of(view, odds, site)
                assert site in proof.sites
                assert (proof.step is Step.TOTAL) == (named.pattern == "the mine total")
                assert proof.step is Step.TOTAL or is_proved(view, proof, [])
        both = list(chances)[:2]
        hits = sum(any(view.grid.cell(site) in mines for site in both) for mines in layouts)
        before = Patch(view.grid, view.cells, view.mines, Cell(0, 0), (), view.features)
        assert grade_move(before, both).risk == pytest.approx(hits / len(layouts))
    assert {LANDMARKS, "chains", "the mine total"} <= names


@TILINGS
def test_a_proof_is_exact_even_when_the_layouts_are_too_many_to_count(tiling, monkeypatch):
    monkeypatch.setattr(odds_module, "WORK_LIMIT", 0)
    for _, view, _, chances in positions(tiling, 5):
        for site, chance in chances.items():
            assert (proves(view, [site]), proves(view, [site], "mine")) == (
                chance == 0,
                chance == 1,
            )


@TILINGS
def test_a_spared_guess_keeps_every_count(tiling):
    spared = 0
    for seed in range(20):
        board = begun(layout := random_sea(Grid(7, 6, tiling), 12, seed))
        if other := spare(layout, board.view(), [int(layout.mines.argmax())], Random(1)):
            spared += 1
            assert oracle.agrees(other, board.view())
            assert other.features.landmarks == layout.features.landmarks
    assert spared


@TILINGS
def test_hints_alone_play_the_board_and_each_follows_from_the_clues_that_it_lights(tiling):
    grid, steps = Grid(7, 6, tiling), Counter()
    for seed in range(7):
        board = begun(random_sea(grid, 9, seed))
        board.toggle_flag(grid.cell(Random(seed).choice(np.flatnonzero(board.cells > OUTSIDE))))
        while not board.finished:
            view = board.view()
            hint = hint_for(view, odds := odds_of(view))
            assert quickest_hint(view, weigh, 0) == hint
            steps[hint.step, any(site in view.landmarks for site in hint.clues)] += 1
            flags = np.flatnonzero((view.cells == FLAG) & (odds.table == 1))
            for each in (hint, hint_for(view, odds, safe_only=True)):
                assert each.step >= Step.TOTAL or is_proved(view, each, flags)
                assert each.kind != "guess" or not odds.safe
            for cell in map(grid.cell, hint.sites):
                if hint.kind == "mine" or board.shows(cell) == FLAG:
                    board.toggle_flag(cell)
                if hint.kind != "mine":
                    board.open(cell)
        assert board.cleared or hint.kind == "guess"
    assert all(steps[step, True] for step in (Step.SINGLE, Step.PAIR, Step.CHAIN))


@TILINGS
def test_the_bot_clears_every_board_that_falls_to_logic(tiling):
    fell = 0
    for seed in range(25):
        board, bot = begun(layout := random_sea(Grid(6, 5, tiling), 5, seed)), MoveChooser()
        while not board.finished:
            board.open_sites(bot.choose(board.view()))
        if oracle.joins_to_clear(layout) is not None:
            fell += 1
            assert board.cleared
    assert fell > 3


def test_a_long_beam_is_counted_exactly():
    board = begun(sea_from(f">{'*.' * 35}#S {'#' * 73}"))
    odds = odds_of(board.view())
    assert np.exp(odds.census.log_count) == pytest.approx(comb(70, 35))
    assert odds.table[board.grid.site(Cell(9, 0))] == 0.5


def test_a_count_that_cannot_be_met_is_refused():
    view = begun(sea_from(">*.#S")).view()
    marks = (replace(view.features.landmarks[0], count=3),)
    with pytest.raises(ImpossibleError, match="at 0,0"):
        odds_of(replace(view, features=replace(view.features, landmarks=marks)))


@pytest.mark.parametrize(
    ("diagram", "words"),
    [
        (">..#S#*.", "The beam counts no mine, so the marked cells are safe."),
        ("B**#S#*.", "The buoy needs 2 mines, and only 2 cells are left for them."),
        (">*...#*. #S######", "The beam has one mine left, which must be next to this 1, so"),
        (
            ">*.#*. ##S.## ######",
            "The beam has to share one mine with this 1, which needs",
        ),
        (">*..*...#*. #S##o######", "The beam has 2 mines left, all next to the lit numbers"),
    ],
)
def test_hints_name_the_landmark(diagram, words):
    view = begun(sea_from(diagram)).view()
    assert words in hint_for(view, odds_of(view)).reason


def test_a_flag_that_a_landmark_disproves_is_wrong():
    board = Board.over(sea_from(">..#S#*."))
    board.toggle_flag(Cell(1, 0))
    assert quickest_hint(board.view(), weigh, 0).reason.startswith("This flag is wrong: the beam")
