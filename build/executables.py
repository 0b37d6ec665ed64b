"""Build the game as one folder, in dist/minesweeper, and as one file, in dist/one-file."""

import shutil
import sys
from functools import partial

from steps import ROOT, call

# Unpacking the folder's modules would take 15 ms of each launch. A spec cannot set this.
UNCOMPRESSED = {"PYINSTALLER_ZLIB_COMPRESSION_LEVEL": 0}


def build_both(python, dist, work):
    """Build both forms afresh. `python` runs a Python, which may be another system's."""
    for place, options, env in ((dist, [], UNCOMPRESSED), (dist / "one-file", ["--onefile"], {})):
        shutil.rmtree(work, ignore_errors=True)
        words = ["--noconfirm", "--log-level=WARN", "--workpath", work, "--distpath", place]
        python("-m", "PyInstaller", *words, "build/pyinstaller.spec", "--", *options, **env)


if __name__ == "__main__":
    build_both(
        partial(call, sys.executable, cwd=ROOT), ROOT / "dist", ROOT / "build" / "pyinstaller"
    )
