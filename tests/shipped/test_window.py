"""Real clicks and keys in a real window."""

import os
import re
import shutil
from functools import partial
from pathlib import Path

import pytest

from game.rules.grid import Grid
from tests.boards import REPLAY
from tests.desktop import safe_cells, until
from tests.shipped.forms import WINE
from tests.shipped.pink import click_cells, find_board, pink_pack

pytestmark = pytest.mark.shipped
MODES = ["--level evil", "--mode fair", "--grid hex", "--density 0.1", "--mode voyage"]
MODES += ["--mode convoy"]
A_PAST_DAY = "--daily --date 2024-02-29"


def win(window, click, cells):
    click(cells[:1])
    window.wait_for_title("playing")
    click(cells[1:])
    window.wait_for_title("won")
    assert window.quit() == (0, "")


def test_a_game_is_won_by_sight(shipped, desktop):
    options = ["--seed", 5, "--level", "expert"]
    (board,) = shipped.json("generate", *options)
    pack = shipped.spelt(pink_pack(shipped.cwd))
    with shipped.window(desktop, "play", "--theme", pack, *options) as window:
        middle = find_board(desktop, board["width"], board["height"])
        print(f"A cell is {middle(1, 0)[0] - middle(0, 0)[0]} pixels wide in {window.size}.")
        win(window, partial(click_cells, desktop, middle), safe_cells(board))
    assert [game["result"] for game in shipped.json("stats")] == ["won"]
    assert "Expert" in shipped.run("stats")
    assert "won" in shipped.run("stats", "--csv")


@pytest.mark.parametrize("options", [*(f"--seed 5 {mode}" for mode in MODES), A_PAST_DAY])
def test_each_mode_is_won(shipped, desktop, options):
    options = options.split()
    (board,) = shipped.json("generate", *options)
    grid = Grid(board["width"], board["height"], board["grid"])
    with shipped.window(desktop, "play", *options) as window:
        window.wait_for_title(" - ")
        win(window, lambda cells: window.click(grid, cells), safe_cells(board))


def test_a_replay_dropped_on_the_program_is_watched(shipped, desktop):
    (shipped.cwd / "a.rawvf").write_text(REPLAY)
    shipped.run("convert", "a.rawvf", "my bést.evf")
    with shipped.window(desktop, shipped.spelt(shipped.cwd / "my bést.evf")) as window:
        window.wait_for_title("Replay, won")
        assert window.quit() == (0, "")


def test_a_pack_dropped_on_the_program_is_installed_and_used(shipped, desktop):
    pack = pink_pack(shipped.cwd)
    with shipped.window(desktop, shipped.spelt(pack)) as window:
        # The pack loads in the background, and is chosen only then.
        saved, names = shipped.home / "settings.json", re.compile("pink|pack", re.IGNORECASE)
        until(lambda: saved.exists() and names.search(saved.read_text("utf-8")), "the choice")
        assert window.quit() == (0, "")
    pack.unlink()
    assert "Pink" in shipped.run("theme", "list")
    with shipped.window(desktop, "--level", "expert") as window:
        find_board(desktop, 30, 16)
        assert window.quit() == (0, "")


def test_a_million_cells_and_the_lesson_by_keyboard(shipped, desktop):
    with shipped.window(desktop, "--size", "1000x1000", "--mines", 50_000) as window:
        window.wait_for_title("1000x1000")
        window.keys("space", "space", "0")
        window.wait_for_title("playing")
        window.keys("--delay", 100, "Escape", *["Down"] * 5, "Return", "Return")
        window.wait_for_title("Lesson 1")
        assert window.quit() == (0, "")


@pytest.mark.skipif(not WINE, reason="only Wine has a user whose files a test may touch")
def test_a_windows_user_may_have_any_name(shipped, desktop):
    (user,) = Path(os.environ["WINEPREFIX"]).glob("drive_c/users/* *")
    assert not user.name.isascii()
    home = user / "AppData" / "Local" / "naval-minesweeper"
    shutil.rmtree(home, ignore_errors=True)
    with shipped.window(desktop, "--level", "expert", MINESWEEPER_HOME="") as window:
        window.wait_for_title("Expert")
        window.keys("space", "space")
        window.wait_for_title("playing")
        assert window.quit() == (0, "")
    with shipped.window(desktop, MINESWEEPER_HOME="") as window:
        assert window.quit() == (0, "")
    assert (home / "history.sqlite").exists()
    assert not (home / "logs").exists()
