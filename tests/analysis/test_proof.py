"""What a verdict lights and quotes is checked against every way to lay the mines."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from game.analysis.verdict import Moment, judge_loss
from game.rules.grid import Grid
from game.rules.layout import Layout
from game.rules.view import FLAG
from game.solver import proof
from game.solver.grading import grade_move
from tests.analysis.test_verdict import ACTS, explained
from tests.boards import cells_of, event, game_on, naive_neighbours
from tests.oracle import every_layout
from tests.solver.test_unavoidable import never_avoided, pocket_of


def make(game, move, cell):
    for act in ACTS[move]:
        game.apply(event(0, act, cell))


def careless_losses(tiling, games):
    """Each loss is undone and play goes on, so most of them come after an undo."""
    for seed in range(games):
        rng, grid = Random(seed), Grid(5, 4, tiling)
        cells = cells_of(grid)
        mines = rng.sample(cells, rng.randint(3, 4))
        game = game_on(Layout.of(grid, mines))
        for cell in rng.sample([cell for cell in cells if cell not in mines], 4):
            make(game, "open", cell)
        for _ in range(30):
            move, cell = rng.choice(["open", "flag", "chord", "chord"]), rng.choice(cells)
            if move == "chord" and game.board.is_open(cell):
                near = sorted(c for c in naive_neighbours(grid, cell) if not game.board.is_open(c))
                trusted = rng.sample(near, game.board.shows(cell))
                for other in near:
                    if (game.board.shows(other) == FLAG) != (other in trusted):
                        make(game, "flag", other)
            if not game.over:
                make(game, move, cell)
            if game.result == "lost":
                yield game
                make(game, "undo", cell)


def is_about_the_mine(verdict):
    """After a needless guess, the lit numbers prove a safe cell instead."""
    return verdict.lit and not verdict.safe and "ringed flag was safe" not in verdict.line


def fillings(view, lit):
    """Every set of mines beside the lit numbers that meets them, whatever else the board shows."""
    shown = {cell: view.cells[view.grid.site(cell)] for cell in cells_of(view.grid)}
    near = {cell: {c for c in naive_neighbours(view.grid, cell) if shown[c] > 8} for cell in lit}
    covered = sorted(set().union(*near.values()))
    for choice in product((0, 1), repeat=len(covered)):
        mines = {cell for cell, mined in zip(covered, choice, strict=True) if mined}
        if all(len(near[cell] & mines) == shown[cell] for cell in lit):
            yield mines


@pytest.mark.parametrize("tiling", ["square", "hex"])
def test_the_lit_numbers_prove_the_mine_and_the_risk_is_the_share_of_layouts(tiling):
    seen = Counter()
    for game in careless_losses(tiling, 300):
        moment = Moment.of_loss(game)
        view, opened = moment.before.view, set(map(moment.before.cell, moment.opens))
        layouts, verdict = every_layout(view), judge_loss(moment)
        risk = sum(bool(mines & opened) for mines in layouts) / len(layouts)
        grading = grade_move(moment.before, moment.opens)
        near = {cell: naive_neighbours(view.grid, cell) for cell in cells_of(view.grid)}
        assert grading.risk == pytest.approx(risk)
        if moment.on_number:
            assert verdict.ringed
            for cell in verdict.ringed:
                assert game.board.shows(cell) == FLAG
                assert cell not in game.board.layout.mine_places()
        if risk < 1:
            had_safe_cell = len(set().union(*layouts)) < (view.cells > 9).sum()
            was_needless = had_safe_cell and not all(
                (pocket := pocket_of(view, cell)) and never_avoided(near, layouts, cell, pocket)
                for cell in opened & set().union(*layouts)
            )
            assert bool(verdict.pattern) == was_needless == grading.was_needless
            seen["early guess"] += had_safe_cell and not was_needless
            if "The lit" in verdict.line:
                assert not any(verdict.safe[0] in mines for mines in fillings(view, verdict.lit))
                seen["needless guess"] += 1
            assert not any(mines & set(verdict.safe) for mines in layouts)
            seen["guessed chord"] += moment.on_number
        elif "mine total" in verdict.line:
            everything = [
                cell for cell in cells_of(view.grid) if view.cells[view.grid.site(cell)] < 9
            ]
            assert not all(mines & opened for mines in fillings(view, everything))
        else:
            assert all(mines & opened for mines in fillings(view, verdict.lit))
            for idle in verdict.lit:
                others = set(verdict.lit) - {idle}
                assert not all(mines & opened for mines in fillings(view, others))
            seen["doomed chord" if moment.on_number else min(len(verdict.lit), 3)] += 1
    assert all(seen[kind] for kind in (1, 2, 3, "doomed chord", "guessed chord")), seen
    assert seen["needless guess"]
    assert seen["early guess"]


@pytest.mark.parametrize("tiling", ["square", "hex"])
def test_a_review_shows_the_same_proof_as_the_loss(tiling):
    for game in careless_losses(tiling, 12):
        verdict, (mark, why) = judge_loss(Moment.of_loss(game)), explained(game)[-1]
        assert mark.cell == game.pointer.cell
        assert mark.cell in [*why.ringed, *why.mines] or why.ringed == verdict.ringed
        if is_about_the_mine(verdict):
            assert why.lit == verdict.lit


def test_a_proof_that_runs_out_of_work_still_lights_enough(monkeypatch):
    monkeypatch.setattr(proof, "_WORK", 25)
    proofs = 0
    for game in careless_losses("square", 40):
        moment = Moment.of_loss(game)
        verdict, opened = judge_loss(moment), set(map(moment.before.cell, moment.opens))
        if is_about_the_mine(verdict) and "mine total" not in verdict.line:
            assert all(mines & opened for mines in fillings(moment.before.view, verdict.lit))
            proofs += 1
    assert proofs
