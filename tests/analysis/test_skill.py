import pytest

from game.analysis.skill import evidence_in
from tests.boards import event, game_on


def test_a_forced_guess_is_no_fault_and_a_needless_one_is():
    def risk(diagram, *cells):
        game = game_on(diagram)
        for cell in cells:
            game.apply(event(1000, "key open", cell))
        assert game.result == "lost"
        return sum(practice.risk for practice in evidence_in(game.record).patterns.values())

    assert risk("*. .. .. ..", (0, 3), (0, 0)) == 0
    assert risk("... *.. ...", (0, 0), (0, 1)) == pytest.approx(1 / 3)
