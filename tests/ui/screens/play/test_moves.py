"""A move whose layout is slow to come, in the window."""

import threading

import pygame
import pytest

from game.deal import fair_guesses
from game.play.game import Game
from game.play.mouse import Hold
from game.play.recipe import PRESETS, Recipe
from game.play.record import Setup
from game.rules.grid import Grid
from tests.boards import layout_from, mode, shown
from tests.driver import RIGHT

BEFORE, SPARED = ".. 11 00 11 ..", "1. 11 00 11 .."


@pytest.fixture
def slow(launch, monkeypatch):
    """A fair game one second old, whose searches end only when `finish` is called."""
    go = threading.Event()
    held = staticmethod(lambda *arguments: go.wait() and fair_guesses.spare(*arguments))
    monkeypatch.setattr(type(mode("fair")), "spare", held)

    def begin(diagram="*. .. .. .. *."):
        layout = layout_from(diagram)
        setup = Setup.of(Recipe(layout.grid, layout.mine_count, mode=mode("fair")))
        driver = launch(game=Game(setup, layout))
        driver.click((0, 2))
        driver.wait(1)
        driver.waits_for_jobs = False

        def finish():
            go.set()
            driver.waits_for_jobs = True
            driver.wait(1e-9)

        return driver, finish

    yield begin
    go.set()


def test_the_clock_stands_and_other_input_is_ignored_until_the_guess_lands(slow):
    driver, finish = slow()
    game = driver.game
    driver.click((0, 0))
    driver.wait(5)
    assert "Weighing your guess" in driver.words()
    driver.click((0, 0), RIGHT)
    driver.click((1, 4))
    driver.keys("ctrl+z", "h", "o", "p", "p")
    driver.down(driver.at((0, 4)))
    driver.wait(5)
    assert (shown(game.board), "assisted" in driver.words()) == (BEFORE, False)
    finish()
    driver.up(driver.at((0, 4)))
    driver.wait(1)
    assert (shown(game.board), game.hold, game.assisted) == (SPARED, Hold.IDLE, False)
    assert driver.source.time_ms(driver.now) == 2000
    assert "Weighing" not in driver.words()
    again = Game.replayed(game.record)
    assert (shown(again.board), again.clicks, again.assisted) == (SPARED, game.clicks, False)


def test_a_chord_that_waits_leaves_no_button_down(slow):
    driver, finish = slow()
    driver.click((1, 0), RIGHT)
    at = driver.at((0, 1))
    driver.down(at)
    driver.down(at, RIGHT)
    driver.up(at)
    driver.up(at, RIGHT)
    finish()
    assert (shown(driver.game.board), driver.game.hold) == ("1F 11 00 11 ..", Hold.IDLE)


@pytest.mark.parametrize("key", ["p", "escape"])
@pytest.mark.parametrize(
    ("diagram", "result"), [("*. .. .. .. *.", "unfinished"), ("** .. .. .. *.", "lost")]
)
def test_a_pause_does_not_take_the_guess_back(slow, key, diagram, result):
    driver, finish = slow(diagram)
    game = driver.game
    driver.click((0, 0))
    driver.keys(key)
    finish()
    driver.wait(5)
    driver.keys(key)
    assert (game.result, game.assisted, game.hold) == (result, False, Hold.IDLE)
    assert (driver.session.paused, driver.source.time_ms(driver.now)) == (False, 1000)
    assert game.over or shown(game.board) == SPARED


def test_a_game_that_is_put_aside_during_the_wait_is_assisted(slow):
    driver, finish = slow()
    driver.click((0, 0))
    driver.keys("f2")
    finish()
    driver.keys("ctrl+z")
    game = driver.game
    assert (shown(game.board), game.assisted, game.hold) == (BEFORE, True, Hold.IDLE)
    driver.click((0, 0))
    assert (shown(game.board), game.assisted) == (SPARED, True)


@pytest.mark.parametrize("lands", [False, True])
def test_only_quitting_before_the_guess_lands_leaves_the_game_assisted(slow, launch, lands):
    driver, finish = slow()
    driver.click((0, 0))
    driver.wait(2)
    if lands:
        finish()
    driver.send(pygame.QUIT)
    driver.close()
    game = launch().game
    assert (shown(game.board), game.assisted) == ((SPARED, False) if lands else (BEFORE, True))


def test_a_game_that_is_put_aside_during_the_wait_is_assisted_in_the_history_too(slow):
    driver, finish = slow()
    uid = driver.game.record.id
    driver.click((0, 0))
    driver.keys("f2", "1")
    driver.click((4, 4))
    driver.wait(1)
    finish()
    driver.waits_for_jobs = False
    driver.app.games.resume(uid)
    driver.app.games.looking.deliver(20)
    driver.wait(1)
    assert (shown(driver.game.board), driver.game.assisted) == (BEFORE, True)


def test_leaving_a_deal_before_its_page_shows_cancels_it(launch, monkeypatch):
    go, real = threading.Event(), Setup.deal
    monkeypatch.setattr(Setup, "deal", lambda *arguments: go.wait() and real(*arguments))
    driver = launch(PRESETS["evil"])
    driver.waits_for_jobs = False
    driver.click((4, 4))
    assert driver.screen is driver.game_screen
    driver.keys("escape", "escape")
    go.set()
    driver.waits_for_jobs = True
    driver.wait(0.5)
    assert (driver.game.board.layout, driver.game.hold) == (None, Hold.IDLE)
    driver.click((9, 9))
    assert (driver.game.running, driver.game.board.layout.start) == (True, (9, 9))


def test_a_failed_deal_leaves_no_button_down(launch):
    driver = launch(Recipe(Grid(2, 2), 1, mode=mode("no-guess")))
    driver.click((0, 0))
    assert "No such board was found" in driver.words()
    assert (driver.game.hold, driver.game_screen.source.session.waiting) == (Hold.IDLE, False)
