"""Pages rise into place and highlights move, but input never waits and all comes to rest."""

import pytest

from game.play.recipe import PRESETS


def on_the_settings(launch, motion):
    driver = launch(motion=motion)
    driver.app.go.settings()
    driver.settle()
    return driver


def frames(driver, count=5):
    seen = [driver.pixels()]
    for _ in range(count):
        driver.wait(0.03)
        seen.append(driver.pixels())
    return len(set(seen))


@pytest.mark.parametrize(("motion", "moves"), [("full", True), ("reduced", True), ("off", False)])
def test_the_motion_setting_governs_a_page_and_its_focus(launch, motion, moves):
    driver = on_the_settings(launch, motion)
    assert (frames(driver) > 3) == moves
    driver.wait(1)
    before = driver.pixels()
    driver.move(driver.control("Back").rect.center)
    assert driver.pixels() != before
    assert (frames(driver) > 3) == moves


def test_a_page_takes_a_click_while_it_rises(launch):
    driver = on_the_settings(launch, "full")
    driver.choose("Question marks")
    assert (driver.now < 0.01, driver.settings.question_marks) == (True, True)


@pytest.mark.parametrize("page", ["new_game", "settings", "help"])
def test_what_has_moved_leaves_no_trace_and_then_sleeps(launch, page):
    driver = launch()
    getattr(driver.app.go, page)()
    for control in driver.screen.controls[::-1]:
        driver.move(control.rect.center)
        driver.wait(0.05)
    driver.wait(1)
    rested, turns = driver.pixels(), driver.turns
    driver.screen.repaint()
    driver.wait(0.5)
    assert driver.pixels() == rested
    assert driver.turns - turns < 5


def test_a_new_game_is_whole_in_its_first_frame(launch):
    driver = launch(PRESETS["beginner"])
    driver.app.go.new_game()
    driver.choose("Expert")
    assert driver.game.board.mines == 99
    assert frames(driver) == 1
