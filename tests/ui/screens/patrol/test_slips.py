"""No slip of the hand, and no look elsewhere, costs a run or its score."""

from datetime import UTC, datetime

import pygame
import pytest

from game.patrol.mode import RECIPES, daily_run, new_run
from game.storage import scores
from game.ui.widgets.listing import Listing
from tests.patrol.runs import dealt, state
from tests.sailing import hit_mine, launch_at, pad, sail_leg, wait_for_card

SMALL = (640, 480)


@pytest.fixture
def driver(launch):
    return launch(size=SMALL, motion="off")


def set_sail(driver, run):
    driver.app.games.start(run)
    driver.settle()
    sail_leg(driver, until=lambda: run.score)
    return run


def on_second_leg(driver):
    launch_at(driver, run := dealt(3), 1)
    driver.keys("space", "space")
    sail_leg(driver, until=lambda: run.phase == "sailing")
    return run


def click_twice(driver, control):
    driver.move(position := control.rect.center)
    for _ in range(2):
        driver.down(position)
        driver.up(position)
        driver.wait(0.1)


@pytest.mark.parametrize("offer", range(3))
def test_a_double_click_in_harbour_makes_one_choice_and_opens_no_cell(driver, offer):
    launch_at(driver, run := dealt(offer), 1)
    click_twice(driver, driver.screen.controls[offer])
    assert (len(run.refits), run.phase) == (1, "harbour")
    driver.wait(1)
    click_twice(driver, driver.screen.controls[offer % 2])
    assert (run.leg.number, run.phase) == (2, "ready")


def test_a_double_click_on_resume_opens_no_cell(driver):
    run = set_sail(driver, dealt(3, "calm"))
    driver.keys("p")
    before = state(run)
    click_twice(driver, driver.control("Resume"))
    assert (driver.source.playable, state(run)) == (True, before)


def test_giving_up_a_won_leg_is_asked_about(driver):
    run = on_second_leg(driver)
    pad(driver, "B", "down", "A", "A")
    assert run.running
    driver.choose("Give up", "Give up")
    wait_for_card(driver)
    assert [best.score for best in driver.ask(scores.top_ten, RECIPES["normal"])] == [run.score]


def test_a_held_button_uses_one_crate(driver):
    run = set_sail(driver, dealt(3))
    run.cargo = ("sonar",) * 3
    driver.send(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_LEFTSHOULDER)
    driver.wait(1)
    assert run.cargo == ("sonar",) * 2


def test_the_storm_waits_while_another_window_has_the_focus(driver):
    run = set_sail(driver, dealt(3))
    driver.send(pygame.WINDOWFOCUSLOST)
    driver.wait(120)
    assert (run.hull, driver.session.paused) == (3, True)


def test_a_restart_during_the_sinking_leaves_no_score_unsigned(driver):
    run = set_sail(driver, dealt(3))
    while not run.over:
        hit_mine(driver)
    driver.keys("f2")
    wait_for_card(driver)
    driver.settle()
    driver.keys("f2")
    assert driver.game is not run
    assert [best.initials for best in driver.ask(scores.top_ten, RECIPES["normal"])] == ["AAA"]


def test_a_run_that_is_pushed_aside_is_mentioned(driver):
    launch_at(driver, dealt(3), 1)
    driver.keys("escape", "1")
    assert driver.notice == "Patrol, Normal waits for you on the title screen."


def test_the_records_rank_runs_by_score_and_open_their_replays(driver):
    run = on_second_leg(driver)
    driver.keys("p")
    driver.choose("Give up", "Give up")
    wait_for_card(driver)
    driver.app.go.history(run.setup.recipe)
    driver.wait(0.1)
    driver.settle()
    next(each for each in driver.screen.controls if isinstance(each, Listing)).activate()
    driver.settle()
    assert driver.game is not run
    assert driver.game.setup == run.setup


def test_the_daily_run_cannot_be_rehearsed_by_its_seed(driver):
    daily = daily_run(datetime.now(UTC).date())
    set_sail(driver, new_run("calm", daily.setup.seed))
    driver.app.games.start(daily)
    driver.settle()
    assert (driver.game.setup.seed, driver.game.sets_score) == (daily.setup.seed, False)
