import io
import struct
import wave
from contextlib import suppress

import pytest

from game.errors import UserError
from game.places import ASSETS
from game.themes import library
from game.themes.installing import install
from game.themes.names import NUMBERS
from game.themes.sound import checked_sound
from tests.packs import PACK, PINK, TEAL, folder, png, svg, zipped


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
        install(pack)


def test_a_zip_cannot_unpack_outside_its_pack(tmp_path):
    install(zipped(tmp_path / "z", PACK | {"../../escaped.txt": "x"}))
    assert not list(tmp_path.rglob("escaped.txt"))


def test_a_sound_of_exactly_the_limit_is_taken():
    with wave.open(file := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(60 * 8000))
    assert checked_sound(file.getvalue()) == file.getvalue()
