"""The first input on a new screen."""

import pygame
import pytest

from game.play.recipe import PRESETS
from tests.boards import mode
from tests.driver import MIDDLE

SMALL = "*.... ..... ...*. ....."


def click_again(driver, place, after):
    driver.wait(after)
    for send in (driver.move, driver.down, driver.up):
        send((place[0] + 2, place[1] - 1))


@pytest.mark.parametrize(("gap", "opens"), [(0, False), (0.25, False), (0.5, True)])
def test_a_double_click_on_a_card_opens_no_cell(launch, gap, opens):
    driver = launch()
    driver.choose("Classic game", "Expert")
    click_again(driver, driver.app.devices.pointer, gap)
    assert (driver.game.setup.title, driver.game.running) == ("Expert", opens)


def test_a_double_click_never_goes_two_screens_deep(launch):
    driver = launch(SMALL)
    driver.choose("Menu", "Settings")
    page = driver.screen
    click_again(driver, driver.app.devices.pointer, 0.1)
    assert (driver.screen, driver.settings) == (page, launch().settings)


def test_a_restart_by_key_takes_a_click_in_the_same_place_at_once(launch):
    driver = launch(PRESETS["expert"])
    for _ in range(3):
        driver.click((15, 8))
        assert driver.game.running
        driver.keys("f2")
    assert driver.source.cursor is None


@pytest.mark.parametrize("keys", [["3"], ["escape", "3"], ["f2"]])
def test_on_a_board_reached_by_keys_the_first_space_opens(launch, keys):
    driver = launch(PRESETS["expert"])
    driver.keys(*keys, "space")
    assert driver.game.running


def test_a_result_reached_by_gamepad_is_one_press_from_the_next_board(launch):
    driver = launch("... ... ...")
    driver.keys("left", "space")
    assert driver.game.result == "won"
    driver.send(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_A, instance_id=0)
    assert (driver.game.started_ms, driver.source.cursor) == (None, (1, 1))


@pytest.mark.parametrize("left_chords", [True, False])
def test_a_left_press_on_a_number_previews_its_chord_only_if_it_would_chord(launch, left_chords):
    driver = launch(SMALL)
    driver.change_settings(left_chords=left_chords)
    driver.keys("escape", "escape")
    driver.click((1, 0))
    driver.down(driver.at((1, 0)), MIDDLE)
    as_a_chord = driver.game.sunken()
    driver.up(driver.at((1, 0)), MIDDLE)
    driver.down(driver.at((1, 0)))
    assert (len(as_a_chord), driver.game.sunken()) == (5, as_a_chord * left_chords)


def test_new_game_opens_on_the_voyage_that_is_under_way(launch):
    driver = launch(PRESETS["beginner"].in_mode(mode("voyage"), "easy"))
    driver.choose("Menu", "Classic game")
    assert driver.control("Voyage").chosen
