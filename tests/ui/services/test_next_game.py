import pytest
from msgspec.structs import replace

from game.play.recipe import PRESETS
from game.rules.grid import Grid
from tests.boards import mode


def test_the_first_run_shows_the_menu_and_the_next_the_last_kind_of_board(launch):
    driver = launch()
    driver.choose("Classic game", "Expert")
    driver.close()
    assert launch().game.setup.recipe == PRESETS["expert"]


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
        (PRESETS["beginner"].in_mode(mode("no-guess"), "easy"), "Expert, no-guess, easy"),
        (PRESETS["beginner"].on("hex").in_mode(mode("fair")), "Expert, hex, fair"),
        (PRESETS["evil"], "Expert, no-guess"),
        (PRESETS["beginner"].in_mode(mode("voyage")), "Expert"),
        (PRESETS["beginner"].with_density(Grid(10, 10), 0.1), "Expert"),
    ],
)
def test_a_level_key_keeps_the_way_of_playing(launch, last, title):
    driver = launch(last)
    driver.change_settings(last_board=last)
    driver.keys("3")
    assert driver.game.setup.recipe.title == title
