import subprocess
import sys

import pytest

from game.play.recipe import PRESETS
from tests.desktop import ROOT

HEAVY = """
    PIL resvg_py ms_toollib numpy.ma numpy.random statistics
    game.formats.files game.medals.catalogue game.analysis.review game.ui.screens.play.result
    game.storage.entries
"""


@pytest.mark.parametrize("start", ["title", "expert", "resumed"])
def test_the_first_frame_and_click_wait_for_nothing_heavy(start, launch):
    if start == "resumed":
        driver = launch(PRESETS["expert"])
        driver.click((15, 8))
        driver.close()
    words = [sys.executable, "tests/first_frame.py", *["--level", "expert"] * (start == "expert")]
    done = subprocess.run(words, cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    frame, click = (set(line.split()) for line in done.stdout.splitlines())
    assert ("game.ui.screens.menu" in frame) == (start == "title")
    assert ("game.ui.screens.play.screen" in frame) == (start != "title")
    assert sorted(click & set(HEAVY.split())) == []
