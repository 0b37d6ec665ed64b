"""Finding themes by name or path."""

from functools import cache
from pathlib import Path

from game.places import ASSETS
from game.themes.pack import Pack, load_pack
from game.themes.theme import Theme

DEFAULT = "classic"


@cache
def default_pack() -> Pack:
    return load_pack(ASSETS)


def load_theme(name_or_path: str) -> Theme:
    if name_or_path == DEFAULT:
        return Theme([default_pack()])
    return Theme([load_pack(Path(name_or_path).expanduser()), default_pack()])
