import numpy as np
import pygame
import pytest

from game.play.recipe import PRESETS, Recipe
from game.rules.grid import Grid
from game.rules.view import COVERED
from game.ui.board.tiles import FOAM, LOOKS
from tests.driver import RIGHT

SMALL = "*.... ..... ...*. ....."
STRAIT = " ".join(["." * 28 + "*."] * 2)


def looks(driver):
    return driver.game.board.grid.to_rows(driver.screen.stage.picture.codes) % LOOKS


def test_the_clicked_cell_opens_at_once_and_each_ring_within_12_ms(launch):
    driver = launch(STRAIT)
    driver.click((0, 0))
    assert looks(driver)[0, :3].tolist() == [0, COVERED, COVERED]
    assert driver.screen.stage.picture.codes.max() // LOOKS == FOAM.first_frame
    driver.wait(0.101)
    assert 9 <= np.count_nonzero(looks(driver)[0] != COVERED) < 28


@pytest.mark.parametrize("grid", [Grid(30, 16), Grid(400, 300), Grid(2000, 1)])
def test_a_wave_is_over_within_350_ms_on_any_board(launch, grid):
    driver = launch(Recipe(grid, grid.cell_count // 40), seed=3)
    driver.click_at(driver.screen.stage.camera.view.center)
    assert driver.game.running
    driver.wait(0.351)
    assert np.array_equal(driver.screen.stage.picture.codes, driver.game.board.cells)


def test_a_press_sees_past_the_wave_and_waves_overlap(launch):
    driver = launch(" ".join(["." * 14 + "*" + "." * 13 + "*."] * 2))
    driver.click((0, 0))
    driver.click((16, 0))
    driver.down(driver.at((12, 0)))
    assert looks(driver)[0, 10:14].tolist() == [COVERED, 0, 0, 2]
    driver.wait(0.05)
    assert looks(driver)[0, [3, 8, 19, 24]].tolist() == [0, COVERED, 0, COVERED]


def test_motion_changes_no_result_and_leaves_no_trace(launch):
    endings = set()
    for motion in ("full", "reduced", "off"):
        driver = launch(SMALL)
        driver.change_settings(motion=motion)
        driver.click((0, 3))
        driver.click((4, 0), RIGHT)
        driver.click((3, 2))
        driver.wait(4)
        assert not driver.app.animating
        endings.add(driver.pixels(driver.screen.stage.console.frame))
    assert len(endings) == 1


def test_drawing_only_what_changed_gives_the_same_pixels_as_drawing_all(launch):
    driver = launch(PRESETS["intermediate"], seed=2)
    for act in (
        lambda: driver.click((8, 8)),
        lambda: driver.click(driver.covered(mined=True)[0], RIGHT),
        lambda: driver.keys("left", "left"),
        lambda: driver.move(driver.control("Menu").rect.center),
        driver.win,
    ):
        act()
        for seconds in (0, 0.1, 0.5, 3):
            driver.wait(seconds)
            partly = driver.pixels()
            driver.send(pygame.WINDOWEXPOSED)
            assert partly == driver.pixels()


def test_a_flag_shows_in_the_next_frame_and_then_settles(launch):
    driver = launch(SMALL)
    covered = driver.cell_pixels((0, 0))
    driver.down(driver.at((0, 0)), RIGHT)
    planted = driver.cell_pixels((0, 0))
    driver.wait(0.3)
    assert len({covered, planted, driver.cell_pixels((0, 0))}) == 3
