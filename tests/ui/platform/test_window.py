import pygame
import pytest
from pygame import Rect

from game.ui.platform import sdl
from game.ui.platform.window import Window

MAIN = (Rect(0, 0, 1920, 1080), Rect(0, 0, 1920, 1040))
SMALL = (Rect(-960, 100, 960, 540), Rect(-960, 100, 960, 492))


@pytest.fixture
def place(monkeypatch):
    """Gives where a window opens on Windows, with these monitors."""
    pygame.display.init()
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "windows")

    def open_window(monitors, monitor):
        monkeypatch.setattr(sdl, "monitors", lambda: monitors)
        window = Window((1120, 760), False, monitor=monitor)
        rect = Rect(window._window.position, window._window.size)
        window.close()
        return rect

    return open_window


def test_it_opens_on_the_monitor_where_it_was_left_with_room_for_its_title_bar(place):
    rect = place([MAIN, SMALL], (-960, 100))
    assert SMALL[1].contains(rect.union(rect.move(0, -31)))
    assert rect.size == (944, 444)


@pytest.mark.parametrize("monitor", [None, (-960, 100)])
def test_without_that_monitor_it_opens_on_the_main_one(place, monitor):
    rect = place([MAIN], monitor)
    assert MAIN[1].contains(rect)
    assert rect.size == (1120, 760)


def test_the_monitor_is_saved(launch, monkeypatch):
    driver = launch()
    monkeypatch.setattr(sdl, "monitors", lambda: [MAIN, SMALL])
    monkeypatch.setattr(sdl, "monitor_of", lambda _: 1)
    driver.close()
    assert launch().settings.monitor == (-960, 100)
