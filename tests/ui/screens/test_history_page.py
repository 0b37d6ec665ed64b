import pygame

from game.play.recipe import PRESETS
from tests.homes import begin, clone_games, copy_history, opened, standing, win_in


def test_watching_an_unfinished_game_counts_as_help(launch):
    driver = begin(launch(), 5)
    driver.choose("Menu", "History and records", "Games")
    driver.keys("down", "down", "enter")
    driver.choose("Watch it", "Back")
    assert driver.game.assisted


def test_erasing_asks_first_and_leaves_no_trace(launch, home):
    driver = launch()
    win_in(driver, 9)
    uid = driver.game.record.id.encode()
    driver.choose("Menu", "Settings", "History", "Erase the history")
    driver.keys("enter")
    assert standing(driver).played == 1
    driver.choose("Erase the history", "Erase everything")
    driver.keys("f2")
    assert standing(driver).played == 0
    assert not any(uid in path.read_bytes() for path in home.glob("history*"))


def test_a_long_list_scrolls_in_the_smallest_window_and_back_stays_in_sight(launch, home):
    copy_history(home)
    with opened(home) as db:
        clone_games(db, 500)
    driver = launch(size=(640, 480))
    driver.choose("Menu", "History and records", "Games")
    listing = driver.screen.controls[-2]
    driver.move(listing.rect.center)
    driver.send(pygame.MOUSEWHEEL, y=-1000)
    assert 480 < listing.place.top < 503
    assert driver.surface.get_rect().contains(driver.control("Back").rect)


def test_the_records_button_shows_the_board_just_won(launch):
    driver = launch(PRESETS["intermediate"])
    driver.click((8, 8))
    older = driver.game.record.id
    driver.keys("1")
    driver.click((4, 4))
    driver.app.games.resume(older)
    driver.settle()
    driver.keys("p")
    driver.win()
    driver.choose("Records")
    assert driver.control("Board").value.recipe == PRESETS["intermediate"]
