import threading

from game.errors import UserError
from game.play.recipe import PRESETS
from game.play.record import Setup
from game.ui.screens.play import moves


def test_a_failed_deal_is_said_and_never_swapped_for_an_ordinary_board(launch, monkeypatch):
    monkeypatch.setattr(moves, "WORK_LIMIT", 0)
    driver = launch(PRESETS["evil"])
    driver.click((4, 4))
    assert "No such board was found" in driver.words()
    assert driver.game.board.layout is None
    driver.choose("Play an ordinary board")
    driver.click((4, 4))
    assert (driver.game.running, driver.game.setup.recipe.mode.name) == (True, "classic")


def test_a_slow_deal_shows_progress_and_can_be_cancelled_or_waited_for(launch, monkeypatch):
    go, real = threading.Event(), Setup.deal
    monkeypatch.setattr(Setup, "deal", lambda *arguments: go.wait() and real(*arguments))
    driver = launch(PRESETS["evil"])
    driver.waits_for_jobs = False
    driver.click((4, 4))
    driver.wait(0.2)
    driver.choose("Cancel")
    assert (driver.screen, driver.game.sunken()) == (driver.game_screen, [])
    driver.click((9, 9))
    driver.wait(0.2)
    assert "Laying the mines" in driver.words()
    go.set()
    driver.waits_for_jobs = True
    driver.wait(0.5)
    assert (driver.screen, driver.game.board.layout.start) == (driver.game_screen, (9, 9))
    assert driver.game.running


def test_a_move_that_is_refused_leaves_no_button_down(launch, monkeypatch):
    def refuse(*_):
        raise UserError("Not this one.")

    driver = launch(PRESETS["beginner"])
    monkeypatch.setattr(Setup, "deal", refuse)
    driver.click((4, 4))
    assert (driver.notice, driver.game.sunken()) == ("Not this one.", [])
