"""What goes beside the executable: licence texts, and on Linux a desktop entry and its icon."""

import re
import shutil
import sys
import sysconfig
import tomllib
from importlib import metadata
from pathlib import Path

import pygame

ROOT = Path(__file__).resolve().parent.parent
ICON = ROOT / "assets" / "sprites" / "icon.svg"
_LICENCE = re.compile(r"licen[cs]e|copying|lgpl|notice", re.IGNORECASE)


def write_icon(path):
    pygame.image.save(pygame.image.load_sized_svg(ICON, (512, 512)), path)
    return path


def _credit(package):
    """Who made a package, where its source is, and every licence text that it carries."""
    distribution = metadata.distribution(package)
    fields = (
        "Name",
        "Version",
        "Author",
        "License",
        "License-Expression",
        "Home-page",
        "Project-URL",
    )
    about = [f"{key}: {value}" for key, value in distribution.metadata.items() if key in fields]
    texts = [file for file in distribution.files if file.suffix not in (".py", ".pyc", ".html")]
    return "\n".join(about), [Path(file.locate()) for file in texts if _LICENCE.search(str(file))]


def write_licences(folder):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    packages = [re.match(r"[\w-]+", need)[0] for need in project["dependencies"]]
    credits = {package: _credit(package) for package in (*packages, "pyinstaller")}
    texts = [Path(home, "LICENSE.txt") for home in (sysconfig.get_path("stdlib"), sys.base_prefix)]
    credits["python"] = f"Python {sys.version}", [text for text in texts if text.exists()]
    folder.mkdir(exist_ok=True)
    for package, (about, files) in credits.items():
        parts = [f"===== {file.name} =====\n\n".encode() + file.read_bytes() for file in files]
        (folder / f"{package}.txt").write_bytes(b"\n\n".join([about.encode(), *parts]))
    shutil.copy(ROOT / "build" / "bundled-libraries.txt", folder)


def write_extras(folder):
    shutil.copy(ROOT / "LICENSE", folder / "LICENSE.txt")
    write_licences(folder / "third-party")
    if sys.platform == "linux":
        shutil.copy(ROOT / "build" / "minesweeper.desktop", folder)
        shutil.copy(ICON, folder / "naval-minesweeper.svg")
