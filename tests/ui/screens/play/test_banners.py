"""The show at the end of a game."""

import pygame
import pytest

from game import language
from game.play.recipe import PRESETS, Recipe
from game.rules.grid import Grid
from game.ui.screens.play.banners import COUNT_SECONDS, counted
from game.ui.screens.play.panel_widgets import PanelLine


def win(driver, recipe, seconds, *keys):
    driver.new_game(recipe)
    driver.click((4, 4))
    driver.keys(*keys)
    driver.wait(seconds)
    driver.win()


def seconds_of_show(driver):
    began = driver.now
    while driver.app.animating:
        driver.wait(0.25)
    return driver.now - began


def test_the_show_grows_with_the_occasion(launch, monkeypatch):
    driver, heard, lengths = launch(size=(640, 480)), [], []
    monkeypatch.setattr(driver.app.audio, "play", lambda name, side=0: heard.append(name))
    for level, seconds, keys, headline, sounds in (
        ("expert", 9, [], "First Expert!", ["record", "horn"]),
        ("beginner", 5, [], "First win!", ["record", "horn"]),
        ("beginner", 4, [], "New record!", ["record"]),
        ("beginner", 6, [], "All clear!", []),
        ("beginner", 1, ["h"], "All clear!", []),
    ):
        heard.clear()
        win(driver, PRESETS[level], seconds, *keys)
        assert driver.screen.panel._result.headline == headline
        assert [name for name in heard[heard.index("win") + 1 :] if name != "crate"] == sounds
        assert driver.screen.view.flares.moving == (not keys)
        lengths.append(seconds_of_show(driver))
    assert lengths == sorted(set(lengths), reverse=True)


def test_a_first_win_on_a_custom_board_is_only_a_record(launch):
    driver = launch()
    win(driver, Recipe(Grid(10, 10), 20), 3)
    assert driver.screen.panel._result.headline == "New record!"
    (line,) = (each for each in driver.screen.widgets if isinstance(each, PanelLine))
    assert line.text.startswith("10x10"), "the streamer has the headline, so the line need not"


@pytest.mark.parametrize("size", [(640, 480), (800, 600), (1280, 720), (480 * 3, 480)])
def test_the_show_never_touches_or_moves_the_board_and_leaves_no_trace(launch, size):
    driver = launch(PRESETS["beginner"], size=size)
    view = driver.screen.stage.console.view.copy()
    win(driver, PRESETS["beginner"], 3)
    driver.wait(1.1)  # The band of light has crossed.
    board, windows = driver.pixels(view), set()
    while driver.app.animating:
        driver.wait(0.3)
        windows.add(partly := driver.pixels())
        driver.send(pygame.WINDOWEXPOSED)
        assert (driver.pixels(), driver.pixels(view)) == (partly, board)
    assert len(windows) > 5
    assert driver.screen.stage.console.view == view


def test_a_new_game_cuts_the_show_short(launch):
    driver = launch(size=(1280, 720))
    win(driver, PRESETS["beginner"], 3)
    driver.wait(0.6)
    driver.keys("f2")
    assert not driver.app.animating
    assert "First win!" not in driver.words()


@pytest.mark.parametrize(("motion", "counts"), [("full", True), ("reduced", False), ("off", False)])
def test_the_figures_are_final_within_half_a_second(launch, motion, counts):
    driver = launch(size=(1280, 720), motion=motion)
    win(driver, PRESETS["beginner"], 7)
    time = next(w for w in driver.screen.widgets if getattr(w, "caption", "") == "Time")
    assert time.value == "7.00 s"
    pictures = []
    for seconds in (0.1, 0.4, 5):
        driver.wait(seconds)
        pictures.append(driver.pixels(time.rect))
    assert (pictures[0] != pictures[1], pictures[1] == pictures[2]) == (counts, True)


@pytest.mark.parametrize(
    ("value", "start"),
    [
        *(("41.80 s", "0.00 s"), ("79%", "0%"), ("12/73", "0/73")),
        *((same, same) for same in ("", "-", "1:02:03", "12,345")),
    ],
)
def test_a_figure_counts_up_in_its_own_form(value, start):
    assert (counted(value, 0), counted(value, COUNT_SECONDS)) == (start, value)


@pytest.mark.parametrize(
    ("code", "value", "halfway"),
    [
        ("ru", "16,00\xa0s", "14,00\xa0s"),
        ("ru", "1\xa0600", "1\xa0600"),
        ("de", "1.600", "1.600"),
        ("ja", "16.00秒", "14.00秒"),
    ],
)
def test_a_figure_counts_up_with_the_languages_own_marks(code, value, halfway):
    language.use(code)
    try:
        assert counted(value, COUNT_SECONDS / 2) == halfway
    finally:
        language.use("en")


@pytest.mark.parametrize("size", [(640, 480), (1280, 720)])
def test_undoing_a_loss_takes_its_banner_down(launch, size):
    driver = launch(PRESETS["beginner"], size=size, seed=3)
    driver.click((4, 4))
    driver.lose()
    driver.wait(3)
    driver.keys("ctrl+z")
    partly = driver.pixels()
    driver.send(pygame.WINDOWEXPOSED)
    assert partly == driver.pixels()
    assert "Sunk!" not in driver.words()
