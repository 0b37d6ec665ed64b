import pytest
from PIL import Image

from game.errors import UserError
from game.themes import library
from tests.packs import PACK, PINK, TEAL, folder, middle, png, zipped


@pytest.mark.parametrize("save", [folder, zipped])
@pytest.mark.parametrize(
    "files",
    [
        PACK,
        {f"Mon thème/{name}": data for name, data in PACK.items()}
        | {"__MACOSX/Mon thème/._theme.toml": "\0", "Mon thème/sprites/._flag.png": "\0"},
        {name.upper(): data for name, data in PACK.items()},
        PACK | {"theme.toml": '\ufeffName = "Pink"\r\n[Colors]\r\nText = "FFF"\r\n'},
        PACK | {"sprites/covered.png": png(PINK, (37, 53), "P"), "sprites/Thumbs.db": "x"},
    ],
    ids=["plain", "mac", "capitals", "notepad", "palette"],
)
def test_packs_as_people_save_them_load_alike(tmp_path, save, files):
    theme = library.load_theme(str(save(tmp_path / "à moi", files)))
    assert (theme.name, theme.packs[0].warnings) == ("Pink", [])
    assert middle(theme, "covered") == pytest.approx(PINK, abs=2)
    assert middle(theme, "open") == middle(library.load_theme("steel"), "open")


def test_a_pack_extends_another_and_cycles_are_named(home):
    themes = home / "themes"
    folder(
        themes / "a", {"theme.toml": 'name = "A"\nextends = "Heat"', "sprites/open.png": png(PINK)}
    )
    theme = library.load_theme("a")
    assert (middle(theme, "covered"), theme.choose("open_3", "open")) == ((204, 204, 204), "open")
    for name, parent in (("b", "c"), ("c", "b")):
        folder(themes / name, {"theme.toml": f'name = "{name}"\nextends = "{parent}"'})
    with pytest.raises(UserError, match="b -> c -> b"):
        library.load_theme("b")


def test_pixel_scaling_keeps_edges_hard(tmp_path):
    image = Image.new("RGB", (2, 1), PINK)
    image.putpixel((1, 0), TEAL)
    image.save(folder(tmp_path / "p", PACK) / "sprites" / "covered.png")
    assert middle(library.load_theme(str(tmp_path / "p")), "covered") not in (PINK, TEAL)
    folder(tmp_path / "p", {"theme.toml": 'name = "P"\nscaling = "pixel"'})
    assert middle(library.load_theme(str(tmp_path / "p")), "covered") == TEAL
