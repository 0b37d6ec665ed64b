"""What earns a best time, a win and a streak."""

import pygame
import pytest

from game.activities import daily
from game.formats import code, files
from game.play.autoplay import play_out
from game.play.recipe import Recipe
from game.rules.grid import Grid
from tests.boards import mode
from tests.homes import BOARD, begin, best_times, standing, stored, win_in


def open_daily(driver):
    driver.keys("f2")
    driver.choose("Menu", "Daily board")


def win_from_the_start(driver, seconds):
    driver.click(driver.game.board.layout.start)
    driver.wait(seconds)
    driver.win()


def test_only_unassisted_wins_are_records_and_abandoned_games_count(launch):
    driver = launch()
    win_in(driver, 40)
    begin(driver, 1).lose()
    assert "record" not in driver.words()
    driver.keys("f2", "f2")
    begin(driver)
    win_in(driver, 50)
    assert "Your best is 40.00 s" in driver.words()
    win_in(driver, 30)
    assert "your best was 40.00 s" in driver.words()
    now = standing(begin(driver))
    assert (now.played, now.won, now.streak, now.best_streak) == (5, 3, 2, 2)
    assert best_times(now) == [30_000, 40_000, 50_000]


def test_known_boards_neither_make_nor_break_a_streak(launch):
    driver = launch()
    win_in(driver, 9)
    for finish in (driver.win, driver.win, driver.lose):
        driver.keys("f3")
        finish()
        driver.new_game(BOARD, seed=3)
        driver.click((8, 8))
        finish()
    now = standing(driver)
    assert (now.played, now.win_rate, now.streak, now.best_streak) == (7, 100, 1, 1)


@pytest.mark.parametrize("name", ["classic", "no-guess", "fair"])
def test_a_game_won_by_its_first_click_sets_no_time(launch, name):
    driver = launch(recipe := Recipe(Grid(5, 5), 0).in_mode(mode(name)))
    driver.click((2, 2))
    assert "All clear!" in driver.words()
    assert "Won by its first click, so it sets no record" in driver.words()
    now = standing(driver, recipe)
    assert (now.won, now.best) == (1, [])


def test_the_daily_has_its_own_records_and_keeps_its_name(launch):
    driver = launch()
    open_daily(driver)
    win_from_the_start(driver, 50)
    driver.keys("f2")
    lookalike = driver.game.setup.recipe
    assert lookalike.title == "24x16, 72 mines, no-guess, medium"
    driver.click((8, 8))
    driver.wait(70)
    driver.win()
    assert "your first record" in driver.words()
    open_daily(driver)
    driver.choose("Play again")
    assert "Daily board, assisted" in driver.words()
    win_from_the_start(driver, 1)
    for recipe, time in ((daily.RECIPE, 50_000), (lookalike, 70_000)):
        now = standing(driver, recipe)
        assert (best_times(now), now.streak) == ([time], 1)


@pytest.mark.parametrize("preview", ["b.txt", "b.mbf", "b.rawvf", "code"])
@pytest.mark.parametrize("begun", [False, True])
def test_a_daily_that_was_seen_elsewhere_is_assisted(launch, tmp_path, preview, begun):
    driver, game = launch(), daily.ACTIVITY.new_game(daily.RECIPE)
    layout = game.board.layout
    if begun:
        open_daily(driver)
        driver.click(layout.start)
    if preview == "code":
        pygame.scrap.put_text(code.write(layout))
        driver.keys("ctrl+v")
    else:
        path = tmp_path / preview
        path.write_bytes(files.encode(play_out(game).record, path.suffix))
        driver.send(pygame.DROPFILE, file=str(path))
    if preview != "b.rawvf":
        driver.lose()
    driver.close()
    open_daily(driver := launch())
    if begun:
        driver.keys("p")
    win_from_the_start(driver, 5)
    assert (driver.game.result, driver.game.assisted) == ("won", True)
    now = standing(driver, daily.RECIPE)
    assert (now.best, now.streak) == ([], 0)


def test_of_two_windows_only_the_first_to_begin_the_daily_has_a_first_try(launch, cli):
    windows = [launch(), launch()]
    for driver in windows:
        open_daily(driver)
        driver.keys("f3")
        assert driver.game.setup.origin == "daily"
    for driver in windows:
        win_from_the_start(driver, 3)
    assert "sets no record" in windows[1].words()
    assert standing(windows[1], daily.RECIPE).streak == 1
    assert [row["assisted"] for row in stored(cli)] == [False, True]
