"""Every format of picture and sound loads, and the limits hold for each."""

import random
import struct
import unicodedata
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
from PIL import Image

from game.errors import UserError
from game.themes.art import DISPLAY_FACE
from game.themes.check import advice
from game.themes.library import load_theme
from game.ui.platform.mixer import MusicGains
from tests.desktop import until
from tests.listening import opened_mixer, pitch, tone
from tests.packs import PINK, TEAL, folder, middle, saved, svg, theme_with, zipped

KINDS = {"png": "PNG", "jpg": "JPEG", "jpeg": "JPEG", "webp": "WEBP", "gif": "GIF", "bmp": "BMP"}
FIXTURES = Path(__file__).parents[1] / "fixtures" / "sounds"
TONES = {file.suffix[1:]: file.read_bytes() for file in sorted(FIXTURES.glob("tone.*"))}
TONES["wav"] = tone(seconds=1.25, level=0.5)
LONG_FLAC = (FIXTURES / "silent-70-seconds.flac").read_bytes()
TAG = b"ID3\x03\0\0\0\0\x01\0" + bytes(128)


@pytest.mark.parametrize(("suffix", "kind"), [*KINDS.items(), ("png", "JPEG"), ("svg", "WEBP")])
def test_a_picture_loads_whatever_its_format_and_ending(tmp_path, suffix, kind):
    theme = theme_with(tmp_path, {f"sprites/covered.{suffix}": saved(kind, TEAL)})
    assert middle(theme, "covered") == pytest.approx(TEAL, abs=5)
    assert theme.packs[0].unused == []


@pytest.mark.parametrize("kind", ["GIF", "WEBP"])
def test_an_animation_gives_its_frames(tmp_path, kind):
    files = {f"sprites/blast.{kind}": saved(kind, PINK, TEAL, "blue", lossless=True)}
    frames = theme_with(tmp_path, files).frames("blast", (8, 8))
    assert [frame.get_at((4, 4))[:3] for frame in frames] == [PINK, TEAL, (0, 0, 255)]


def test_a_photograph_is_turned_the_right_way_up(tmp_path):
    (exif := Image.Exif())[0x0112] = 6
    files = {"sprites/backdrop.jpg": saved("JPEG", PINK, size=(16, 8), exif=exif)}
    assert theme_with(tmp_path, files).art("backdrop").proportions == (8, 16)


def claiming(kind, side):
    data = bytearray(saved(kind, PINK))
    place, form = {"GIF": (6, "<HH"), "BMP": (18, "<ii")}.get(kind) or (
        data.index(b"\xff\xc0") + 5,
        ">HH",
    )
    struct.pack_into(form, data, place, side, side)
    return bytes(data)


def greys(count):
    return [(n, n, n) for n in range(count)]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        *(
            ({"flag.png": claiming(k, n)}, "scale it down")
            for k in ("GIF", "BMP", "JPEG")
            for n in (9999, 60_000)
        ),
        ({"flag.webp": saved("WEBP", PINK, size=(8193, 1))}, "scale it down"),
        ({f"{n}.jpg": claiming("JPEG", 8000) for n in (1, 2)}, "pixels in all"),
        (
            {"foam.gif": saved("GIF", *greys(9)).replace(b"\x08\0\x08\0", b"\xa0\x0f" * 2, 1)},
            "pixels in all",
        ),
        *(({"foam.gif": saved("GIF", *greys(n))}, "at most 32 frames") for n in (33, 200)),
        ({"foam.webp": saved("WEBP", *greys(33), lossless=True)}, "at most 32 frames"),
        *(({"flag.png": saved(kind, PINK)[:45]}, "cut short") for kind in set(KINDS.values())),
        ({"flag.png": saved("TIFF", PINK)}, "not a PNG, JPG"),
        ({"flag.jpg": b"\xff\xd8" + b"\xff" * 10**6}, "damaged"),
        ({"flag.gif": b""}, "not a PNG, JPG"),
    ],
    ids=range(20),
)
def test_a_bad_picture_names_its_fault(tmp_path, files, cause):
    with pytest.raises(UserError, match=cause):
        theme_with(tmp_path, {f"sprites/{name}": data for name, data in files.items()})


@pytest.mark.parametrize("suffix", TONES)
def test_each_sound_format_is_heard_through_the_real_mixer(tmp_path, tape, suffix):
    files = {f"sounds/win.{suffix}": TONES[suffix], "music/title.wav": TAG + TONES[suffix]}
    theme = theme_with(tmp_path, files)
    assert advice(theme) == []
    with opened_mixer() as mixer:
        effect = mixer.decode(theme.sound("win"))
        mixer.loop_music(theme.tune("title").file, MusicGains(0.5))
        tape.run(3)
        assert mixer.has_music
        # Fades and joins keep time by these.
        assert mixer.music_seconds == pytest.approx(1.25, abs=0.1)
        until(lambda: 0.2 < mixer.music_position < 1.35, "the tune's position")
    assert len(effect) / 44100 == pytest.approx(1.25, abs=0.1)
    assert [pitch(effect), pitch(tape.heard()[-22050:])] == pytest.approx([441, 441], abs=3)


@pytest.mark.parametrize(
    "sound",
    [
        *(TONES[suffix] * 50 for suffix in ("mp3", "ogg", "opus")),
        TAG + LONG_FLAC,
        LONG_FLAC[:22] + bytes(4) + LONG_FLAC[26:],
    ],
    ids=["mp3", "ogg", "opus", "flac", "flac that states no length"],
)
def test_a_long_sound_is_refused_however_small_its_file(tmp_path, sound):
    with pytest.raises(UserError, match=r"sounds/win\.mp3: it lasts over 60 seconds"):
        theme_with(tmp_path, {"sounds/win.mp3": sound})


def test_damage_to_any_file_is_refused_plainly_or_does_no_harm(tmp_path):
    chance, loaded = random.Random(2), 0
    samples = [("sprites/flag.png", saved(kind, PINK)) for kind in KINDS.values()]
    samples += [("sounds/win.ogg", data[:3000]) for data in TONES.values()]
    samples += [("sprites/flag.svg", svg('<rect width="9" height="9"/>').encode())]
    for number, (name, data) in enumerate(samples * 10):
        damaged = bytearray(data[: chance.choice([9, 30, len(data), len(data)])])
        damaged[chance.randrange(min(60, len(damaged)))] = chance.randrange(256)
        with suppress(UserError):
            theme = theme_with(tmp_path / str(number), {name: bytes(damaged)})
            assert theme.sprite("flag", (9, 9)).size == (9, 9)
            loaded += 1
    assert 0 < loaded < 120


@pytest.mark.parametrize("spelling", ["utf-8", "decomposed", "cp866"])
def test_a_font_loads_from_a_zip_however_its_name_is_stored(tmp_path, spelling):
    name = "Мой шрифт.ttf"
    stored = (
        unicodedata.normalize("NFD", name).encode()
        if spelling == "decomposed"
        else name.encode(spelling)
    )
    files = {
        "theme.toml": f'name = "F"\nfont = "{name}"',
        "x" * len(stored): DISPLAY_FACE.read_bytes(),
    }
    path = zipped(tmp_path / "p", files)
    # zipfile itself would mark the name as UTF-8, which many programs do not.
    path.write_bytes(path.read_bytes().replace(b"x" * len(stored), stored))
    assert name not in zipfile.ZipFile(path).namelist()
    pack = load_theme(str(path)).packs[0]
    assert (pack.font, pack.unused) == (DISPLAY_FACE.read_bytes(), [])


def test_the_formats_of_an_older_pack_win_over_its_sources(tmp_path):
    files = {"sprites/open.png": saved("PNG", PINK), "sprites/open.bmp": saved("BMP", TEAL)}
    theme = load_theme(str(folder(tmp_path, files | {"theme.toml": 'name = "P"'})))
    assert middle(theme, "open") == pytest.approx(PINK, abs=2)
