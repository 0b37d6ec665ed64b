"""The game as players get it, away from the checkout: a folder, one file, a wheel or from git."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.desktop import ROOT, until

EXECUTABLES, INSTALLS = ["folder", "file"], ["wheel", "git"]
# build/wine.py sets this to the words that start a Windows program.
WINE = shlex.split(os.environ.get("WINE", ""))
# build/newer_linux.py sets this to the words that start a program on another distribution.
OTHER_LINUX = shlex.split(os.environ.get("OTHER_LINUX", ""))
WINDOWS = sys.platform == "win32" or bool(WINE)
EXE = "minesweeper.exe" if WINDOWS else "minesweeper"
# File modes mean nothing to root, so root hands the game to a user whom they bind.
PLAYER = {"user": "nobody"} if not (WINDOWS or OTHER_LINUX) and os.geteuid() == 0 else {}


def call(*words):
    subprocess.run(list(map(str, words)), cwd=ROOT, check=True, stdout=subprocess.DEVNULL)


def freeze(place, *options):
    paths = ["--distpath", place, "--workpath", place.parent / "work", "--log-level", "WARN"]
    call(sys.executable, "-m", "PyInstaller", *paths, "build/pyinstaller.spec", "--", *options)


def install(place, *source):
    call(sys.executable, "-m", "venv", place)
    scripts = place / ("Scripts" if WINDOWS else "bin")
    call(scripts / "python", "-m", "pip", "install", "-q", *source)
    return scripts / EXE


class Shipped:
    def __init__(self, form, scratch, built):
        self.form, self.scratch, self.display = form, scratch, {}
        self.user = PLAYER if form in EXECUTABLES else {}
        if form in EXECUTABLES:
            self._unpack(scratch / "installé здесь", built)
        elif form == "wheel":
            call(sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", scratch, ROOT)
            self.program = install(scratch / "venv", next(scratch.glob("*.whl")))
        else:
            self.program = install(scratch / "venv", f"git+{ROOT.as_uri()}")

    def _unpack(self, place, built):
        one_file = self.form == "file"
        if built:
            shutil.copytree(Path(built, "one-file" if one_file else ""), place, symlinks=True)
        else:
            freeze(place, *["--onefile"] * one_file)
        for path in place.rglob("*"):
            if not path.is_symlink():
                path.chmod(path.stat().st_mode & ~0o222)
        self.folder = place if one_file else place / "minesweeper"
        bundle = place / "Minesweeper.app" / "Contents" / "MacOS"
        self.program = (bundle if bundle.exists() else self.folder) / EXE

    def new_player(self):
        self.cwd = Path(tempfile.mkdtemp(prefix="Zoë Мина 海 ", dir=self.scratch))
        self.cwd.chmod(0o777)
        self.home = self.cwd / "home"

    def words(self, *words):
        return [*WINE, *OTHER_LINUX, self.program, *map(str, words)]

    def spelt(self, path):
        """A whole path, as the system gives it to a program that a file is dropped on."""
        return "Z:" + str(path).replace("/", "\\") if WINE else str(path)

    def options(self, **env):
        """No Python on the path, and nothing of this machine's settings."""
        kept = {name: os.environ[name] for name in ("SYSTEMROOT", "TEMP") if name in os.environ}
        ours = {"PATH": "", "MINESWEEPER_HOME": self.spelt(self.home), "LANG": "C.UTF-8"}
        return {"env": kept | ours | self.display | env, "cwd": self.cwd, **self.user}

    def run(self, *words, status=0, **env):
        streams = {"stdin": subprocess.DEVNULL, "capture_output": True, "errors": "replace"}
        done = subprocess.run(self.words(*words), timeout=120, **streams, **self.options(**env))
        assert done.returncode == status, done.stderr
        return done.stderr if status else done.stdout

    def json(self, *words, **env):
        return [json.loads(line) for line in self.run(*words, "--json", **env).splitlines()]

    @contextmanager
    def window(self, desktop, *words, **env):
        def ours():
            active = desktop.xdotool("getactivewindow")
            return active if "Minesweeper" in desktop.xdotool("getwindowname", active) else None

        options = self.options(DISPLAY=desktop.display, **env)
        with desktop.program(self.words(*words), **options) as window:
            # On Windows, the program that unpacks one file has a window of its own for a moment.
            window.id = until(ours, "the game's window", seconds=60)
            yield window
