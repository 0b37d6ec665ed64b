"""Many real launches, two at a time, to show up a crash that is rare."""

import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from tests.desktop import Desktop, needs
from tests.shipped.forms import WINDOWS

pytestmark = [pytest.mark.shipped, needs()]
STARTS = [[], ["--level", "expert"], [], ["--mode", "patrol"], ["--language", "de"]]
"""These take turns in one folder, so that a launch finds nothing, a game or a run to resume."""


def launch_in_turn(shipped, name, count):
    """Give the exit status and the errors of each launch."""
    home, endings, rng = shipped.cwd / name, [], Random(name)
    with Desktop() as desktop:
        for number in range(count):
            words = STARTS[number % len(STARTS)]
            env = {"MINESWEEPER_HOME": str(home), "SDL_AUDIODRIVER": "dummy"}
            with shipped.window(desktop, *words, **env) as window:
                # The request to close comes at any point of the work that follows the first frame.
                time.sleep(rng.uniform(0, 0.3))
                endings.append(window.quit())
    assert not (home / "logs").exists()
    return endings


@pytest.mark.skipif(WINDOWS, reason="Wine keeps to one display")
def test_no_launch_crashes(shipped, request):
    if shipped.form == "git":
        pytest.skip("it installs the same files as the wheel")
    each = -(-request.config.getoption("--launches") // 2)
    with ThreadPoolExecutor(2) as pool:
        halves = pool.map(lambda name: launch_in_turn(shipped, name, each), ["one", "other"])
        endings = [ending for half in halves for ending in half]
    print(f"{endings.count((0, ''))} of {len(endings)} launches ended cleanly.")
    assert [ending for ending in endings if ending != (0, "")] == []
