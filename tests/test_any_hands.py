"""Big boards, the keyboard, the gamepad, touch and the lesson, by injected device events."""

import numpy as np
import pygame
import pytest

from game.play.lessons import LESSONS
from game.play.recipe import PRESETS, Recipe
from game.rules.grid import Grid
from game.solver.hint import Step, hint_for
from game.solver.odds import odds_of
from game.ui.board.tiles import ODDS
from game.ui.platform.gamepad import BUTTONS
from tests.boards import shown
from tests.driver import LEFT, RIGHT

SMALL = "*.... ..... ...*. ....."
PAD = {name: button for button, (name, _) in BUTTONS.items()}
PAD |= {command.value: button for button, (name, command) in BUTTONS.items() if name == "D-pad"}


def big(launch, tiling="square", side=1000):
    return launch(Recipe(Grid(side, side, tiling), side * side // 20), seed=1)


def press_pad(driver, *names):
    for name in names:
        driver.send(pygame.CONTROLLERBUTTONDOWN, button=PAD[name], instance_id=0)
        driver.send(pygame.CONTROLLERBUTTONUP, button=PAD[name], instance_id=0)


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
    camera, pointer = driver.scene.stage.camera, (300, 250)
    assert camera.shape.width >= 20
    cell = camera.spot_at(pointer).cell
    for clicks in (4, -6, -3):
        wheel(driver, pointer, clicks)
        assert np.abs(np.subtract(camera.spot_at(pointer).cell, cell)).max() <= 1
    driver.send(pygame.MULTIGESTURE, num_fingers=2, pinched=0.2)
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
        driver.scene.stage.catch_up()
        driver.send(pygame.WINDOWEXPOSED)
        assert panned == driver.pixels()


def test_panning_never_opens_flags_or_chords_and_a_held_button_stops_the_camera(launch):
    driver = big(launch, side=200)
    camera = driver.scene.stage.camera
    x, y = camera.origin
    ctrl_drag(driver, (400, 300), (450, 320), lambda: driver.click_at((450, 320), RIGHT))
    assert (camera.origin, driver.game.clicks.total()) == ((x + 50, y + 20), 0)
    driver.down((400, 300))
    wheel(driver, (400, 300), 3)
    driver.keys("ctrl+left", "0")
    assert camera.origin == (x + 50, y + 20)


def test_the_minimap_and_the_cursor_move_the_view(launch):
    driver = big(launch)
    camera, minimap = driver.scene.stage.camera, driver.scene.controls[-1]
    driver.click_at(minimap.rect.topleft)
    assert camera.visible().topleft == (0, 0)
    driver.keys(*["right"] * 80)
    assert camera.view.contains(camera.rect_of(driver.scene.cursor))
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
    assert driver.scene.stage.picture.codes.max() >= ODDS
    driver.keys("h", "h")
    mine, colour = driver.scene.stage.outlines[-1]
    assert colour == "bad"
    driver.click(mine)
    assert "A mistake" in driver.words()
    driver.keys("ctrl+z")
    driver.click(mine)
    driver.choose("Review", "<")
    assert (driver.game.board.opened, driver.game.over) == (opened, False)


def test_a_gamepad_alone_starts_plays_undoes_and_wins(launch):
    driver = launch()
    press_pad(driver, "A", "down", "A")
    assert driver.game.setup.recipe == PRESETS["beginner"]
    driver = launch("*.. ... ...")
    press_pad(driver, "A", "A", "left", "up", "X")
    assert (shown(driver.game.board), driver.control("Hint").key) == ("F.. .1. ...", "Y")
    press_pad(driver, "Select", "right", "right", "A")
    assert shown(driver.game.board) == "... .1. ..."
    press_pad(driver, "X", "down", "right", "A")
    assert driver.game.result == "won"
    press_pad(driver, "A", "A")
    assert driver.game.started_ms is None
    driver.keys("left")
    assert driver.control("Hint").key == "H"


def test_a_held_stick_repeats_and_unplugging_stops_it_and_pauses(launch):
    driver = launch(PRESETS["expert"])
    driver.send(pygame.CONTROLLERDEVICEADDED, device_index=0)
    press_pad(driver, "A", "A")
    for value in (9000, 20_000, 15_000, 21_000):
        driver.send(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTX, value=value)
    assert driver.scene.cursor == (16, 8)
    driver.wait(0.5)
    assert driver.scene.cursor == (20, 8)
    driver.send(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    driver.wait(1)
    assert (driver.scene.cursor, driver.scene.session.paused) == ((20, 8), True)


def test_keys_are_rebound_with_conflicts_shown_and_f1_lists_them(launch):
    driver = launch(SMALL)
    driver.choose("Menu", "Settings", "Controls", "Change the keys")
    driver.keys(*["down"] * 5, "enter", "h")
    assert "two actions" in driver.words()
    driver.keys("enter", "j")
    assert "two actions" not in driver.words()
    driver.close()
    driver = launch(SMALL)
    driver.keys("up", "f", "j")
    assert driver.game.board.flags == 1
    driver.keys("f1")
    assert "J | Flag" in driver.words()


def test_swapped_buttons_and_flag_mode(launch):
    driver = launch(SMALL)
    driver.app.change_settings(swap_buttons=True)
    driver.click((0, 0), LEFT)
    driver.click((1, 0), RIGHT)
    driver.app.change_settings(swap_buttons=False)
    driver.choose("Flags")
    driver.click((3, 2))
    assert shown(driver.game.board) == "F1... ..... ...F. ....."
    driver.click((1, 0))
    assert driver.game.board.opened > 5


@pytest.mark.parametrize(
    ("setting", "touch", "flagged"),
    [("touch", True, True), ("touch", False, False), ("always", False, True), ("off", True, False)],
)
def test_a_long_press_flags_only_where_it_is_wanted(launch, setting, touch, flagged):
    driver = launch(SMALL)
    driver.app.change_settings(long_press=setting)
    driver.send(pygame.MOUSEBUTTONDOWN, pos=driver.at((1, 0)), button=LEFT, touch=touch)
    driver.wait(1)
    driver.up(driver.at((1, 0)))
    assert shown(driver.game.board)[:2] == (".F" if flagged else ".1")


def test_each_lesson_turns_on_its_own_idea():
    views = [lesson.game().board.view() for lesson in LESSONS]
    hints = [hint_for(view, odds_of(view)) for view in views]
    assert [(hint.step, hint.kind) for hint in hints] == [
        *[(Step.SINGLE, "safe"), (Step.SINGLE, "mine"), (Step.SINGLE, "safe")],
        *[(Step.PAIR, "safe"), (Step.PAIR, "mine"), (Step.TOTAL, "safe")],
    ]


def test_the_lesson_is_finished_by_doing_as_it_says_and_leaves_no_record(launch, cli):
    driver = launch()
    driver.choose("First lesson", "Skip")
    driver.lose()
    driver.choose("Try again")
    for _ in LESSONS[1:]:
        while not driver.game.over:
            assert "guess" not in driver.words()
            cell, colour = driver.scene.stage.outlines[-1]
            driver.click(cell, RIGHT if colour == "bad" else LEFT)
        assert driver.game.result == "won"
        driver.keys("enter")
    assert driver.scene is driver.app.table
    driver.close()
    assert cli("stats", "--json")[1] == ""
