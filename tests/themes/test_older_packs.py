"""Packs that name no format were made for 1.1, whose default is now `steel`."""

import hashlib

import pytest

from game.themes.library import load_theme
from game.themes.names import BASES, DIGITS, FACES, HEX_BASES, MARKS, TRIMMINGS
from tests.packs import PACK, folder

ON_THE_TABLE = (
    *BASES,
    *HEX_BASES,
    *MARKS,
    *FACES,
    *DIGITS,
    "frame",
    "counter",
    "backdrop",
    "foam",
    "blast",
    "ship",
)
# Of the drawings that each theme gave in 1.1.0.
DIGESTS = {
    "classic": "29fcf92ceba0",
    "sonar": "81d2d89c2624",
    "heat": "53a96bb00df3",
    "high-contrast": "e7b03d1b5b4e",
}


@pytest.mark.parametrize("parent", ["", *DIGESTS])
def test_an_older_pack_inherits_exactly_the_drawings_that_it_did(tmp_path, parent):
    theme = load_theme(str(folder(tmp_path, {"theme.toml": f'name = "Old"\nextends = "{parent}"'})))
    names = [name for name in ON_THE_TABLE if theme.has(name) and name != "hex_exploded"]
    drawings = b"".join(art.svg for name in names for art in theme.arts(name))
    assert (
        hashlib.sha256(b" ".join(drawings.split())).hexdigest()[:12] == DIGESTS[parent or "classic"]
    )
    assert theme.choose("hex_exploded", "exploded") == "exploded"
    assert not any(map(theme.has, TRIMMINGS))


def test_the_format_chooses_what_a_pack_is_laid_over(tmp_path):
    old = load_theme(str(folder(tmp_path / "old", PACK)))
    new = load_theme(str(folder(tmp_path / "new", PACK | {"theme.toml": 'name = "P"\nformat = 2'})))
    assert [theme.owner("flag").manifest.name for theme in (old, new)] == ["Steel", "Brass"]
    assert (old.colours["grout"], old.colours["sea_top"]) == ((10, 21, 33), (19, 96, 143))
