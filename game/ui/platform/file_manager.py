"""Showing a folder in the system's file manager."""

import os
import subprocess
import sys
from pathlib import Path

from game.errors import UserError
from game.language import _


def reveal(folder: Path) -> None:
    try:
        _open(folder)
    except OSError as error:
        raise UserError(_("No file manager would open {folder}", folder=folder)) from error


def _open(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if sys.platform == "win32":
        os.startfile(folder)
        return
    env = dict(os.environ)
    if getattr(sys, "frozen", False):
        # The executable's own libraries must not be forced on another program.
        env["LD_LIBRARY_PATH"] = env.get("LD_LIBRARY_PATH_ORIG", "")
    opener = "open" if sys.platform == "darwin" else "xdg-open"
    quiet = subprocess.DEVNULL
    subprocess.Popen([opener, folder], env=env, stdout=quiet, stderr=quiet, start_new_session=True)
