"""Events as SDL itself queues them, before pygame has had its say."""

import ctypes
import os
import struct
import subprocess
import sys
import threading

import pygame
import pytest

from game.play.recipe import PRESETS
from game.ui.board.camera import ZOOM_STEP
from game.ui.platform import loop, sdl
from tests.desktop import ROOT


def push(driver, layout, *fields):
    sdl.library.SDL_PushEvent(ctypes.create_string_buffer(struct.pack(layout, *fields), 64))
    for event in loop.wait_for_events(0):
        driver.send(event.type, **event.dict)


def scroll(driver, lines):
    push(driver, "IIIIiiIff", pygame.MOUSEWHEEL, 0, 0, 0, 0, int(lines), 0, 0, lines)


def drop(driver, name, kind=pygame.DROPFILE):
    sdl.library.SDL_strdup.restype = ctypes.c_void_p
    push(driver, "IIP", kind, 0, sdl.library.SDL_strdup(name))


@pytest.fixture
def driver(launch):
    driver = launch(PRESETS["expert"])
    sdl.events()
    return driver


def test_a_slow_scroll_zooms_as_far_as_a_quick_one_and_about_the_same_spot(driver):
    camera = driver.screen.stage.camera
    width, pointer = camera.cell_width, driver.at((21, 5))
    driver.move(pointer)
    for _ in range(6 * 16):
        scroll(driver, 1 / 16)
    assert camera.cell_width == pytest.approx(width * ZOOM_STEP**6)
    assert driver.at((21, 5)) == pytest.approx(pointer, abs=3)


def test_a_slow_scroll_moves_a_list_row_by_row(driver):
    driver.choose("Menu", "Settings", "Controls", "Change the keys")
    listing = next(control for control in driver.screen.controls if hasattr(control, "place"))
    driver.move(listing.rect.center)
    tops = []
    for _ in range(16):
        scroll(driver, -1 / 8)
        tops.append(listing.place.top)
    assert sorted(set(tops)) == [0, 1, 2, 3, 4, 5, 6]


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere every name is Unicode")
def test_a_dropped_file_opens_though_its_name_is_not_utf_8(driver, tmp_path):
    name = bytes(tmp_path) + b"/caf\xe9.txt"
    drop(driver, name)
    assert "No such file" in driver.notice
    (tmp_path / os.fsdecode(name)).write_text("*....\n.....\n")
    drop(driver, name)
    assert driver.game.board.grid.width == 5
    drop(driver, b"caf\xe9", pygame.DROPTEXT)
    assert driver.game.board.grid.width == 5


def test_a_dropped_file_may_have_a_name_in_any_script(driver, tmp_path):
    (path := tmp_path / "Zoë Мина 海.txt").write_text("*....\n.....\n")
    drop(driver, str(path).encode())
    assert driver.game.board.grid.width == 5


def test_waiting_is_left_to_sdl_and_another_thread_can_end_it(driver, monkeypatch):
    monkeypatch.delattr(pygame.event, "wait")
    threading.Timer(0.05, pygame.event.post, [pygame.Event(pygame.USEREVENT)]).start()
    assert [event.type for event in loop.wait_for_events(20)] == [pygame.USEREVENT]


@pytest.mark.parametrize(
    "spoil",
    [
        "pygame.get_sdl_version = lambda: (3, 2, 0)",
        "pygame.get_sdl_version = lambda: (2, 0, 22)",
        "ctypes.CDLL = lambda *_, load=ctypes.CDLL, **__: load('no-such-library')",
        "ctypes.CDLL.__getitem__ = lambda _, name: getattr(None, name)",
    ],
)
def test_an_sdl_that_cannot_be_called_is_named_in_one_line(spoil):
    program = f"import ctypes, numpy, pygame; {spoil}; import game.__main__"
    done = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "cannot reach SDL" in done.stderr
