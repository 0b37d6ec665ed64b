"""The play screen, through real events."""

import numpy as np
import pygame
import pytest

from game.play.recipe import PRESETS, Recipe
from game.rules.grid import Cell, Grid
from game.rules.view import COVERED
from game.ui.board.tiles import FOAM, LOOKS, PRESSED
from tests.boards import shown
from tests.driver import LEFT, RIGHT

SMALL = "*.... ..... ...*. ....."
STRAIT = " ".join(["." * 28 + "*."] * 2)


def looks(driver):
    return driver.game.board.grid.to_rows(driver.scene.stage.picture.codes) % LOOKS


@pytest.fixture
def sounds(monkeypatch):
    played = []

    class Sound(pygame.mixer.Sound):
        def play(self):
            played.append(self)

    monkeypatch.setattr(pygame.mixer, "Sound", Sound)
    return played


def test_the_clicked_cell_opens_at_once_and_each_ring_within_12_ms(launch):
    driver = launch(STRAIT)
    driver.click((0, 0))
    assert looks(driver)[0, :3].tolist() == [0, COVERED, COVERED]
    assert driver.scene.stage.picture.codes.max() // LOOKS == FOAM.first_frame
    driver.wait(0.101)
    assert 9 <= np.count_nonzero(looks(driver)[0] != COVERED) < 28


@pytest.mark.parametrize("grid", [Grid(30, 16), Grid(400, 300), Grid(2000, 1)])
def test_a_wave_is_over_within_350_ms_on_any_board(launch, grid):
    driver = launch(Recipe(grid, grid.cell_count // 40), seed=3)
    driver.click_at(driver.scene.stage.camera.view.center)
    assert driver.game.running
    driver.wait(0.351)
    assert np.array_equal(driver.scene.stage.picture.codes, driver.game.board.cells)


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
        driver.app.change_settings(motion=motion)
        driver.click((0, 3))
        driver.click((4, 0), RIGHT)
        driver.click((3, 2))
        driver.wait(4)
        assert not driver.app.animating
        endings.add(driver.pixels(driver.scene.stage.console.frame))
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


def test_losing_focus_cancels_a_press(launch):
    driver = launch(SMALL)
    driver.down(driver.at((0, 0)))
    assert looks(driver)[0, 0] == PRESSED
    driver.send(pygame.WINDOWFOCUSLOST)
    assert looks(driver)[0, 0] == COVERED
    driver.up(driver.at((0, 0)))
    assert driver.game.started_ms is None


def test_the_wheel_is_not_a_button(launch):
    driver = launch(SMALL)
    for button in (4, 5):
        driver.click((0, 0), button)
    assert not driver.game.clicks


def test_the_clock_stops_while_minimised(launch):
    driver = launch(SMALL)
    driver.wait(9)
    driver.click((1, 0))
    driver.wait(5)
    driver.send(pygame.WINDOWMINIMIZED)
    driver.wait(60)
    driver.send(pygame.WINDOWRESTORED)
    assert (driver.scene.time_ms(driver.now), driver.scene.session.paused) == (5000, True)


@pytest.mark.parametrize("away", [["f1", "escape"], ["escape", "escape"]])
def test_a_visit_to_another_screen_leaves_the_pause_as_it_was(launch, away):
    driver = launch(SMALL)
    driver.click((1, 0))
    driver.keys(*away)
    assert not driver.scene.session.paused
    driver.keys("p", *away)
    assert driver.scene.session.paused
    driver.keys("escape")
    driver.choose("Resume")
    assert not driver.scene.session.paused


def test_a_paused_board_shows_nothing_and_takes_no_click(launch):
    pictures = set()
    for first in ((1, 0), (0, 3)):
        driver = launch(SMALL)
        driver.click(first)
        driver.keys("p")
        before = shown(driver.game.board)
        for button in (LEFT, RIGHT):
            driver.click((0, 0), button)
        assert shown(driver.game.board) == before
        pictures.add(driver.pixels(driver.scene.stage.camera.view))
    assert len(pictures) == 1


def test_pausing_does_not_revive_a_lost_game(launch):
    driver = launch(SMALL)
    driver.click((1, 0))
    driver.wait(2)
    driver.lose()
    driver.keys("p", "p")
    driver.wait(3)
    driver.click((0, 3))
    assert (driver.game.result, driver.scene.time_ms(driver.now)) == ("lost", 2000)
    assert driver.game.board.opened == 1


def test_a_running_clock_wakes_the_loop_only_for_its_digits_and_autosave(launch):
    driver = launch(SMALL)
    driver.click((1, 0))
    driver.wait(3)
    before = driver.turns
    driver.wait(10)
    assert 10 <= driver.turns - before <= 45


def test_the_result_panel_has_the_figures_and_leaves_the_board_clear(launch):
    driver = launch("*.. ... ..*")
    driver.click((2, 0))
    driver.wait(4)
    driver.click((0, 2))
    assert "Time | 4.00 s | 3BV | 2 | 3BV/s | 0.50 | Efficiency | 100%" in driver.words()
    view = driver.scene.stage.camera.view
    assert not any(widget.rect.colliderect(view) for widget in driver.scene.widgets)


def test_retry_keeps_the_mines_and_the_face_deals_new_ones(launch):
    driver = launch(PRESETS["expert"])
    driver.click((4, 4))
    mines = driver.game.board.layout.mine_places()
    driver.lose()
    driver.choose("Retry")
    assert (driver.game.board.opened, driver.game.board.layout.mine_places()) == (0, mines)
    driver.click_at(driver.scene.stage.console.face.center)
    driver.click((4, 4))
    assert driver.game.board.layout.mine_places() != mines


@pytest.mark.parametrize("stray", ["f2", "1", "f3"])
def test_a_stray_key_can_be_taken_back(launch, stray):
    driver = launch(SMALL)
    driver.click((0, 3))
    driver.wait(7)
    before = shown(driver.game.board)
    driver.keys(stray)
    driver.wait(2)
    driver.keys("ctrl+z")
    assert (shown(driver.game.board), driver.scene.time_ms(driver.now)) == (before, 7000)


def test_the_keyboard_opens_flags_and_chords(launch):
    driver = launch("*.. ... ...")
    driver.keys("space", "space", "left", "up", "f", "down", "right", "enter")
    assert driver.game.result == "won"


def test_a_board_is_copied_and_pasted_as_text(launch):
    driver = launch("*.. ... ..*")
    driver.click((1, 1))
    driver.keys("ctrl+c")
    assert pygame.scrap.get_text() == "mines: 2\n...\n.2.\n...\n"
    driver.keys("ctrl+v")
    assert "hides its mines" in driver.words()
    pygame.scrap.put_text("..*\n...\n")
    driver.keys("ctrl+v")
    assert driver.game.board.layout.mine_places() == [[2, 0]]


def test_one_action_makes_one_sound(launch, sounds):
    driver = launch(STRAIT)
    driver.wait(0.1)
    driver.click((0, 0))
    driver.wait(1)
    assert (driver.game.board.opened, len(sounds)) == (56, 1)


def test_muted_nothing_reaches_the_mixer(launch, sounds):
    driver = launch(SMALL, mute=True)
    driver.wait(0.1)
    driver.click((0, 0), RIGHT)
    driver.win()
    driver.choose("Menu", "Settings", "Look and sound", "Volume", "Motion", "Back")
    assert sounds == []
    driver.keys("m")
    driver.choose("Settings")
    assert len(sounds) == 1


def test_on_a_hidpi_screen_clicks_line_up(launch, monkeypatch):
    driver = launch(SMALL)
    doubled = pygame.Surface([2 * side for side in driver.surface.size])
    monkeypatch.setattr(type(driver.app.window), "surface", doubled)
    driver.wait(0)
    x, y = driver.at((4, 3))
    driver.click_at((x // 2, y // 2), RIGHT)
    assert driver.game.pointer.cell == Cell(4, 3)
    assert driver.game.board.flags == 1


def test_the_wheel_crops_a_board_in_play_only_with_ctrl(launch):
    driver = launch(PRESETS["expert"])
    driver.click((15, 8))
    driver.send(pygame.MOUSEWHEEL, y=1)
    assert driver.scene.stage.camera.shows_all
    driver.send(pygame.KEYDOWN, key=pygame.K_LCTRL, mod=pygame.KMOD_CTRL)
    driver.send(pygame.MOUSEWHEEL, y=1)
    assert not driver.scene.stage.camera.shows_all


@pytest.mark.parametrize("button", [LEFT, RIGHT])
def test_a_click_on_cells_too_small_to_read_zooms_in_there(launch, button):
    driver = launch(Recipe(Grid(500, 500), 50_000))
    driver.click((250, 250))
    driver.keys("0")
    before, position = driver.game.board.cells.copy(), driver.at((100, 400))
    driver.click_at(position, button)
    driver.wait(0.15)
    driver.click_at(position, button)
    camera = driver.scene.stage.camera
    assert np.array_equal(driver.game.board.cells, before)
    assert camera.shape.has_sprites
    assert camera.spot_at(position).cell == pytest.approx((100, 400), abs=1)


def test_undo_keeps_its_place_when_the_game_is_lost(launch):
    driver = launch(SMALL)
    driver.click((1, 0))
    place = driver.control("Undo").rect
    driver.lose()
    assert driver.control("Undo").rect == place


def test_sliding_off_the_marked_start_is_no_mistake(launch):
    driver = launch(PRESETS["beginner"].in_mode("convoy"))
    driver.wait(0.1)
    driver.down(driver.at(driver.game.required_start))
    driver.up((1, 1))
    assert (driver.game.board.opened, driver.app.notice) == (0, "")


def test_a_new_cell_size_applies_to_a_scrolled_board(launch):
    driver = launch(Recipe(Grid(100, 100), 2000))
    driver.click((50, 50))
    driver.app.change_settings(cell_size=16)
    assert driver.scene.stage.camera.shape.width == 16
