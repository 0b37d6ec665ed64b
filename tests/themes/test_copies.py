import io
import re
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
from game.themes.leftovers import leftovers
from game.themes.names import BOXES, SOUNDS, TRIMMINGS, TUNES
from game.themes.svg import Svg
from game.ui.board.miniature import sketch
from tests.packs import PACK, PINK, TEAL, folder, png, svg, theme_with, zipped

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
        theme.words,
    )


def skin(path):
    Image.effect_mandelbrot((144, 122), (-2, -1, 1, 1), 50).convert("RGB").save(path)
    return path


def family(home):
    """A pack that extends an installed one, which extends a built-in one."""
    parent = {
        "theme.toml": 'name = "Parent"\nformat = 2\nextends = "icebreaker"\nfont = "a.ttf"\n'
        '[colours]\ngrout = "red"\ngood = "blue"\n[words.de]\nHull = "Fell"',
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
    own = copies.make_own(source)
    assert impression(library.load_theme(str(own))) == original
    name, data = copies.zipped(own)
    (tmp_path / name).write_bytes(data)
    shutil.rmtree(home)
    assert impression(library.load_theme(install(tmp_path / name))) == original


@pytest.mark.parametrize("name", ["classic", "heat", "icebreaker"])
def test_my_own_pack_is_small_and_shows_each_change(name):
    pack = copies.make_own(library.find(name))
    assert zipfile.ZipFile(io.BytesIO(copies.zipped(pack)[1])).namelist() == ["theme.toml"]
    (flag, *_variants) = sorted(pack.glob("to-copy-from/flag.???"))
    shutil.copy(flag, pack / "sprites")
    text = re.sub(
        r"# (panel|button|accent) = .{9}", r'\1 = "teal"', (pack / "theme.toml").read_text()
    )
    text = re.sub(r"# numbers = .*", f"numbers = {['red'] * 8}", text)
    folder(pack, {"theme.toml": text, "sprites/covered.png": png(PINK)})
    theme, parent = library.load_theme(str(pack)), library.load_theme(name)
    assert (theme.packs[0].warnings, theme.packs[0].unused) == ([], [])
    assert not any(map(theme.has, (*BOXES, "edge")))
    assert {theme.owner(each).path for each in ("pressed", "1", "flag")} == {pack}
    assert theme.choose("hex_covered", "covered") == "covered"
    assert theme.art("flag").own_size == parent.art("flag").own_size


def test_check_names_the_copied_pictures_that_hide_a_change(tmp_path):
    names = ("panel", "button", "main_button", "3", "covered", "open", "pressed", "hex_open")
    files = {f"sprites/{n}.svg": (ASSETS / f"sprites/{n}.svg").read_bytes() for n in names}

    def hiding(files, lines):
        pack = theme_with(tmp_path, files, lines).packs[0]
        return {warning.split(":")[0].removeprefix("sprites/") for warning in leftovers(pack)}

    assert hiding(files, '[colours]\npanel = "#0f2236"') == set()
    files |= {"sprites/covered.svg": png(PINK), "sprites/button.svg": png(TEAL)}
    lines = f'numbers = {["red"] * 8}\n[colours]\npanel = "teal"\nbutton = "teal"'
    assert hiding(files, lines) == {"panel", "3", "pressed"}


def test_a_name_of_several_lines_is_copied(tmp_path):
    source = folder(tmp_path / "p", {"theme.toml": 'name = """Two\nlines"""'})
    assert library.load_theme(str(copies.make_own(source))).name == "Two\nlines 2"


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
    for name in ("mine.svg", "flag.svg"):
        shutil.copy(copy / "to-copy-from" / name, copy / "sprites")
    (changed := copy / "sprites" / "mine.svg").write_bytes(changed.read_bytes() + b"\n")
    sprites = library.load_theme(str(copy)).packs[0].sprites
    assert [name for name, art in sprites.items() if isinstance(art, Svg)] == ["mine"]
