"""Where the window goes, and how it comes back, under a real window manager."""

import json
import subprocess

import pytest

from tests.desktop import FROM_SOURCE, SCREEN, Desktop, generated, needs, safe_cells, until
from tests.shipped.pink import find_board, pink_pack

pytestmark = needs("xwininfo", "xrdb")
GAME = [*FROM_SOURCE, "--level", "beginner"]
USUAL = (1120, 760)


def settings(home):
    return json.loads((home / "settings.json").read_text())


def set_up(home, **values):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps(values))


def maximise(window):
    """It is minimised for a moment too, after which SDL no longer knows that it is maximised."""
    window.wait_for_title("Beginner")
    window.keys("alt+F10")
    until(lambda: window.size[0] == SCREEN[0], "a maximised window")
    window.desktop.xdotool("windowminimize", "--sync", window.id)
    window.desktop.xdotool("windowactivate", "--sync", window.id)
    return window.size


def test_it_comes_back_maximised_and_restores_to_its_old_size(desktop, home):
    set_up(home, window=[900, 640])
    with desktop.program(GAME) as window:
        large = maximise(window)
        assert window.quit() == (0, "")
    with desktop.program(GAME) as window:
        window.wait_for_title("Beginner")
        assert (window.size, window.maximised) == (large, True)
        window.keys("alt+F10")
        window.wait_for_size((900, 640))
        assert window.quit() == (0, "")
    assert (settings(home)["window"], settings(home)["maximised"]) == ([900, 640], False)


@pytest.mark.parametrize("restart", [False, True])
def test_it_is_still_maximised_after_fullscreen(desktop, home, restart):
    def leave_fullscreen(window):
        window.keys("F11")
        until(lambda: window.size == large and window.maximised, "a maximised window")
        # The game answers this key only once it has done with the last.
        window.keys("2")
        window.wait_for_title("Intermediate")
        assert (window.size, window.maximised) == (large, True)
        window.keys("alt+F10")
        window.wait_for_size(USUAL)

    with desktop.program(GAME) as window:
        large = maximise(window)
        window.keys("F11")
        window.wait_for_size(SCREEN)
        if not restart:
            leave_fullscreen(window)
        assert window.quit() == (0, "")
    assert settings(home)["window"] == list(USUAL)
    if restart:
        with desktop.program(GAME) as window:
            window.wait_for_title("Beginner")
            window.wait_for_size(SCREEN)
            leave_fullscreen(window)


def test_on_a_small_screen_the_title_bar_is_in_the_work_area_though_its_monitor_has_gone(home):
    set_up(home, monitor=[1366, 0])
    with Desktop((1366, 768)) as desktop:
        until(lambda: "768" in desktop.run("xprop", "-root", "_NET_WORKAREA"), "the work area")
        above_a_taskbar = ("_NET_WORKAREA", "0,0,1366,728")
        desktop.run("xprop", "-root", "-f", "_NET_WORKAREA", "32c", "-set", *above_a_taskbar)
        with desktop.program(GAME) as window:
            left, top, right, bottom = window.frame
            assert 0 <= left < right <= 1366 and 0 <= top < bottom <= 728
            assert window.size == (1120, 680)


@pytest.mark.parametrize("scale", [1.5, 2])
def test_it_follows_the_scale_of_the_desktop(home, tmp_path, scale):
    set_up(home, window=[640, 480])
    options = ["--level", "beginner", "--seed", "5"]
    words = [*FROM_SOURCE, "play", "--theme", pink_pack(tmp_path), *options]
    with Desktop() as desktop:
        resource = f"Xft.dpi: {96 * scale:.0f}\n"
        subprocess.run(["xrdb", "-nocpp"], input=resource, text=True, env=desktop.environment())
        with desktop.program(words) as window:
            middle = find_board(desktop, 9, 9)
            assert window.size == (640 * scale, 480 * scale)
            # At 100% a cell is 32 pixels wide in this window.
            assert (middle(8, 0)[0] - middle(0, 0)[0]) / 8 == pytest.approx(32 * scale, abs=1.5)
            for cell in safe_cells(generated(FROM_SOURCE, options)):
                desktop.xdotool("mousemove", *middle(*cell), "mousedown", 1, "mouseup", 1)
            window.wait_for_title("won")
            assert window.quit() == (0, "")
    assert settings(home)["window"] == [640, 480]
