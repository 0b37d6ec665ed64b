"""Finding themes by name or path, and loading them."""

# ruff: noqa: PTH110, PTH111, PTH112 - pathlib raises on odd names where os.path only says no.

import os
from contextlib import suppress
from functools import cache
from pathlib import Path

from game.errors import UserError
from game.language import _
from game.places import ASSETS, user_folder
from game.themes.files import walk
from game.themes.manifest import FILE_NAME
from game.themes.names import nearest
from game.themes.naming import holder_of, names_of, slug
from game.themes.pack import BrokenPackError, Pack, load_pack
from game.themes.theme import Theme

DEFAULT = "classic"
_FIRST_DEFAULT = ASSETS / "themes" / "steel"
"""What packs of the first format were drawn to go with."""
_PACKED = (".zip", ".bmp")


def user_themes() -> Path:
    return user_folder() / "themes"


def could_be_pack(path: Path) -> bool:
    return path.suffix.lower() in _PACKED or path.name.lower() == FILE_NAME or os.path.isdir(path)


def packs_under(folder: Path) -> list[Path]:
    """List what could be a pack in a folder, in order."""
    with suppress(OSError):
        shown = (path for path in folder.iterdir() if not path.name.startswith((".", "__")))
        return sorted(filter(could_be_pack, shown))
    return []


def catalogue() -> dict[str, Path]:
    """Give every theme by the name that selects it, the built-in ones first."""
    built_in = {DEFAULT: ASSETS} | {path.name: path for path in packs_under(ASSETS / "themes")}
    return built_in | names_of(packs_under(user_themes()), built_in)


_built_in_pack = cache(load_pack)


def read_default_pack() -> None:
    """Read the default pack ahead of the choice of theme, as every theme stands on it."""
    _built_in_pack(ASSETS)


def _pack_at(path: Path) -> Pack:
    return _built_in_pack(path) if path.is_relative_to(ASSETS) else load_pack(path)


def _named(name: str) -> Path:
    """Find a theme by the name that selects it, or failing that by the name in its manifest."""
    known = catalogue()
    if slug(name) in known:
        return known[slug(name)]
    for path in known.values():
        with suppress(UserError):
            if slug(_pack_at(path).manifest.name) == slug(name):
                return path
    advice = nearest(slug(name), known, _("`minesweeper theme list` shows them all"))
    raise UserError(_("there is no theme {name!r}; {advice}", name=name[:80], advice=advice))


def find(name_or_path: str) -> Path:
    path = Path(os.path.expanduser(name_or_path))
    if name_or_path in catalogue() or not (os.path.exists(path) or len(path.parts) > 1):
        return _named(name_or_path)
    return (path.parent if path.name.lower() == FILE_NAME else path).absolute()


def as_typed(name_or_path: str) -> str:
    """Read a theme on a command line, where a pack in the working folder comes first."""
    is_here = os.path.exists(Path(name_or_path, FILE_NAME))
    return str(Path(name_or_path).absolute()) if is_here else name_or_path


def load_theme(name_or_path: str) -> Theme:
    packs = [_pack_at(find(name_or_path))]
    while packs[-1].path != ASSETS:
        try:
            # A name only: a path here would let a pack reach outside itself.
            parent = _named(packs[-1].manifest.extends or DEFAULT)
        except UserError as error:
            raise BrokenPackError(packs[-1].path, [f"{FILE_NAME}: extends: {error}"]) from error
        if parent == ASSETS and packs[-1].manifest.format == 1:
            parent = _FIRST_DEFAULT
        if parent in [pack.path for pack in packs]:
            cycle = " -> ".join(path.stem for path in [*(pack.path for pack in packs), parent])
            fault = _(
                "{file}: extends goes round in a cycle ({cycle}); remove one of them",
                file=FILE_NAME,
                cycle=cycle,
            )
            raise BrokenPackError(packs[0].path, [fault])
        is_plain = parent.is_relative_to(ASSETS) and packs[-1].manifest.format == 1
        packs.append(_pack_at(parent).untrimmed() if is_plain else _pack_at(parent))
    return Theme(packs)


def name_now(name: str) -> str:
    """Follow an installed pack to its new name, if a built-in theme has since taken this one."""
    holder = holder_of(name) if os.path.isdir(ASSETS / "themes" / name) else None
    if holder is None:
        return name
    return next((new for new, path in catalogue().items() if path == user_themes() / holder), name)


def name_of(installed: Path) -> str:
    return next(name for name, path in catalogue().items() if path == installed)


def fingerprint(paths: list[Path]) -> object:
    """Give a value that changes whenever a file of one of these packs does."""
    try:
        # A Path for each file would take three times as long.
        found = (walk(path) if path.is_dir() else [("", path)] for path in paths)
        stats = ((os.fspath(file), file.stat()) for files in found for _name, file in files)
        return {file: (stat.st_mtime_ns, stat.st_size) for file, stat in stats}
    except (OSError, UserError):
        return None
