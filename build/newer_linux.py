"""Play the Linux download on a newer Debian, under X11 and native Wayland: see docs/building.md.

The game sees that Debian's /usr and /etc in a mount namespace of its own, so nothing is mounted on
the host. The X server, weston and the tests are the host's.
"""

import argparse
import shlex
import shutil
import sys
from datetime import date
from functools import partial
from pathlib import Path

from steps import CACHES, ROOT, call, make_once, passes, require

SYSTEM = CACHES / "naval-minesweeper-newer-linux" / "debian"
# A desktop has these, and SDL loads them as it runs.
PACKAGES = (
    "base-files,dash,coreutils,libstdc++6,zlib1g,fontconfig,fonts-dejavu-core,libpulse0,"
    "libx11-6,libxext6,libxcursor1,libxfixes3,libxi6,libxrandr2,libxss1,libxkbcommon0,"
    "libwayland-client0,libwayland-cursor0,libwayland-egl1,libdecor-0-plugin-1-cairo,"
    "libegl1,libgl1,libgles2,libgl1-mesa-dri"
)
TESTS = "test_commands or test_wayland or test_sound or by_sight or dropped"


def make_system(release):
    SYSTEM.mkdir()
    archive = SYSTEM.with_suffix(".tar")
    call("mmdebstrap", "--variant=extract", f"--include={PACKAGES}", release, archive)
    call("tar", "-xf", archive, "-C", SYSTEM, "./usr", "./etc")
    archive.unlink()


def inside():
    """The words that run a program there. It takes their process over, and so gets its signals."""
    mounts = [f'{shutil.which("mount")} --bind "$0/{name}" /{name}' for name in ("etc", "usr")]
    script = " && ".join([*mounts, 'exec "$@"'])
    namespace = [shutil.which("unshare"), "--map-root-user", "--mount"]
    return [*namespace, "/bin/sh", "-c", script, str(SYSTEM)]


def play(release, built, options):
    make_once(SYSTEM, partial(make_system, release), f"{release} {PACKAGES} {date.today()}")
    call(*inside(), "/usr/bin/head", "-1", "/usr/lib/os-release")
    words = ["-m", "pytest", "-m", "shipped", f"--built={built}", "-k", TESTS, *options]
    call(sys.executable, *words, cwd=ROOT, OTHER_LINUX=shlex.join(inside()))


def main():
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other options go to pytest.")
    parser.add_argument("--built", type=Path, default=ROOT / "dist", help="where both builds are")
    parser.add_argument("--release", default="sid", help="of Debian")
    chosen, options = parser.parse_known_args()
    # Without the last four the tests that matter would be skipped, and the check would pass.
    require(parser, "mmdebstrap", "unshare", "weston", "Xvfb", "openbox", "xdotool")
    return not passes(
        chosen.release, partial(play, chosen.release, chosen.built.resolve(), options)
    )


if __name__ == "__main__":
    sys.exit(main())
