"""The programs that are timed: our builds, and Debian's native Minesweepers."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.desktop import ROOT

EXECUTABLE = ROOT / "dist" / "minesweeper" / "minesweeper"
ONE_FILE = ROOT / "dist" / "one-file" / "minesweeper"
TATHAM, KMINES, GNOME = (
    Path("/usr/games", name) for name in ("sgt-mines", "kmines", "gnome-mines")
)
PEERS_ON_EXPERT = {
    "Tatham": ([TATHAM, "30x16n99"], "n"),
    "KMines": ([KMINES], "ctrl+n", True),
    "GNOME": ([GNOME, "--big"], None),
}
"""Each with its key for a new game, and whether it flags on release. GNOME Mines asks before a new
game, so it is started again instead."""


def write_peer_settings(folder):
    """Expert for KMines, and for GNOME Mines its largest board, unless --big is given."""
    (folder / "kminesrc").write_text("[KgDifficulty]\nLevel=Hard\n")
    keyfile = folder / "glib-2.0" / "settings" / "keyfile"
    keyfile.parent.mkdir(parents=True, exist_ok=True)
    keyfile.write_text("[org/gnome/Mines]\nmode=3\nxsize=100\nysize=100\nnmines=500\n")


@contextmanager
def private_bus():
    """KMines will not start without one, and on the user's own a peer might join their game."""
    if not shutil.which("dbus-daemon"):
        yield
        return
    words = ["dbus-daemon", "--session", "--nofork", "--print-address"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as bus:
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().decode().strip()
        try:
            yield
        finally:
            bus.terminate()
