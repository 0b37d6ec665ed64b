"""What a wrong answer lights and marks is checked by the oracle."""

from random import Random

import pytest

from game.drills.attempt import Attempt
from game.drills.feedback import feedback
from game.drills.kinds import DRILLS
from game.drills.maker import make
from game.drills.mistakes import mistakes_in
from game.drills.position import GRID
from game.play.game import Game
from game.play.recipe import PRESETS
from game.play.record import Setup
from game.rules.view import COVERED
from game.solver.odds import odds_of
from tests import oracle
from tests.boards import event, mode
from tests.drills.test_maker import rules_of


def check_every_wrong_move(position):
    rules, attempt, slips = rules_of(position), Attempt(mode("drills")), 0
    for cell in set().union(*(covered for covered, _need in rules.values())):
        for act, chance in (("key open", 0), ("key flag", 1)):
            attempt.pose(position)
            attempt.apply(event(0, act, cell))
            is_proved = position.odds.table[GRID.site(cell)] == chance
            assert (attempt.result == "lost") != is_proved
            if is_proved:
                continue
            slips, verdict = slips + 1, feedback(attempt)
            lit = [rules[number] for number in verdict.lit if number in rules]
            # A round without flags puts a pennant on each plain mine that its reason leans on.
            lit += [({m}, 1) for m in verdict.mines if GRID.site(m) in position.unflagged]
            assert cell in [*verdict.ringed, *verdict.safe]
            assert not any(position.layout.mines[GRID.site(safe)] for safe in verdict.safe)
            assert all(position.layout.mines[GRID.site(mine)] for mine in verdict.mines)
            if "mine total" not in verdict.line:
                for cells, false in ((verdict.safe, 1), (verdict.mines, 0)):
                    assert not any(oracle._can_be_met(lit, {c: false}, 0, 99) for c in cells)
    assert slips


@pytest.mark.parametrize("name", DRILLS)
def test_the_lit_numbers_prove_the_marked_cells(name):
    rng = Random(3)
    for _ in range(3):
        check_every_wrong_move(make(DRILLS[name], rng))


@pytest.mark.parametrize("rules", ["classic", "fair"])
def test_a_mistake_is_cut_out_as_a_true_board_that_still_proves_it(rules):
    found = []
    for seed in range(12):
        game, rng = Game(Setup.of(PRESETS["intermediate"].in_mode(mode(rules)), seed)), Random(seed)
        game.apply(event(0, "key open", (8, 8)))
        for n in range(1, 99):
            grid, odds = game.board.grid, odds_of(game.board.view())
            mines = [site for cells, chance in odds.boxes if chance == 1 for site in cells]
            if game.over or not (sites := mines or odds.safe):
                break
            game.apply(event(100 * n, "key open", grid.cell(rng.choice(sites))))
        found += [position for _ms, position in mistakes_in(game.record)]
    assert len(found) >= 4
    for position in found:
        assert oracle.agrees(position.layout, position.view)
        assert all(position.cells[site] == COVERED for site in position.wanted)
        assert all(position.odds.table[s] == position.layout.mines[s] for s in position.wanted)
        check_every_wrong_move(position)


def test_after_a_guess_every_safe_cell_of_the_pattern_is_ticked():
    attempt, position = Attempt(mode("drills")), make(DRILLS["holes"], Random(3))
    attempt.pose(position)
    doubtful = next(site for site in range(GRID.size) if 0 < position.odds.table[site] < 1)
    attempt.apply(event(0, "key open", GRID.cell(doubtful)))
    assert (set(map(GRID.site, feedback(attempt).safe)), len(position.wanted)) == (
        position.wanted,
        3,
    )
