"""A loss's line and a review's marks understand rocks, fog and landmarks."""

from random import Random

import pytest

from game.analysis.skill import evidence_in
from game.analysis.steps import read_steps
from game.analysis.summary import summarise
from game.analysis.verdict import Moment, judge_loss
from game.play.game import Game
from game.rules.grid import Grid
from tests import oracle
from tests.analysis.test_verdict import explained, played
from tests.boards import cells_of, event, game_on, shown
from tests.seas import random_sea, sea_from

BEAM_AND_ONE = ">*...#*. #S######"


def verdict_on(diagram, moves):
    return judge_loss(Moment.of_loss(played(sea_from(diagram), moves)))


def test_a_mine_that_a_landmark_gave_away_is_a_mistake():
    verdict = verdict_on(">**#S#*.", [("open", 4, 0), ("open", 1, 0)])
    assert verdict.line.startswith("A mistake. The beam needs 2 mines, and only 2 cells")
    assert verdict.lit == [(0, 0)]


def test_a_guess_was_needless_if_a_landmark_and_a_number_proved_a_cell():
    verdict = verdict_on(BEAM_AND_ONE, [("open", 1, 1), ("open", 1, 0)])
    assert verdict.line.endswith(
        "no need to guess. The lit clues show that the ticked cell was safe."
    )
    assert (set(verdict.lit), verdict.safe, verdict.pattern) == (
        {(0, 0), (1, 1)},
        [(3, 0)],
        "landmarks",
    )


def test_a_chord_on_a_landmark_blames_the_wrong_flag_far_along_its_beam():
    verdict = verdict_on(BEAM_AND_ONE, [("open", 1, 1), ("flag", 4, 0), ("chord", 0, 0)])
    assert "ringed at 4,0. The lit number shows that the chord had" in verdict.line
    assert (verdict.ringed, verdict.lit) == ([(4, 0)], [(1, 1)])


def test_a_wasted_click_on_a_feature_is_counted_and_not_marked():
    layout = sea_from(">*...#*. #S######", fog=[(3, 0)])
    moves = [("open", 1, 1), ("open", 5, 0), ("flag", 0, 0), ("chord", 0, 0), ("open", 3, 0)]
    game = played(layout, [*moves, ("chord", 3, 0)])
    assert (explained(game), game.clicks.total() - summarise(game).effective) == ([], 4)


@pytest.mark.parametrize("tiling", ["square", "hex"])
def test_random_play_is_judged_as_every_layout_says(tiling):
    grid, kinds = Grid(5, 4, tiling), set()
    for seed in range(25):
        game, rng, risks = game_on(layout := random_sea(grid, 4, seed)), Random(seed), []
        game.apply(event(0, "key open", layout.start))
        while not game.over:
            cell = rng.choice([c for c in cells_of(grid) if game.board.opened_by_click(c)])
            layouts = oracle.every_layout(game.board.view())
            risks.append(sum(cell in mines for mines in layouts) / len(layouts))
            game.apply(event(0, "key open", cell))
        marks = [mark for mark, _ in explained(game)]
        assert [mark.kind == "mistake" for mark in marks] == [r == 1 for r in risks if r]
        kinds |= {mark.kind for mark in marks}
        if game.result == "lost":
            verdict = judge_loss(Moment.of_loss(game))
            assert verdict.line.startswith("A mistake") == (marks[-1].kind != "forced guess")
            assert not any(cell in mines for cell in verdict.safe for mines in layouts)
        assert len(read_steps(game.record)) == len(risks)
        assert not evidence_in(game.record).patterns
        assert shown(Game.replayed(game.record).board) == shown(game.board)
    assert kinds == {"mistake", "needless guess", "forced guess"}
