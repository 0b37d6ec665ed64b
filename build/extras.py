"""What goes beside the executable: licence texts, and on Linux a desktop entry and its icon."""

import shutil
import sys
from pathlib import Path

import pygame
from third_party import write_licences

ROOT = Path(__file__).resolve().parent.parent
ICON = ROOT / "assets" / "sprites" / "icon.svg"


def write_icon(path):
    pygame.image.save(pygame.image.load_sized_svg(ICON, (512, 512)), path)
    return path


def write_extras(folder, modules, files):
    shutil.copy(ROOT / "LICENSE", folder / "LICENSE.txt")
    write_licences(folder / "third-party", modules, files)
    if sys.platform == "linux":
        shutil.copy(ROOT / "build" / "minesweeper.desktop", folder)
        shutil.copy(ICON, folder / "naval-minesweeper.svg")
