import io
import shutil
import zipfile

import pygame
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

from game.errors import UserError
from game.places import ASSETS
from game.themes import copies, library, removed
from game.themes.art import DISPLAY_FACE
from game.themes.installing import install
from game.themes.names import SOUNDS, TRIMMINGS, TUNES
from game.themes.svg import Svg
from game.ui.board.miniature import sketch
from tests.packs import PACK, PINK, TEAL, folder, png, svg, zipped

BOARD = "012F.? 345*!X 678_S."


def impression(theme):
    """What a player sees and hears of it."""
    boards = [sketch(theme, BOARD, (200, 110), tiling) for tiling in ("square", "hex")]
    others = [theme.sprite(name, (52, 52)) for name in ("face_won", "digit_7", "frame")]
    return (
        [pygame.image.tobytes(image, "RGBA") for image in (*boards, *others)],
        [name for name in TRIMMINGS if theme.has(name)],
        [*map(theme.sound, SOUNDS), *map(theme.tune, TUNES)],
        [theme.font(20, display).size("Mines") for display in (False, True)],
        theme.colours,
        theme.layers,
    )


def skin(path):
    Image.effect_mandelbrot((144, 122), (-2, -1, 1, 1), 50).convert("RGB").save(path)
    return path


def family(home):
    """A pack that extends an installed one, which extends a built-in one."""
    parent = {
        "theme.toml": 'name = "Parent"\nformat = 2\nextends = "icebreaker"\nfont = "a.ttf"\n'
        '[colours]\ngrout = "red"\ngood = "blue"',
        "a.ttf": DISPLAY_FACE.read_bytes(),
        "sprites/flag.svg": svg('<rect width="5" height="9" fill="teal"/>'),
        "sprites/open_3.png": png(TEAL),
        "sprites/covered.png": png(TEAL),
        "sprites/covered.2.png": png((9, 90, 9)),
        "sounds/open.wav": (ASSETS / "sounds/flag.wav").read_bytes(),
    }
    folder(home / "themes" / "parent", parent)
    manifest = 'name = "Child"\nformat = 2\nextends = "parent"\n[colours]\ngood = "lime"'
    return folder(
        home / "themes" / "child", {"theme.toml": manifest, "sprites/open.png": png(PINK)}
    )


SOURCES = {
    "a built-in sheet": lambda home: library.find("icebreaker"),
    "a folder": lambda home: folder(home.parent / "pink", PACK),
    "a zip": lambda home: zipped(home.parent / "pink", {f"Top/{n}": d for n, d in PACK.items()}),
    "a skin": lambda home: skin(home.parent / "old.bmp"),
    "a family": family,
}


@pytest.mark.parametrize("kind", SOURCES)
def test_a_copy_and_a_zip_on_another_machine_look_and_sound_the_same(kind, home, tmp_path):
    source = SOURCES[kind](home)
    original = impression(library.load_theme(str(source)))
    assert impression(library.load_theme(str(copies.make_own(source)))) == original
    name, data = copies.zipped(source)
    (tmp_path / name).write_bytes(data)
    shutil.rmtree(home)
    assert impression(library.load_theme(install(tmp_path / name))) == original


@pytest.mark.parametrize("name", ["classic", "sonar"])
def test_a_copy_of_a_built_in_pack_has_all_its_files_and_none_of_another(name):
    source = library.find(name)
    copy = copies.make_own(source)
    assert (copy.name, copy.parent) == (f"my-{name}", library.user_themes())
    assert not (copy / "themes").exists()
    for file in (*source.glob("sprites/*"), *source.glob("sounds/*"), *source.glob("music/*")):
        assert (copy / file.relative_to(source)).read_bytes() == file.read_bytes()
    before, after = ((path / "theme.toml").read_text().splitlines() for path in (source, copy))
    assert after == [f'name = "My {name.title()}"', *before[1:]]


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=90)
    | st.sampled_from(["Classic", "../..", "con", 'a"\\1'])
)
def test_any_name_gives_a_new_folder_among_the_themes(tmp_path, name):
    text = "NAME = '''" + name.replace("'", "") + "x'''\r\n"
    source = folder(tmp_path / "p", {"theme.toml": text.encode("utf-16")})
    before = set(library.catalogue().values())
    copy = copies.make_own(source)
    assert copy.parent == library.user_themes()
    assert set(library.catalogue().values()) - before == {copy}
    assert library.load_theme(str(copy)).name.startswith(name.replace("'", "")[:40])


def test_a_zip_holds_the_pack_and_its_credits_but_no_drafts(tmp_path):
    others = (
        "notes.kra",
        "theme.toml~",
        "sprites/covered.xcf",
        "photo.jpg",
        ".git/config",
        "a.zip",
    )
    pack = folder(tmp_path / "p", PACK | dict.fromkeys((*others, "LICENSE.txt"), "x"))
    names = zipfile.ZipFile(io.BytesIO(copies.zipped(pack)[1])).namelist()
    assert names == ["license.txt", "sprites/covered.png", "theme.toml"]


def test_a_copy_that_cannot_be_written_leaves_nothing(tmp_path, monkeypatch):
    source = folder(tmp_path / "p", PACK)

    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("pathlib.Path.write_bytes", full)
    with pytest.raises(OSError, match="No space"):
        copies.make_own(source)
    assert list(library.user_themes().iterdir()) == []


def test_removing_and_putting_back_replace_nothing(home, tmp_path):
    pack = home / "themes" / "pink"
    for colour in (PINK, TEAL):
        removed.remove(folder(pack, PACK | {"sprites/covered.png": png(colour)}))
    folder(pack, PACK)
    back = [removed.put_back(path, "pink") for path in removed.packs()]
    assert [(path / "sprites/covered.png").read_bytes() for path in back] == [png(PINK), png(TEAL)]
    assert (len(list(pack.parent.iterdir())), removed.packs()) == (3, [])
    for path in (ASSETS, library.find("sonar"), folder(tmp_path / "elsewhere", PACK)):
        with pytest.raises(UserError, match=r"built-in|not installed"):
            removed.remove(path)


def test_only_the_drawings_that_an_artist_changed_take_the_slow_way():
    copy = copies.make_own(ASSETS)
    (changed := copy / "sprites" / "mine.svg").write_bytes(changed.read_bytes() + b"\n")
    sprites = library.load_theme(str(copy)).packs[0].sprites
    assert [name for name, art in sprites.items() if isinstance(art, Svg)] == ["mine"]
