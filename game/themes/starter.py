"""A new pack for an artist to begin from."""

import json
import shutil
from pathlib import Path

from game.errors import UserError
from game.language import _
from game.places import ASSETS
from game.themes.library import DEFAULT, load_theme
from game.themes.manifest import FILE_NAME
from game.themes.names import COLOURS

_MANIFEST = """\
# Whatever this pack leaves out comes from the default one.
# The game reloads the pack each time you save:  minesweeper --theme THIS_FOLDER
name = {name}
format = 2
# author = ""
# description = ""

# Begin from another theme instead, by its name in `minesweeper theme list`.
# extends = "sonar"

# "pixel" keeps the edges of small PNGs hard.
scaling = "smooth"

# "tile" repeats sprites/backdrop; "cover" fills the window with it.
backdrop = "tile"

# A TTF or OTF file in this folder, for menus and messages.
# font = "my-font.ttf"
# Another for headings, buttons and big figures.
# display_font = "my-heavy-font.ttf"

# sprites/ has a few of the default pictures to edit or replace, as SVG or PNG.
# covered.2.svg and the like are variants: edit or remove them along with covered.svg.
# `minesweeper theme preview` shows every name. sounds/ and music/ take WAV or OGG files.

[colours]
"""


def create_pack(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise UserError(_("{folder} is already in use; name a new or empty folder", folder=folder))
    for part in ("sprites", "sounds", "music"):
        (folder / part).mkdir(parents=True)
    for name in ("covered", "open", "edge", "edge_corner", "flag", "mine"):
        for file in (ASSETS / "sprites").glob(f"{name}.*"):
            shutil.copyfile(file, folder / "sprites" / file.name)
    values = load_theme(DEFAULT).packs[0].manifest.colours
    lines = [
        f"# {f'{name} = {json.dumps(values[name])}':26}# {use}\n" for name, use in COLOURS.items()
    ]
    text = _MANIFEST.format(name=json.dumps(folder.resolve().name, ensure_ascii=False))
    (folder / FILE_NAME).write_text(text + "".join(lines), "utf-8")
