import gc
import io
import shutil
import struct
import sys
import wave
import weakref
import zipfile
from contextlib import suppress

import pygame
import pytest
from PIL import Image

from game.errors import UserError
from game.places import ASSETS
from game.play.recipe import PRESETS
from game.themes import library
from game.themes.art import Drawing
from game.themes.check import advice
from game.themes.names import COLOURS, NUMBERS, SOUNDS, SPRITES
from game.themes.sound import checked_sound
from tests.boards import SAMPLES, needs_samples, shown
from tests.colour_vision import VISIONS, least_difference

BUILT_IN = ["classic", "sonar", "heat", "high-contrast"]
PINK, TEAL = (255, 0, 128), (0, 128, 128)
BOARD = "*.... ..... ...*."


def png(colour, size=(8, 8), mode="RGB"):
    file = io.BytesIO()
    Image.new("RGB", size, colour).convert(mode, palette=Image.Palette.ADAPTIVE).save(file, "PNG")
    return file.getvalue()


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{body}</svg>'


PACK = {"theme.toml": 'name = "Pink"\n', "sprites/covered.png": png(PINK)}


def folder(path, files):
    for name, data in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return path


def zipped(path, files):
    with zipfile.ZipFile(path := path.with_suffix(".ZIP"), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


def middle(theme, name):
    return theme.sprite(name, (40, 40), "stretch").get_at((20, 20))[:3]


def covered_colour(driver):
    return driver.surface.get_at(driver.at((4, 0)))[:3]


def test_the_default_pack_has_every_name_but_the_optional_ones():
    pack = library.load_theme("classic").packs[0]
    assert set(pack.sprites) >= {
        name for name in SPRITES if "open_" not in name and "hex" not in name
    }
    assert (set(pack.sounds), set(pack.manifest.colours)) == (set(SOUNDS), set(COLOURS))


@pytest.mark.parametrize("name", BUILT_IN)
def test_built_in_themes_are_sound_and_legible(name):
    theme = library.load_theme(name)
    for art in theme.packs[0].sprites.values():
        assert isinstance(art, Drawing)
        art.check()
        assert art.render((33, 33)).size == (33, 33)
    assert advice(theme) == []


def test_heat_runs_from_white_to_pure_red():
    heat = library.load_theme("Heat")
    names = ("open", "open_4", "open_8", "covered", "mine")
    expected = [(255, 255, 255), (255, 128, 128), (255, 0, 0), (204, 204, 204), (0, 0, 0)]
    assert [middle(heat, name) for name in names] == expected
    assert heat.sprite("flag", (64, 64)).get_at((32, 22))[:3] == (51, 128, 179)


@pytest.mark.parametrize("vision", VISIONS)
def test_high_contrast_digits_stay_apart_with_colour_blindness(vision):
    theme = library.load_theme("High contrast")
    digits = [theme.sprite(number, (96, 96)) for number in NUMBERS]
    inks = [pygame.transform.average_color(digit, consider_alpha=True)[:3] for digit in digits]
    assert least_difference(inks, vision) > 20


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
    assert middle(theme, "open") == middle(library.load_theme("classic"), "open")


def long_sound():
    with wave.open(file := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 1, 10, 0, "NONE", ""))
        sound.writeframes(bytes(9000))
    return file.getvalue()


def claiming(side):
    return png(PINK)[:16] + struct.pack(">II", side, side) + png(PINK)[24:]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"theme.toml": "name = "}, "theme.toml"),
        ({"theme.toml": 'name = "x"\n[colours]\ntext = "#12"'}, "text = '#12' is not a colour"),
        ({"theme.toml": 'name = "x"\nfont = "../../font.ttf"'}, "no such font"),
        ({"theme.toml": 'name = "x"\nfont = "f.ttf"', "f.ttf": "words"}, "not a TTF"),
        ({"theme.toml": f"name = 'x'\nextends = '{ASSETS}'"}, "no theme"),
        ({"sprites/flag.png": png(PINK)[:40]}, "sprites/flag.png: it is cut short"),
        ({"sprites/flag.svg": svg("<rect/>")[:-3]}, "sprites/flag.svg: it is not a whole SVG"),
        ({"sprites/flag.png": claiming(50_000)}, "scale it down"),
        ({f"sprites/{n}.png": claiming(8000) for n in NUMBERS}, "pixels in all"),
        ({"sounds/win.wav": "not a sound"}, "not a WAV"),
        ({"sounds/win.wav": long_sound()}, "over 60 seconds"),
        ({f"{n}.txt": "" for n in range(2001)}, "over 2000 files"),
    ],
    ids=range(12),
)
def test_a_broken_pack_names_its_fault(tmp_path, files, cause):
    with pytest.raises(UserError, match=cause):
        library.load_theme(str(zipped(tmp_path / "p", PACK | files)))


def test_a_zip_that_unpacks_past_the_limit_is_refused(tmp_path):
    with pytest.raises(UserError, match="128 MiB"):
        library.load_theme(str(zipped(tmp_path / "p", PACK | {"big": bytes(129 * 2**20)})))


def test_a_link_cannot_reach_outside_its_pack(tmp_path):
    (tmp_path / "private.png").write_bytes(png(TEAL))
    pack = folder(tmp_path / "p", PACK)
    link = pack / "sprites" / "flag.png"
    with suppress(OSError):
        link.symlink_to(tmp_path / "private.png")
    if not link.is_symlink():
        pytest.skip("Windows makes symbolic links only with a privilege, and Wine never does")
    with pytest.raises(UserError, match="links outside"):
        library.install(pack)


def test_a_zip_cannot_unpack_outside_its_pack(tmp_path):
    library.install(zipped(tmp_path / "z", PACK | {"../../escaped.txt": "x"}))
    assert not list(tmp_path.rglob("escaped.txt"))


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


def test_a_skin_sheet_is_cut_at_the_right_places(tmp_path):
    sheet = Image.new("RGB", (144, 122), "grey")
    sheet.paste(PINK, (0, 16, 16, 32))
    sheet.paste(TEAL, (3 * 16 + 4, 4, 3 * 16 + 12, 12))
    sheet.paste(TEAL, (2 * 27, 55, 2 * 27 + 26, 81))
    sheet.save(tmp_path / "Old.BMP", "BMP")
    theme = library.load_theme(str(tmp_path / "Old.BMP"))
    assert [middle(theme, name) for name in ("covered", "3", "face_lost")] == [PINK, TEAL, TEAL]
    assert theme.owner("question").manifest.name == "Classic"
    Image.new("RGB", (640, 480)).save(tmp_path / "photo.bmp")
    with pytest.raises(UserError, match="640x480"):
        library.load_theme(str(tmp_path / "photo.bmp"))


@needs_samples
@pytest.mark.parametrize("name", ["4_bit.bmp", "24_bit.bmp"])
def test_real_skins_rebuild_their_own_cells(name):
    sheet = pygame.image.load(SAMPLES / "skins" / name)
    theme = library.load_theme(str(SAMPLES / "skins" / name))
    cell = theme.sprite("open", (16, 16)).copy()
    cell.blit(theme.sprite("5", (16, 16)))
    assert pygame.image.tobytes(cell, "RGB") == pygame.image.tobytes(
        sheet.subsurface(80, 0, 16, 16), "RGB"
    )


def test_a_dropped_pack_is_installed_once_kept_and_leaves_the_game_as_it_was(
    launch, tmp_path, home
):
    driver = launch(BOARD)
    driver.click((1, 0))
    before, pack = shown(driver.game.board), zipped(tmp_path / "pink", PACK)
    for _ in range(2):
        driver.send(pygame.DROPFILE, file=str(pack))
    assert (covered_colour(driver), shown(driver.game.board)) == (PINK, before)
    driver.send(
        pygame.DROPFILE,
        file=str(zipped(tmp_path / "pink", PACK | {"sprites/covered.png": png(TEAL)})),
    )
    assert sorted(path.name for path in (home / "themes").iterdir()) == ["pink-2.ZIP", "pink.ZIP"]
    driver.close()
    pack.unlink()
    assert covered_colour(launch(BOARD)) == TEAL


def test_the_pack_in_use_reloads_and_a_half_written_file_keeps_the_look(launch, tmp_path):
    pack = folder(tmp_path / "p", PACK)
    driver = launch(BOARD, theme=str(pack))
    folder(pack, {"sprites/covered.png": png(TEAL)[:30]})
    driver.wait(1)
    assert covered_colour(driver) == PINK
    assert "sprites/covered.png" in driver.app.notice
    folder(pack, {"sprites/covered.png": png(TEAL)})
    driver.wait(1)
    assert (covered_colour(driver), driver.app.notice) == (TEAL, "")


def test_the_gallery_switches_theme_and_notices_new_and_broken_packs(launch, home):
    driver = launch()
    driver.choose("Themes", "Sonar")
    assert driver.app.painter.theme.name == "Sonar"
    folder(home / "themes" / "pink", PACK)
    folder(home / "themes" / "torn", {"theme.toml": "?"})
    driver.wait(1.5)
    driver.choose("Next", "Pink")
    assert driver.app.settings.theme == "pink"
    assert "torn: theme.toml" in driver.words()
    shutil.rmtree(home / "themes")
    driver.wait(1.5)
    assert "Classic" in driver.words()


def test_a_broken_pack_never_stops_the_game_starting(launch, tmp_path):
    app = launch(BOARD, theme=str(folder(tmp_path / "p", {"theme.toml": "?"}))).app
    assert app.painter.theme.name == "Classic"
    assert "theme.toml" in app.notice


def test_new_check_preview_and_list(cli, home):
    # Windows allows no double quote in a folder's name.
    name = "my 'first'" if sys.platform == "win32" else 'my "first"'
    pack = home / "themes" / name
    assert cli("theme", "new", pack)[0] == 0
    manifest = pack / "theme.toml"
    manifest.write_text(manifest.read_text().replace("# sea_top", "sea_top"))
    assert cli("theme", "check", pack)[:2] == (0, f"{name} loads, with 0 warnings.\n")
    assert "already in use" in cli("theme", "new", pack)[2]
    assert cli("theme", "preview", pack, home / "p.png")[0] == 0
    assert Image.open(home / "p.png").width == 1000
    assert all(each in cli("theme", "list")[1] for each in [*BUILT_IN, name])


def test_check_warns_with_the_file_and_the_fix(cli, tmp_path):
    files = {
        "theme.toml": 'name = "P"\nscalling = "pixel"\n[colours]\nacent = "red"',
        "sprites/flg.png": png(PINK),
        "sprites/mine.svg": svg("<text>M</text>"),
        "sprites/4.png": png((225, 235, 240)),
    }
    status, out, _ = cli("theme", "check", folder(tmp_path / "p", files))
    assert status == 0
    for words in ("'scaling'?", "'accent'?", "'flag'?", "mine.svg: <text>", "sprites/4: contrast"):
        assert words in out
    broken = files | {"sprites/1.png": "x", "sprites/2.svg": "y"}
    status, out, _ = cli("theme", "check", folder(tmp_path / "q", broken))
    assert (status, out.count("error: sprites/")) == (2, 2)


def test_a_preview_replaces_only_an_earlier_preview(cli, tmp_path):
    assert [cli("theme", "preview", "heat", tmp_path / "p.png")[0] for _ in range(2)] == [0, 0]
    (tmp_path / "p.png").write_bytes(png(PINK))
    assert "exists already" in cli("theme", "preview", "heat", tmp_path / "p.png")[2]
    assert (tmp_path / "p.png").read_bytes() == png(PINK)


def test_odd_names_are_installed_or_refused_plainly(cli, tmp_path):
    assert library.install(folder(tmp_path / "__mine", PACK)) == "my-mine"
    assert [cli("theme", "check", name)[0] for name in ("~nobody-at-all", "x" * 300)] == [2, 2]


def test_a_theme_that_is_no_longer_worn_is_let_go(launch):
    driver = launch(PRESETS["beginner"], theme="sonar")
    worn = weakref.ref(driver.app.painter.theme)
    driver.click((4, 4))
    driver.keys("h")
    driver.lose()
    driver.wait(3)
    driver.choose("Menu", "New game", "Beginner")
    driver.app.wardrobe.choose("heat", library.load_theme("heat"))
    driver.wait(0.1)
    gc.collect()
    assert worn() is None


def test_a_pack_in_the_working_folder_comes_before_a_theme_of_its_name(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "sonar").mkdir()
    assert cli("theme", "check", "sonar")[0] == 0
    cli("theme", "new", "heat")
    (tmp_path / "heat" / "sprites" / "flag.svg").write_text("broken")
    assert "flag.svg" in cli("theme", "check", "heat")[2]


def test_a_sound_of_exactly_the_limit_is_taken():
    with wave.open(file := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(60 * 8000))
    assert checked_sound(file.getvalue()) == file.getvalue()
