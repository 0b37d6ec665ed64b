"""Check the game on the oldest and newest Pythons and packages: see docs/building.md."""

import argparse
import sys
import tomllib
from datetime import date
from functools import partial
from typing import NamedTuple

from executables import build_both
from steps import (
    CACHES,
    ROOT,
    call,
    make_once,
    make_python,
    passes,
    pinned_versions,
    require,
)

CACHE = CACHES / "naval-minesweeper-pythons"


def newest():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    return [*project["dependencies"], *project["optional-dependencies"]["dev"]]


def oldest():
    return [need.replace(">=", "==") for need in newest()]


def suite(python, _folder, options):
    python("-m", "pytest", *options)


def executables(python, folder, options):
    build_both(python, folder / "dist", folder / "work")
    python("-m", "pytest", "-m", "shipped", f"--built={folder / 'dist'}", *options)


class Setting(NamedTuple):
    python: str | None
    """None is the newest that conda-forge has."""
    packages: list[str]
    checks: list


SETTINGS = {
    "oldest": Setting("3.11", oldest(), [suite]),
    "3.11": Setting("3.11", pinned_versions(), [suite]),
    "release": Setting("3.13", pinned_versions(), [executables]),
    "3.14": Setting("3.14", pinned_versions(), [suite, executables]),
    "newest": Setting(None, newest(), [suite]),
}


def run_check(name, check, options):
    setting, folder = SETTINGS[name], CACHE / name
    python = partial(call, folder / "bin" / "python", cwd=ROOT)

    def install():
        # The pin keeps ICU out, as the executable cannot be built with an SQLite that links it.
        make_python(folder, setting.python, "pip", MAMBA_PINNED_PACKAGES="icu<1")
        python("-m", "pip", "install", "-qq", "--only-binary=:all:", *setting.packages)

    # What is newest changes from day to day.
    make_once(folder, install, f"{setting.python or date.today()} {setting.packages}")
    python("-VV")
    check(python, folder, options)


def main():
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other options go to pytest.")
    parser.add_argument("setting", choices=[*SETTINGS, "all"])
    parser.add_argument("--only", choices=["suite", "executables"])
    chosen, options = parser.parse_known_args()
    require(parser, "micromamba")
    results = [
        passes(f"{name}: {check.__name__}", partial(run_check, name, check, options))
        for name, setting in SETTINGS.items()
        for check in setting.checks
        if chosen.setting in (name, "all") and chosen.only in (check.__name__, None)
    ]
    if not results:
        parser.error(f"{chosen.setting} has no check of the {chosen.only}")
    return results.count(False)


if __name__ == "__main__":
    sys.exit(main())
