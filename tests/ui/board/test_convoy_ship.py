import pytest

from game.play.recipe import PRESETS
from game.rules.route import stars
from game.ui.board.ship import place_of
from game.ui.screens.play.banners import Stars
from tests.boards import mode


@pytest.mark.parametrize("tiling", ["square", "hex"])
@pytest.mark.parametrize("motion", ["full", "off"])
def test_the_ship_sails_as_water_opens_and_the_result_has_her_stars(launch, tiling, motion):
    recipe = PRESETS["intermediate"].on(tiling).in_mode(mode("convoy"))
    driver = launch(recipe, size=(640, 480), seed=4, motion=motion)
    driver.settle()
    board = driver.game.board
    start, goal = board.layout.start, board.layout.goal
    driver.click(start)
    driver.wait(4)
    assert start.x + 1 < driver.screen.stage.finale.ship.place.x < goal.x
    assert not driver.app.animating
    in_parts = driver.pixels()
    driver.app.display.damage()
    driver.wait(0.001)
    assert driver.pixels() == in_parts
    driver.win()
    driver.wait(6)
    assert driver.screen.stage.finale.ship.place == place_of(board.grid, goal)
    (shown,) = (widget for widget in driver.screen.widgets if isinstance(widget, Stars))
    assert shown.earned == stars(board) > 0
