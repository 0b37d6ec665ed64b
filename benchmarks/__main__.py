"""Every benchmark, or the named ones: python -m benchmarks [NAME...]"""

import compileall
import os
import sys
import tempfile
from importlib import import_module

from benchmarks.programs import private_bus
from tests.desktop import ROOT, Desktop

NAMES = [
    "launch",
    "window",
    "figures",
    "frames",
    "sailing",
    "screens",
    "minimised",
    "assists",
    "huge",
    "themes",
    "history",
    "medals",
    "solver",
    "coach",
    "drills",
    "replays",
    "commands",
    "bot",
    "voyage",
    "patrol",
    "presses",
]


def main():
    names = sys.argv[1:] or NAMES
    if unknown := set(names) - set(NAMES):
        sys.exit(f"no benchmark {', '.join(unknown)}; there are {', '.join(NAMES)}")
    os.environ.update(PYGAME_HIDE_SUPPORT_PROMPT="1", OPENBLAS_NUM_THREADS="1")
    compileall.compile_dir(ROOT / "game", quiet=1)  # As an install does.
    print("| Work | Ours | Beside | Target | Met |\n|---|---|---|---|---|")
    with private_bus(), Desktop() as desktop, tempfile.TemporaryDirectory() as scratch:
        os.environ["DISPLAY"] = desktop.display
        for name in names:
            os.environ["MINESWEEPER_HOME"] = f"{scratch}/{name}"
            import_module(f"benchmarks.{name}").run(desktop)


main()
