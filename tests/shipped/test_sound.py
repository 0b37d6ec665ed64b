"""The game on a real sound server."""

import tempfile
from pathlib import Path

import pytest

from game.rules.grid import Grid
from tests.desktop import until
from tests.shipped.forms import WINDOWS
from tests.shipped.pulse import Pulse, missing_tools

pytestmark = pytest.mark.shipped
OURS = ["Naval Minesweeper"]


@pytest.fixture
def pulse():
    if WINDOWS:
        pytest.skip("the Windows game does not play through PulseAudio")
    if missing := missing_tools():
        pytest.skip(f"a real sound server needs {', '.join(missing)}")
    # A socket's path must be short, and open to the player.
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        (server := Pulse(Path(folder))).start()
        yield server
        server.stop()


def test_sound_is_heard_is_released_and_comes_back(pulse, shipped, desktop):
    def has_stream(wanted, when):
        until(lambda: pulse.streams() == (OURS if wanted else []), f"the streams {when}", 40)

    def a_flag_is_heard():
        with pulse.listening() as loudest:
            assert loudest() == 0
            window.mouse(Grid(9, 9), [((4, 4), "mousedown 3 mouseup 3")])
            until(lambda: loudest() > 0.05, "the sound of a flag")

    with shipped.window(desktop, "--level", "beginner", **pulse.client) as window:
        window.wait_for_title("Beginner")
        has_stream(True, "at the start")
        a_flag_is_heard()

        window.keys("m")
        has_stream(False, "when muted")
        window.keys("m")
        has_stream(True, "with the sound on again")

        pulse.stop()
        pulse.start()
        window.keys("shift")
        has_stream(True, "after a restart")
        a_flag_is_heard()

        has_stream(False, "after a long silence")
        a_flag_is_heard()

        desktop.xdotool("windowminimize", window.id)
        until(lambda: not pulse.streams(), "the stream to go when minimised", 8)
        desktop.xdotool("windowactivate", "--sync", window.id)
        has_stream(True, "when restored")
        assert window.quit() == (0, "")


def test_the_title_has_music(pulse, shipped, desktop):
    with pulse.listening() as loudest, shipped.window(desktop, **pulse.client) as window:
        until(lambda: loudest() > 0.05, "the music")
        assert window.quit() == (0, "")
