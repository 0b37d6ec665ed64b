"""A new pack for an artist to begin from: a commented theme.toml, and the art to copy."""

from pathlib import Path

from game.errors import UserError
from game.language import _, messages
from game.themes.files import REFERENCE_FOLDER
from game.themes.library import DEFAULT, load_theme
from game.themes.manifest import FILE_NAME
from game.themes.names import COLOURS
from game.themes.standalone import Files, as_toml, pictures_of
from game.themes.theme import Theme
from game.themes.words import sea_messages

_NUMBERS = ["#1a3fd0", "#17692a", "#c41818", "navy", "#800000", "teal", "black", "#444444"]
_FIRST_WORDS = ("Sunk!", "Hull", "Patrol", "Voyage", "Convoy", "Set sail", "Cadet", "Captain")
_MANIFEST = """\
# To change a line that begins with #, take the # away. The game shows each save at once.
name = {name}
format = 2
extends = {parent}  # Whatever this pack leaves out comes from that theme.
scaling = {scaling}  # "pixel" keeps the edges of small pictures hard, and "smooth" does not.
# author = ""
# description = ""
# font = "a-font-in-this-folder.ttf"

[colours]
# The colours of 1 to 8:
# numbers = {numbers}

{colours}

# To change a picture, copy it from {reference}/ to sprites/, and edit it there.

[words]
# The game's message is on the left, and yours on the right. {reference}/words.txt has them all.
{words}
"""
_WORDS = """\
# Copy a line to the [words] of theme.toml, and change its right side. Keep each {{value}} as it is.

# These speak of the sea.
{sea}

# These are all the others.
{others}
"""


def _entries(texts: list[str] | tuple[str, ...], start: str = "") -> str:
    return "\n".join(f"{start}{as_toml(text)} = {as_toml(text)}" for text in texts)


def starter_files(name: str, parent: str, theme: Theme) -> Files:
    """Give the files of a pack that extends a theme, and as yet changes nothing of it.

    Its colours are comments, as a colour that is set drops the pictures that go with the old one.
    """
    values = {key: "#{:02x}{:02x}{:02x}".format(*rgb) for key, rgb in theme.colours.items()}
    colours = (f"# {f'{key} = {as_toml(values[key])}':27}# {use}" for key, use in COLOURS.items())
    cells = theme.owner("covered")
    manifest = _MANIFEST.format(
        name=as_toml(name),
        parent=as_toml(parent),
        scaling=as_toml("pixel" if cells.is_skin else cells.manifest.scaling),
        numbers=as_toml(theme.owner("1").manifest.numbers or _NUMBERS),
        colours="\n".join(colours),
        reference=REFERENCE_FOLDER,
        words=_entries(_FIRST_WORDS, "# "),
    )
    sea = sea_messages()
    words = _WORDS.format(sea=_entries(sea), others=_entries(sorted(messages().keys() - sea)))
    reference = pictures_of(theme) | {"words.txt": words.encode()}
    return {FILE_NAME: manifest.encode()} | {
        f"{REFERENCE_FOLDER}/{file.removeprefix('sprites/')}": data
        for file, data in reference.items()
    }


def write_pack(folder: Path, files: Files) -> None:
    for part in ("sprites", "sounds", "music"):
        (folder / part).mkdir(parents=True)
    for file, data in files.items():
        (path := folder / file).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


def create_pack(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise UserError(_("{folder} is already in use; name a new or empty folder", folder=folder))
    write_pack(folder, starter_files(folder.resolve().name, DEFAULT, load_theme(DEFAULT)))
