"""The game as players get it, away from the checkout: pytest -m shipped"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from game import __version__
from game.rules.grid import Grid
from tests.desktop import ROOT, safe_cells, until
from tests.test_replays import REPLAY

pytestmark = pytest.mark.shipped
MIB = 2**20
EXE = "minesweeper.exe" if sys.platform == "win32" else "minesweeper"
# File modes mean nothing to root, so root hands the game to a user whom they bind.
PLAYER = {"user": "nobody"} if hasattr(os, "geteuid") and os.geteuid() == 0 else {}


def call(*words):
    subprocess.run(list(map(str, words)), cwd=ROOT, check=True, stdout=subprocess.DEVNULL)


def size_of(folder):
    return sum(path.lstat().st_size for path in folder.rglob("*"))


def freeze(place, built, *options):
    if built:
        shutil.copytree(built, place, symlinks=True)
    else:
        paths = ["--distpath", place, "--workpath", place.parent / "work", "--log-level", "WARN"]
        call(sys.executable, "-m", "PyInstaller", *paths, "build/pyinstaller.spec", "--", *options)
    for path in place.rglob("*"):
        if not path.is_symlink():
            path.chmod(path.stat().st_mode & ~0o222)


def install(place, source):
    call(sys.executable, "-m", "venv", place)
    call(place / "bin" / "pip", "install", "-q", source)
    return place / "bin" / "minesweeper"


class Shipped:
    def __init__(self, form, scratch, built):
        self.form, self.scratch, place = form, scratch, scratch / "installé here"
        self.user = PLAYER if form in ("folder", "file") else {}
        if form == "folder":
            freeze(place, built)
            bundle = place / "Minesweeper.app" / "Contents" / "MacOS"
            self.folder = place / "minesweeper"
            self.program = (bundle if bundle.exists() else self.folder) / EXE
        elif form == "file":
            freeze(place, None, "--onefile")
            self.folder, self.program = place, place / EXE
        elif form == "wheel":
            call(sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", scratch, ROOT)
            self.program = install(scratch / "venv", next(scratch.glob("*.whl")))
        else:
            self.program = install(scratch / "venv", f"git+{ROOT.as_uri()}")

    def new_player(self):
        self.cwd = Path(tempfile.mkdtemp(dir=self.scratch))
        self.cwd.chmod(0o777)
        self.home = self.cwd / "home"

    def options(self, **env):
        """No Python on the path, and nothing of this machine's settings."""
        kept = {name: os.environ[name] for name in ("SYSTEMROOT", "TEMP") if name in os.environ}
        env = kept | {"PATH": "", "MINESWEEPER_HOME": str(self.home), "LANG": "C.UTF-8"} | env
        return {"env": env, "cwd": self.cwd, **self.user}

    def run(self, *words, status=0):
        words = [self.program, *map(str, words)]
        done = subprocess.run(words, capture_output=True, text=True, timeout=120, **self.options())
        assert done.returncode == status, done.stderr
        return done.stderr if status else done.stdout

    def json(self, *words):
        return [json.loads(line) for line in self.run(*words, "--json").splitlines()]

    def window(self, desktop, *words):
        return desktop.program([self.program, *words], **self.options(DISPLAY=desktop.display))


@pytest.fixture(scope="module", params=["folder", "file", "wheel", "git"])
def built_form(request):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        Path(scratch).chmod(0o755)
        yield Shipped(request.param, Path(scratch), request.config.getoption("--built"))


@pytest.fixture
def shipped(built_form):
    built_form.new_player()
    return built_form


def win_in_a_window(shipped, desktop, *options):
    (board,) = shipped.json("generate", "--seed", 5, *options)
    with shipped.window(desktop, "play", "--seed", 5, *options) as window:
        window.wait_for_title(" - ")
        grid, cells = Grid(board["width"], board["height"], board["grid"]), safe_cells(board)
        window.click(grid, cells[:1])
        window.wait_for_title("playing")
        window.click(grid, cells[1:])
        window.wait_for_title("won")
        assert window.quit() == (0, "")


def test_a_game_is_won_in_a_real_window(shipped, desktop):
    win_in_a_window(shipped, desktop, "--level", "expert")
    assert [game["result"] for game in shipped.json("stats")] == ["won"]
    assert "Expert" in shipped.run("stats")
    assert "won" in shipped.run("stats", "--csv")


def test_it_starts_on_any_platform(shipped):
    words, options = (
        [shipped.program, "--level", "expert"],
        shipped.options(SDL_VIDEODRIVER="dummy"),
    )
    with subprocess.Popen(words, **options) as game:
        try:
            until((shipped.home / "settings.json").exists, "the game to start")
            with pytest.raises(subprocess.TimeoutExpired):
                game.wait(1)
        finally:
            game.terminate()
    assert not (shipped.home / "logs").exists()


def test_the_basic_commands(shipped):
    assert shipped.run("--version").strip() == f"minesweeper {__version__}"
    assert "generate" in shipped.run("--help")
    assert shipped.run("generate", "--level", "expert").count("*") == 99
    assert shipped.run("generate", "--size", "0x0", status=2).count("\n") == 1


def test_size_and_licences(shipped):
    if shipped.form in ("wheel", "git"):
        assert list(shipped.scratch.glob("venv/lib/*/site-packages/game/_assets/sounds/win.wav"))
        return
    if shipped.form == "file":
        assert shipped.program.stat().st_size <= 45 * MIB
    assert size_of(shipped.folder) <= 110 * MIB
    assert "LESSER GENERAL" in (shipped.folder / "third-party" / "pygame-ce.txt").read_text("utf-8")


def test_themes(shipped, desktop):
    assert "Sonar" in shipped.run("theme", "list")
    shipped.run("theme", "new", "mine")
    packed = shutil.make_archive(shipped.cwd / "mine", "zip", shipped.cwd, "mine")
    assert "0 warnings" in shipped.run("theme", "check", packed)
    shipped.run("theme", "preview", "heat", "heat.png")
    assert (shipped.cwd / "heat.png").read_bytes().startswith(b"\x89PNG")
    with shipped.window(desktop, "--theme", packed) as window:
        assert window.quit() == (0, "")


@pytest.mark.parametrize(
    "options",
    [
        "--level evil",
        "--mode fair",
        "--grid hex",
        "--density 0.1",
        "--mode voyage",
        "--mode convoy",
    ],
)
def test_each_mode_is_won_in_a_window(shipped, desktop, options):
    win_in_a_window(shipped, desktop, *options.split())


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
    assert "not a kind of AVF" in shipped.run("analyze", "bad.avf", status=2)


def test_a_binary_replay_is_watched_in_a_window(shipped, desktop):
    (shipped.cwd / "a.rawvf").write_text(REPLAY)
    shipped.run("convert", "a.rawvf", "a.evf")
    with shipped.window(desktop, "a.evf") as window:
        window.wait_for_title("Replay, won")
        assert window.quit() == (0, "")


def test_a_million_cells_and_the_lesson_by_keyboard(shipped, desktop):
    with shipped.window(desktop, "--size", "1000x1000", "--mines", 50_000) as window:
        window.wait_for_title("1000x1000")
        window.keys("space", "space", "0")
        window.wait_for_title("playing")
        window.keys("Escape", "Down", "Down", "Return")
        window.wait_for_title("Lesson 1")
        assert window.quit() == (0, "")
