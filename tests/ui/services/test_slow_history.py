"""Answers that come late, and what another window did meanwhile."""

import threading
from contextlib import contextmanager

import pygame
import pytest

from game.activities import daily
from game.formats import files
from game.play.autoplay import play_out
from game.storage.settings import Settings
from game.storage.settings_file import SettingsFile
from tests.homes import begin, opened, standing, stored, win_in


@contextmanager
def slow(driver):
    answer, driver.waits_for_jobs = threading.Event(), False
    driver.history.ask(lambda _: answer.wait(60))
    yield
    answer.set()
    driver.waits_for_jobs = True
    driver.settle()


def test_a_game_lost_in_another_windows_side_file_cannot_be_played_on(launch, home, cli):
    first, second = launch(), begin(launch(), 2)
    standing(first), standing(second)
    with opened(home) as db:
        db.execute("BEGIN EXCLUSIVE")
        second.lose()
        second.close()
    first.app.games.resume(second.game.record.id)
    first.settle()
    assert first.notice == "That game has been finished since."
    assert [row["result"] for row in stored(cli)] == ["lost"]


@pytest.mark.parametrize("begun", [False, True])
def test_watching_the_daily_helps_even_in_play_or_with_the_history_locked(
    launch, home, tmp_path, begun
):
    driver, game = launch(), daily.ACTIVITY.new_game(daily.RECIPE)
    (path := tmp_path / "a.rawvf").write_bytes(files.encode(play_out(game).record, ".rawvf"))
    if begun:
        driver.choose("Daily board")
        driver.click(driver.game.required_start)
    standing(driver)
    with opened(home) as db:
        db.execute("BEGIN EXCLUSIVE")
        driver.send(pygame.DROPFILE, file=str(path))
        standing(driver)
    driver.keys("escape")
    if not begun:
        driver.choose("Daily board")
    assert (driver.game.setup.title, driver.game.assisted) == ("Daily board", True)


def test_a_replay_that_loads_after_its_page_has_gone_does_not_open(launch):
    driver = launch()
    win_in(driver, 1)
    begin(driver, 1).choose("Menu", "History and records")
    with slow(driver):
        driver.screen._open(driver.screen._answer.found.tables["time_ms", None][0])
        driver.keys("escape", "escape")
    assert driver.screen is driver.game_screen


def test_a_failed_erase_is_said_whatever_the_player_does_next(launch, home):
    driver = launch()
    win_in(driver, 1)
    driver.choose("Menu", "Settings")
    with opened(home) as db, slow(driver):
        db.execute("BEGIN EXCLUSIVE")
        driver.screen._erase()
        driver.keys("f2")
    assert "not erased" in driver.notice


def test_a_warning_that_is_pushed_aside_unread_comes_back(launch):
    driver = begin(launch(), 1)
    driver.app.notices.warn("Trouble.")
    driver.wait(0.1)
    driver.keys("f2")
    driver.wait(7)
    assert driver.notice == "Trouble."


def test_a_passing_read_error_costs_only_that_save(home, monkeypatch):
    file = SettingsFile(home, lambda _: None)
    with monkeypatch.context() as patch:
        patch.setattr(type(home), "open", lambda *_: (_ for _ in ()).throw(PermissionError()))
        file.save(Settings(volume=20))
    file.save(Settings(volume=0))
    assert SettingsFile(home, pytest.fail).load().volume == 0


def test_a_player_who_chose_silence_gets_no_music(home):
    home.mkdir()
    (home / "settings.json").write_text('{"volume": 0}')
    assert SettingsFile(home, pytest.fail).load().music_volume == 0
