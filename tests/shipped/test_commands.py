import shutil
import subprocess
import sys

import pytest

from game import __version__
from tests.boards import REPLAY
from tests.desktop import until

pytestmark = pytest.mark.shipped


def test_it_starts_on_any_platform(shipped):
    options = shipped.options(SDL_VIDEODRIVER="dummy")
    with subprocess.Popen(shipped.words("--level", "expert"), **options) as game:
        try:
            until((shipped.home / "settings.json").exists, "the game to start", seconds=60)
            with pytest.raises(subprocess.TimeoutExpired):
                game.wait(1)
        finally:
            if sys.platform == "win32":
                # One file runs as two processes, and Windows passes no signal on to the second.
                subprocess.run(["taskkill", "/f", "/t", "/pid", str(game.pid)])
            game.terminate()
    assert not (shipped.home / "logs").exists()


def test_the_basic_commands(shipped):
    assert shipped.run("--version").strip() == f"minesweeper {__version__}"
    assert "generate" in shipped.run("--help")
    assert shipped.run("generate", "--level", "expert").count("*") == 99
    assert shipped.run("generate", "--size", "0x0", status=2).count("\n") == 1


def test_the_theme_commands(shipped):
    assert "Sonar" in shipped.run("theme", "list")
    shipped.run("theme", "new", "mine")
    shutil.make_archive(shipped.cwd / "mine", "zip", shipped.cwd, "mine")
    assert "0 warnings" in shipped.run("theme", "check", "mine.zip")
    shipped.run("theme", "preview", "heat", "heat.png")
    assert (shipped.cwd / "heat.png").read_bytes().startswith(b"\x89PNG")


def test_the_solver_commands(shipped):
    (shipped.cwd / "p.txt").write_text("mines: 3\n11..\n....\n....\n")
    assert shipped.json("analyze", "p.txt")[0]["hint"]["kind"] == "safe"
    assert shipped.json("bot", "--daily", "--games", 2)[0]["wins"] == 2


def test_replays(shipped):
    (shipped.cwd / "a.rawvf").write_text(REPLAY)
    (shipped.cwd / "bad.avf").write_text("not a replay")
    for name in ("a.evf", "a.mbf", "a.png", "a.gif"):
        shipped.run("convert", "a.rawvf", name)
    assert shipped.json("analyze", "a.evf")[0]["time_ms"] == 1500
    assert "AVF" in shipped.run("analyze", "bad.avf", status=2)
