import pygame

from game.play.recipe import PRESETS
from game.ui.platform.gamepad import BUTTONS
from tests.boards import shown
from tests.patrol.runs import dealt
from tests.sailing import wait_for_card

PAD = {name: button for button, (name, _) in BUTTONS.items()}
PAD |= {command.value: button for button, (name, command) in BUTTONS.items() if name == "D-pad"}


def press_pad(driver, *names):
    for name in names:
        driver.send(pygame.CONTROLLERBUTTONDOWN, button=PAD[name], instance_id=0)
        driver.send(pygame.CONTROLLERBUTTONUP, button=PAD[name], instance_id=0)


def test_a_gamepad_alone_plays_undoes_and_wins(launch):
    driver = launch("*.. ... ...")
    press_pad(driver, "A", "A", "left", "up", "X")
    assert (shown(driver.game.board), driver.control("Hint").key) == ("F.. .1. ...", "Y")
    press_pad(driver, "Select", "down", "A")
    assert shown(driver.game.board) == "... .1. ..."
    press_pad(driver, "X", "down", "right", "A")
    assert driver.game.result == "won"
    press_pad(driver, "A")
    assert driver.game.started_ms is None
    driver.keys("left")
    assert driver.control("Hint").key == "H"


def test_a_held_stick_repeats_and_unplugging_stops_it_and_pauses(launch):
    driver = launch(PRESETS["expert"])
    driver.send(pygame.CONTROLLERDEVICEADDED, device_index=0)
    press_pad(driver, "A", "A")
    for value in (9000, 20_000, 15_000, 21_000):
        driver.send(pygame.CONTROLLERAXISMOTION, axis=0, value=value, instance_id=0)
    assert driver.source.cursor == (16, 8)
    driver.wait(0.5)
    assert driver.source.cursor == (20, 8)
    driver.send(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    driver.wait(1)
    assert (driver.source.cursor, driver.session.paused) == ((20, 8), True)


class Motors:
    """Stands in for a pad, and keeps the strength of each shake of its heavy motor."""

    def __init__(self, driver):
        self.shakes = []
        driver.app.devices.gamepads._open[0] = self

    def rumble(self, heavy, light, ms):
        self.shakes.append(heavy)


def test_the_pad_in_use_shakes_hard_for_a_mine_and_lightly_for_a_win(launch):
    motors = Motors(driver := launch("*.. ... ..."))
    press_pad(driver, "A", "A", "left", "up", "A")
    driver.keys("ctrl+z")
    press_pad(driver, "down", "down", "A")
    assert (driver.game.result, motors.shakes) == ("won", [1.0, 0.15])


def test_it_lies_still_for_a_mouse_and_with_motion_off(launch):
    motors = Motors(driver := launch("*.. ... ..."))
    press_pad(driver, "A")
    driver.lose()
    driver.keys("f3")
    driver.change_settings(motion="off")
    driver.keys("ctrl+z")
    press_pad(driver, "left", "left", "up", "up", "A")
    assert (driver.game.result, motors.shakes) == ("lost", [])


def test_a_patrol_hit_shakes_it_and_start_sails_again_from_the_result(launch):
    motors = Motors(driver := launch(size=(640, 480), motion="reduced"))
    driver.app.games.start(run := dealt(3))
    driver.settle()
    for cell in sorted(driver.covered(mined=True))[:3]:
        press_pad(driver, "up")
        driver.source.cursor = cell
        press_pad(driver, "A")
    assert motors.shakes == [0.8, 0.8, 0.8, 1.0]
    wait_for_card(driver)
    assert driver.control("Sail again").key == "Start"
    press_pad(driver, "Start")
    assert driver.game is not run
