import pygame
import pytest

from tests.boards import shown
from tests.driver import LEFT, RIGHT

SMALL = "*.... ..... ...*. ....."


def test_the_clock_stops_while_minimised(launch):
    driver = launch(SMALL)
    driver.wait(9)
    driver.click((1, 0))
    driver.wait(5)
    driver.send(pygame.WINDOWMINIMIZED)
    driver.wait(60)
    driver.send(pygame.WINDOWRESTORED)
    assert (driver.source.time_ms(driver.now), driver.session.paused) == (5000, True)


@pytest.mark.parametrize("away", [["f1", "escape"], ["escape", "escape"]])
def test_a_visit_to_another_screen_leaves_the_pause_as_it_was(launch, away):
    driver = launch(SMALL)
    driver.click((1, 0))
    driver.keys(*away)
    assert not driver.session.paused
    driver.keys("p", *away)
    assert driver.session.paused
    driver.keys("escape")
    driver.choose("Continue")
    assert not driver.session.paused


def test_a_paused_board_shows_nothing_and_takes_no_click(launch):
    pictures = set()
    for first in ((1, 0), (0, 3)):
        driver = launch(SMALL)
        driver.click(first)
        driver.keys("p")
        before = shown(driver.game.board)
        for button in (LEFT, RIGHT):
            driver.click((0, 0), button)
        assert shown(driver.game.board) == before
        pictures.add(driver.pixels(driver.screen.stage.camera.view))
    assert len(pictures) == 1


def test_pausing_does_not_revive_a_lost_game(launch):
    driver = launch(SMALL)
    driver.click((1, 0))
    driver.wait(2)
    driver.lose()
    driver.keys("p", "p")
    driver.wait(3)
    driver.click((0, 3))
    assert (driver.game.result, driver.source.time_ms(driver.now)) == ("lost", 2000)
    assert driver.game.board.opened == 1


def test_a_running_clock_wakes_the_loop_only_for_its_digits_and_autosave(launch):
    driver = launch(SMALL)
    driver.click((1, 0))
    driver.wait(3)
    before = driver.turns
    driver.wait(10)
    assert 10 <= driver.turns - before <= 45
