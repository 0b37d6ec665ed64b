"""Pads of each maker, and pads that are reported twice. SDL itself identifies them."""

import ctypes

import pygame
import pytest

from game.play.recipe import PRESETS
from game.ui.caps import CIRCLE, CROSS, SQUARE, TRIANGLE, PadPrompt
from game.ui.commands import Command
from game.ui.platform.sdl import library as sdl
from tests.boards import shown
from tests.patrol.runs import dealt
from tests.sailing import sail_leg, show_run

XBOX, STEAM = (0x045E, 0x02EA), (0x28DE, 0x11FF)
DUALSHOCK, DUALSENSE, SWITCH = (0x054C, 0x09CC), (0x054C, 0x0CE6), (0x057E, 0x2009)
A, X, START = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_X, pygame.CONTROLLER_BUTTON_START


class _VirtualJoystickDesc(ctypes.Structure):
    _fields_ = (("head", ctypes.c_uint16 * 8), ("rest", ctypes.c_void_p * 9))


@pytest.fixture
def plug():
    """Attaches a pad with this vendor and product, and gives its instance."""
    indices = []

    def attach(driver, identity):
        driver.app.devices.gamepads.listen()
        description = _VirtualJoystickDesc((1, 1, 6, 15, 0, *identity))
        indices.append(sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(description)))
        driver.send(pygame.CONTROLLERDEVICEADDED, device_index=indices[-1])
        return sdl.SDL_JoystickGetDeviceInstanceID(indices[-1])

    yield attach
    for index in reversed(indices):
        sdl.SDL_JoystickDetachVirtual(index)


def press(driver, button, *pads, lag=0.002):
    for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
        for pad in pads:
            driver.send(kind, button=button, instance_id=pad)
            driver.wait(lag)


@pytest.mark.parametrize(
    ("identity", "labels"),
    [
        (XBOX, "A B X Y RT Start Select"),
        (DUALSHOCK, f"{CROSS} {CIRCLE} {SQUARE} {TRIANGLE} R2 Options Share"),
        (DUALSENSE, f"{CROSS} {CIRCLE} {SQUARE} {TRIANGLE} R2 Options Create"),
        (SWITCH, "A B X Y ZR + \N{EN DASH}"),
    ],
)
def test_a_pad_shows_its_own_symbols(launch, plug, identity, labels):
    driver = launch("*.. ... ...")
    press(driver, A, plug(driver, identity))
    names = ("open", "back", "flag", "hint", "next_number", "pause", "next")
    assert [driver.app.devices.prompt(Command(name)) for name in names] == labels.split()
    assert driver.control("Hint").key == labels.split()[3]


def test_the_playstations_shapes_differ_and_need_no_font(launch, monkeypatch):
    painter, looks = launch().app.display.painter, set()
    monkeypatch.setattr("game.ui.faces.SYSTEM.on_missing", lambda: pytest.fail("no such letter"))
    for shape in (CROSS, CIRCLE, SQUARE, TRIANGLE):
        surface = pygame.Surface((40, 40))
        painter.text(surface, f"{PadPrompt(shape)}", surface.get_rect())
        painter.width_of(shape, 12)
        looks.add(pygame.image.tobytes(surface, "RGB"))
    assert len(looks) == 4


@pytest.mark.parametrize("lag", [0.002, 0.3])
def test_a_pad_that_is_reported_twice_acts_once_whichever_copy_is_first(launch, plug, lag):
    driver = launch("*.* ... *.*")
    pads = [plug(driver, STEAM), plug(driver, DUALSENSE)]
    for button in (A, A):
        press(driver, button, *pads, lag=lag)
    for value in (30_000, 0):
        for pad in pads:
            driver.send(pygame.CONTROLLERAXISMOTION, axis=0, value=value, instance_id=pad)
    for button in (X, START):
        driver.wait(1)
        press(driver, button, *pads, lag=lag)
        pads.reverse()
        assert driver.app.devices.prompt(Command.FLAG) == SQUARE
    assert (shown(driver.game.board), driver.session.paused) == ("... .4F ...", True)


def test_another_pad_takes_over_and_only_the_one_in_hand_pauses_as_it_goes(launch, plug):
    driver = launch(PRESETS["expert"])
    first, second = plug(driver, XBOX), plug(driver, SWITCH)
    press(driver, A, first)
    driver.wait(0.3)
    press(driver, A, second)
    driver.send(pygame.CONTROLLERDEVICEREMOVED, instance_id=first)
    assert (driver.game.running, driver.session.paused) == (True, False)
    assert driver.app.devices.prompt(Command.PAUSE) == "+"
    driver.send(pygame.CONTROLLERDEVICEREMOVED, instance_id=second)
    assert driver.session.paused


@pytest.mark.parametrize("place", ["patrol", "drill"])
def test_pulling_it_out_pauses_every_kind_of_timed_game(launch, plug, place):
    pad = plug(driver := launch(size=(640, 480), motion="off"), XBOX)
    if place == "patrol":
        show_run(driver, run := dealt(3))
        sail_leg(driver, until=lambda: run.phase == "sailing")
    else:
        driver.app.go.drills("reductions", warm_up=False)
    driver.wait(0.1)
    press(driver, pygame.CONTROLLER_BUTTON_DPAD_UP, pad)
    assert not driver.source.paused
    driver.send(pygame.CONTROLLERDEVICEREMOVED, instance_id=pad)
    assert driver.source.paused
