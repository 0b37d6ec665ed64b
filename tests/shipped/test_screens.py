"""Screens are imported as they are opened, so each is opened, and compared with its source."""

import os

import pytest

from game.drills.position import GRID
from game.storage import rounds
from tests.desktop import until
from tests.driver import LEFT, RIGHT
from tests.homes import WITH_PATROL, copy_history, opened
from tests.shipped.pink import pink_pack, pink_pixels
from tests.shipped.twin import Twins, hand_over
from tests.ui.screens.drills.test_own_games import misread

pytestmark = pytest.mark.shipped
PAGES = [
    ["Patrol"],
    ["Learn"],
    ["Calendar"],
    ["Medals and rank"],
    ["Classic game", "Custom"],
    ["History and records", "Import"],
    ["How to play"],
    ["Themes", "Theme tools"],
    ["Settings", "Look", "Language"],
    ["Settings", "Controls", "Change the keys"],
]


def test_each_page_opens(shipped, desktop, launch, home, monkeypatch):
    copy_history(home, WITH_PATROL / "history.sqlite")
    hand_over(home, shipped)
    # The Import page lists the home folder, and the Language page runs fc-match.
    monkeypatch.setenv("HOME", str(shipped.cwd))
    with shipped.window(desktop, HOME=str(shipped.cwd), PATH=os.defpath) as window:
        window.wait_for_title("paused")
        twins = Twins(window, driver := launch())
        twins.keys("Escape")
        title = driver.screen
        for path in PAGES:
            twins.choose(*path)
            while driver.screen is not title:
                twins.keys("Escape")
        assert window.quit() == (0, "")


def test_the_icebreaker_theme_is_worn(shipped, desktop, launch, home):
    hand_over(home, shipped, theme="icebreaker")
    with shipped.window(desktop) as window:
        twins = Twins(window, driver := launch())
        assert driver.app.themes.theme.packs[0].manifest.name == "Icebreaker"
        twins.look_alike("the launch")
        twins.choose("Play")
        assert window.quit() == (0, "")


def test_a_drill_makes_a_position(shipped, desktop):
    pack = shipped.spelt(pink_pack(shipped.cwd))
    with shipped.window(desktop, "--drill", "1-2-1", "--theme", pack) as window:
        window.wait_for_title("Drill: 1-2-1")

        def shows_cells():
            return pink_pixels(desktop)[:, : window.corner[0] + window.size[0] // 2].any()

        until(shows_cells, "covered cells")
        # It can be paused, which hides the board, only while it waits for an answer.
        until(lambda: window.keys("p", "sleep", 1) or not shows_cells(), "a pause")
        assert window.quit() == (0, "")


def test_a_mistake_is_drilled_and_the_round_is_kept(shipped, desktop, launch, home):
    misread(launch).close()
    hand_over(home, shipped)
    with shipped.window(desktop, "--drill", "mistakes") as window:
        twins = Twins(window, driver := launch(game="mistakes"))
        twins.look_alike("the launch")
        while attempt := driver.source.playable and driver.game:
            site = attempt.outstanding[0]
            button = RIGHT if attempt.position.layout.mines[site] else LEFT
            twins.click_at(driver.at(GRID.cell(site)), button)
        until(lambda: "Drill" not in window.title, "the result")
        assert window.quit() == (0, "")
    with opened(shipped.home) as db:
        assert [(each.drill, each.score) for each in rounds.read_all(db)] == [("mistakes", 1)]
