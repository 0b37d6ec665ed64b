from dataclasses import replace

import pytest

from game.play.recipe import PRESETS
from game.rules.grid import Grid
from tests.boards import shown
from tests.driver import RIGHT


def test_the_first_run_shows_the_menu_and_the_next_the_last_kind_of_board(launch):
    driver = launch()
    driver.choose("New game", "Expert")
    driver.close()
    assert launch().game.setup.recipe == PRESETS["expert"]


def test_the_custom_form_shows_its_limits_as_you_type(launch):
    driver = launch()
    driver.choose("New game", "Custom")
    driver.keys("5", "down", "4", "down", "2", "0")
    assert "From 0 to 19" in driver.words()
    driver.keys("enter")
    assert driver.app.table is None
    driver.keys("backspace", "enter")
    assert (driver.game.board.grid, driver.game.board.mines) == (Grid(5, 4), 2)


def test_changing_settings_keeps_the_game_and_applies_to_it(launch):
    driver = launch("*.... ..... ...*.")
    driver.click((1, 0))
    driver.click((0, 0), RIGHT)
    driver.wait(3)
    driver.choose("Menu", "Settings", "Question marks")
    driver.wait(30)
    driver.choose("Back", "Resume")
    assert driver.scene.time_ms(driver.now) == 3000
    driver.click((0, 0), RIGHT)
    assert shown(driver.game.board).startswith("?1")


def test_settings_last_but_command_line_choices_do_not(launch):
    driver = launch(mute=True)
    driver.choose("Settings", "Look and sound", "Motion")
    driver.close()
    app = launch().app
    assert (app.settings.motion, app.audio.muted) == ("reduced", False)


def test_where_nothing_can_be_written_the_game_plays_and_says_so_once(launch, home):
    home.write_text("a file where the folder should be")
    driver = launch(PRESETS["beginner"])
    assert "settings cannot be saved" in driver.app.notice
    driver.wait(20)
    driver.keys("2")
    driver.click((4, 4))
    driver.win()
    driver.wait(0.1)
    assert "Your games cannot be saved" in driver.notice
    driver.wait(20)
    driver.keys("f2")
    driver.click((4, 4))
    driver.win()
    assert (driver.game.result, driver.app.notice) == ("won", "")


def test_two_windows_keep_each_others_settings(launch):
    first, second = launch(), launch()
    first.app.change_settings(volume=10)
    first.close()
    second.keys("m")
    second.close()
    settings = launch().app.settings
    assert (settings.volume, settings.muted) == (10, True)


def test_play_again_keeps_the_first_click_rule_until_the_setting_changes(launch):
    driver = launch(replace(PRESETS["expert"], first_click="safe"))
    driver.keys("f2")
    assert driver.game.setup.recipe.first_click == "safe"
    driver = launch(PRESETS["expert"])
    driver.choose("Menu", "Settings", "First click")
    driver.keys("f2")
    assert driver.game.setup.recipe.first_click == "safe"


@pytest.mark.parametrize(
    ("last", "title"),
    [
        (PRESETS["beginner"].in_mode("no-guess", "easy"), "Expert, no-guess, easy"),
        (PRESETS["beginner"].on("hex").in_mode("fair"), "Expert, hex, fair"),
        (PRESETS["evil"], "Expert, no-guess"),
        (PRESETS["beginner"].in_mode("voyage"), "Expert"),
        (PRESETS["beginner"].with_density(Grid(10, 10), 0.1), "Expert"),
    ],
)
def test_a_level_key_keeps_the_way_of_playing(launch, last, title):
    driver = launch(last)
    driver.app.change_settings(last_board=last)
    driver.keys("3")
    assert driver.game.setup.recipe.title == title


def test_one_way_to_play_does_not_lend_its_options_to_another(launch):
    driver = launch()
    driver.choose("New game", "Hex", "Rules", "Beginner", "Menu", "New game")
    assert driver.control("Rules").value == "no-guess"
    driver.choose("Convoy", "Grade", "No-guess")
    assert driver.control("Grade").value is None
    driver.choose("Density", "Small")
    assert driver.game.setup.recipe.title == "Small at 15%"


def test_a_custom_board_keeps_its_share_of_mines_until_they_are_typed(launch):
    driver = launch()
    driver.choose("New game", "Custom")
    driver.keys("3", "2")
    assert driver.control("Mines").digits == "80"
    driver.keys("down", "down", "7", "up", "8")
    assert driver.control("Mines").digits == "7"


def test_a_notice_stays_with_its_screen(launch):
    driver = launch(PRESETS["beginner"])
    driver.keys("h")
    assert "Open a cell first" in driver.app.notice
    driver.keys("escape")
    assert driver.app.notice == ""


def test_the_cell_size_is_kept_and_is_what_fit_returns_to(launch):
    driver = launch(PRESETS["expert"], size=(1920, 1080))
    driver.choose("Menu", "Settings", "Look and sound", "Cell size", "Back", "Resume")
    assert driver.scene.stage.camera.shape.width == 16
    driver.close()
    driver = launch(PRESETS["expert"], size=(1920, 1080))
    driver.keys("+", "+", "0")
    assert driver.scene.stage.camera.view.size == (30 * 16, 16 * 16)
    assert driver.scene.stage.camera.shape.width == 16
