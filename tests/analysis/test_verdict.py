"""A loss's line and a review's marks speak of the move that was made."""

import pytest

from game.analysis.review import explain_mark, review
from game.analysis.verdict import Moment, judge_loss
from game.play.recipe import PRESETS
from game.play.timeline import Timeline
from game.rules.grid import Cell, Grid
from game.rules.layout import Layout
from tests.boards import event, game_on
from tests.driver import MIDDLE, RIGHT

ACTS = {
    "open": ["left down", "left up"],
    "flag": ["right down", "right up"],
    "chord": ["middle down", "middle up"],
    "undo": ["undo"],
}


def played(layout, moves):
    game = game_on(layout)
    for move, *cell in moves:
        for act in ACTS[move]:
            game.apply(event(0, act, cell))
    return game


def explained(game):
    timeline, found = Timeline(game.record), []
    for mark in review(game.record):
        timeline.seek(mark.place)
        moment = Moment.of(timeline.game, timeline.game.patch(mark.cell), mark.cell)
        found.append((mark, explain_mark(mark, moment)))
    return found


def test_a_chord_is_judged_as_a_whole_and_its_wrong_flag_is_ringed(launch):
    driver = launch("*.. ... ...")
    driver.click((1, 1))
    driver.click((1, 0), RIGHT)
    driver.click((1, 1), MIDDLE)
    for screens in ([], ["Review", "< Mark"]):
        driver.choose(*screens)
        assert "12.5% safe" in driver.words()
        assert "at 1,0" in driver.words()
        assert "Bad luck" not in driver.words()
        assert driver.screen.stage.outlines == [(Cell(1, 0), "fire")]


def test_the_number_that_proved_the_mine_is_lit_after_the_loss_and_in_the_review(launch):
    driver = launch(PRESETS["beginner"], seed=3)
    driver.click((4, 4))
    driver.click((5, 0))
    for screens, colour in (([], "fire"), (["Review", "< Mark"], "bad")):
        driver.choose(*screens)
        assert "This 1 touches only one covered cell, so that is its mine." in driver.words()
        assert driver.screen.stage.outlines == [(Cell(4, 0), "accent"), (Cell(5, 0), colour)]


def test_a_chord_on_a_forced_even_chance_is_bad_luck():
    game = played("*. .. .. ..", [("open", 0, 3), ("flag", 1, 0), ("chord", 0, 1)])
    assert judge_loss(Moment.of_loss(game)).line == (
        "Bad luck: a guess was forced, and the ringed flag at 1,0 was wrong. "
        "The chord as a whole was 50% safe."
    )


def test_a_wrong_flag_is_explained_by_its_own_cell():
    game = played("*.. ... *.. ...", [("open", 2, 0), ("flag", 0, 1), ("flag", 0, 3)])
    flags = [why for mark, why in explained(game) if mark.kind == "wrong flag"]
    assert [why.safe for why in flags] == [[(0, 1)], [(0, 3)]]


def test_after_a_loss_a_safe_cell_under_a_flag_is_ringed_and_not_ticked():
    flags = [("flag", *cell) for cell in ((0, 2), (1, 2), (2, 2), (2, 0), (2, 1))]
    game = played("... *.. ...", [("open", 0, 0), *flags, ("open", 0, 1)])
    verdict = judge_loss(Moment.of_loss(game))
    assert "under the ringed flag" in verdict.line
    assert (verdict.ringed, verdict.safe) == ([(0, 2)], ())


def test_a_game_lost_by_its_first_click_is_not_flawless():
    [(mark, _)] = explained(played("*. ..", [("open", 0, 0)]))
    assert mark.words == "A forced guess, 75% safe."


@pytest.mark.parametrize("tiling", ["square", "hex"])
def test_on_a_vast_board_the_marks_fall_on_the_right_cells_and_odds_are_estimates(tiling):
    layout = Layout.of(Grid(400, 400, tiling), [Cell(301, 301), Cell(0, 0), Cell(1, 1)])
    game = played(layout, [("open", 300, 301), ("flag", 299, 301), ("chord", 300, 301)])
    verdict = judge_loss(Moment.of_loss(game))
    assert f"about {'12.5' if tiling == 'square' else '16.7'}% safe" in verdict.line
    assert verdict.ringed == explained(game)[-1][1].ringed == [(299, 301)]

    layout = Layout.of(layout.grid, [Cell(301, 301), Cell(1, 0), Cell(0, 1), Cell(1, 1)])
    game = played(layout, [("open", 200, 200), ("open", 301, 301)])
    [(x, y)] = judge_loss(Moment.of_loss(game)).lit
    assert max(abs(x - 301), abs(y - 301)) == 1
    assert explained(game)[-1][1].lit == [(x, y)]


def test_a_loss_on_a_proved_mine_names_its_pattern():
    game = played(".**. .... ....", [("open", 0, 2), ("open", 2, 0)])
    verdict = judge_loss(Moment.of_loss(game))
    assert (verdict.pattern, set(verdict.lit)) == ("1-2-2-1", {(0, 1), (1, 1)})


@pytest.mark.parametrize("moves", [[("open", 0, 1)], [("flag", 1, 1), ("chord", 0, 2)]])
def test_a_needless_guess_lights_the_numbers_that_proved_a_safe_cell(moves):
    game = played("..*. *..* ...* ....", [("open", 0, 3), *moves])
    verdict = judge_loss(Moment.of_loss(game))
    assert verdict.line.endswith("The lit numbers show that the ticked cell was safe.")
    assert (verdict.safe, verdict.pattern) == ([(2, 1)], "1-1")
    assert set(verdict.lit) == {(0, 2), (1, 2)}


def test_bad_luck_has_no_pattern_to_practise():
    verdict = judge_loss(Moment.of_loss(played("*. .. .. ..", [("open", 0, 3), ("open", 0, 0)])))
    assert (verdict.line[:8], verdict.pattern) == ("Bad luck", "")
