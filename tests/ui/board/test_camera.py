import numpy as np
import pygame
import pytest

from game.play.recipe import Recipe
from game.rules.grid import Grid
from game.ui.board.tiles import ODDS
from tests.driver import RIGHT


def big(launch, tiling="square", side=1000):
    return launch(Recipe(Grid(side, side, tiling), side * side // 20), seed=1)


def wheel(driver, position, clicks):
    driver.move(position)
    for _ in range(abs(clicks)):
        driver.send(pygame.MOUSEWHEEL, y=np.sign(clicks))


def ctrl_drag(driver, start, end, meanwhile=lambda: None):
    driver.send(pygame.KEYDOWN, key=pygame.K_LCTRL, mod=pygame.KMOD_CTRL)
    driver.down(start)
    driver.move(end)
    driver.send(pygame.KEYUP, key=pygame.K_LCTRL, mod=0)
    meanwhile()
    driver.up(end)


@pytest.mark.parametrize("tiling", ["square", "hex"])
def test_a_big_board_starts_readable_zooms_about_the_pointer_and_fits(launch, tiling):
    driver = big(launch, tiling)
    camera, pointer = driver.screen.stage.camera, (300, 250)
    assert camera.shape.width >= 20
    cell = camera.spot_at(pointer).cell
    for clicks in (4, -6, -3):
        wheel(driver, pointer, clicks)
        assert np.abs(np.subtract(camera.spot_at(pointer).cell, cell)).max() <= 1
    driver.fingers.pinch([(280, 250), (320, 250)], [(256, 250), (344, 250)])
    assert camera.shape.width >= 14
    driver.keys("0")
    assert (camera.shows_all, camera.shape.has_sprites) == (True, False)


@pytest.mark.parametrize("tiling", ["square", "hex"])
def test_a_panned_board_looks_just_as_if_drawn_afresh(launch, tiling):
    driver = big(launch, tiling, 300)
    driver.click((150, 150))
    for clicks in (0, -3, -5):
        wheel(driver, (500, 300), clicks)
        ctrl_drag(driver, (500, 300), (463, 329))
        driver.keys("ctrl+left", "ctrl+down")
        driver.wait(0.5)
        panned = driver.pixels()
        driver.screen.stage.catch_up()
        driver.send(pygame.WINDOWEXPOSED)
        assert panned == driver.pixels()


def test_panning_never_opens_flags_or_chords_and_a_held_button_stops_the_camera(launch):
    driver = big(launch, side=200)
    camera = driver.screen.stage.camera
    x, y = camera.origin
    ctrl_drag(driver, (400, 300), (450, 320), lambda: driver.click_at((450, 320), RIGHT))
    assert (camera.origin, driver.game.clicks.total()) == ((x + 50, y + 20), 0)
    driver.down((400, 300))
    wheel(driver, (400, 300), 3)
    driver.keys("ctrl+left", "0")
    assert camera.origin == (x + 50, y + 20)


def test_the_minimap_and_the_cursor_move_the_view(launch):
    driver = big(launch)
    camera, minimap = driver.screen.stage.camera, driver.screen.controls[-1]
    driver.click_at(minimap.rect.topleft)
    assert camera.visible().topleft == (0, 0)
    driver.keys(*["right"] * 80)
    assert camera.view.contains(camera.rect_of(driver.source.cursor))
    assert (camera.visible().left > 30, driver.game.clicks.total()) == (True, 0)


def test_the_largest_board_is_saved_resumed_helped_undone_and_replayed(launch):
    driver = big(launch, side=2000)
    driver.click((1000, 1000))
    opened = driver.game.board.opened
    driver.close()
    driver = launch()
    driver.keys("p", "o")
    assert driver.game.board.opened == opened > 3_000_000
    assert "estimates" in driver.words()
    assert driver.screen.stage.picture.codes.max() >= ODDS
    driver.keys("h", "h")
    mine, colour = driver.screen.stage.outlines[-1]
    assert colour == "bad"
    driver.click(mine)
    assert "A mistake" in driver.words()
    driver.keys("ctrl+z")
    driver.click(mine)
    driver.choose("Review", "<")
    assert (driver.game.board.opened, driver.game.over) == (opened, False)
