"""A pack's music, and the stings that follow its own sounds."""

import zipfile
from pathlib import Path

import pytest

from game.themes import files
from game.themes.library import DEFAULT, load_theme
from game.themes.names import SEA_TUNES, SOUNDS, STANDS_IN, TUNES
from game.themes.sound import MAX_SOUND_BYTES
from game.themes.standalone import files_of
from game.themes.tunes import gives_way_to_storm
from tests.listening import pack, tone
from tests.packs import folder

STINGS = {"loss", "record", "horn"}


@pytest.mark.parametrize("extends", ["classic", "sonar"])
@pytest.mark.parametrize(
    ("own", "silent"),
    [
        (["open"], set()),
        (["win"], {"record", "horn"}),
        (["blast"], {"loss"}),
        (["win", "blast"], STINGS),
        (["win", "blast", "horn", "loss"], {"record"}),
    ],
)
def test_no_sting_from_below_is_laid_over_a_packs_own_ending(tmp_path, extends, own, silent):
    theme = load_theme(pack(tmp_path / "p", {f"sounds/{n}.wav": tone() for n in own}, extends))
    assert {name for name in STINGS if theme.sound(name) is None} == silent
    assert all(theme.sound(name) == tone() for name in own)


def test_loading_a_theme_reads_no_music(tmp_path, monkeypatch):
    sizes, read = [], files.PackFile.read
    monkeypatch.setattr(
        files.PackFile, "read", lambda entry: sizes.append(entry.size) or read(entry)
    )
    theme = load_theme(pack(tmp_path / "p", {"music/title.wav": tone()}))
    assert sizes
    assert len(tone()) not in sizes
    assert theme.tune("title").file == tone()


def test_music_comes_from_a_zip_and_the_rest_from_below(tmp_path):
    with zipfile.ZipFile(tmp_path / "p.zip", "w") as archive:
        archive.writestr("P/theme.toml", 'name = "P"')
        archive.writestr("P/Music/Storm.WAV", tone())
    theme = load_theme(str(tmp_path / "p.zip"))
    assert theme.tune("storm").file == tone()
    assert theme.tune("title") == load_theme(DEFAULT).tune("title")
    (tmp_path / "p.zip").unlink()
    assert theme.tune("storm") is None


def test_music_that_has_gone_since_the_load_is_silent(tmp_path):
    theme = load_theme(path := pack(tmp_path / "p", {"music/title.wav": tone()}))
    Path(path, "music/title.wav").unlink()
    assert theme.tune("title") is None


@pytest.mark.parametrize(
    ("name", "make", "said"),
    [
        ("music/titel.wav", tone, "title"),
        ("music/title.m4a", tone, "save it as WAV, OGG, MP3"),
        ("music/title.ogg", lambda: b"MThd", "not a WAV, OGG"),
        ("music/north_storm.wav", lambda: tone(seconds=61), "over 60 seconds"),
        ("music/title.wav", lambda: tone(seconds=0.5), "under a second"),
        ("music/title.wav", lambda: tone().ljust(MAX_SOUND_BYTES + 1), "over 16 MiB"),
        ("music/title.wav", lambda: tone()[:20] + b"\x77\x77" + tone()[22:], "will be silent"),
    ],
)
def test_theme_check_names_what_is_wrong_with_music(cli, tmp_path, name, make, said):
    status, out, _ = cli("theme", "check", pack(tmp_path / "p", {name: make()}))
    assert (status, said in out, f"warning: {name}" in out) == (0, True, True)


def test_good_music_of_any_length_passes_the_check(cli, tmp_path):
    tunes = {f"music/{name}.wav": tone(seconds=61) for name in ("title", "sailing", "storm")}
    assert "with 0 warnings" in cli("theme", "check", pack(tmp_path / "p", tunes))[1]


def test_a_pack_with_only_the_first_names_plays_nothing_but_its_own(tmp_path):
    first = [name for name in SOUNDS if name not in STANDS_IN]
    own = {f"sounds/{name}.wav": tone(100 + n, 0.1) for n, name in enumerate(first)}
    theme = load_theme(pack(tmp_path / "p", own | {"music/sailing.wav": tone()}))
    assert {theme.sound(name) for name in SOUNDS} == set(own.values())
    assert theme.sound("home") == own["sounds/win.wav"]
    for name in (*SEA_TUNES, "harbour", "homecoming"):
        tune = theme.tune(name)
        assert (tune.file, tune.layers, tune.bars) == (tone(), (None, None), 0)
        assert gives_way_to_storm(theme.packs, name)


def test_a_packs_own_storm_tune_takes_the_place_of_the_layers_below(tmp_path):
    theme = load_theme(pack(tmp_path / "p", {"music/storm.wav": tone()}))
    assert theme.tune("north").file == load_theme(DEFAULT).tune("north").file
    assert gives_way_to_storm(theme.packs, "north")
    assert not gives_way_to_storm(load_theme(DEFAULT).packs, "north")


@pytest.mark.parametrize("top", ["music/sailing", "music/north", "music/storm", "sounds/crate"])
def test_a_copy_that_merges_two_packs_sounds_as_they_did(tmp_path, home, top):
    parts = ("music/north", "music/north_storm", "music/north_combo", "sounds/rescue")
    lower = {f"{part}.wav": tone(200 + n) for n, part in enumerate(parts)}
    folder(home / "themes" / "lower", lower | {"theme.toml": 'name = "L"\nbars = { north = 4 }'})
    theme = load_theme(pack(tmp_path / "p", {f"{top}.wav": tone()}, "lower"))
    copy = load_theme(str(folder(tmp_path / "copy", files_of(theme))))

    def heard(theme):
        tunes = [theme.tune(name) for name in TUNES]
        storms = [gives_way_to_storm(theme.packs, name) for name in SEA_TUNES]
        return tunes, storms, [theme.sound(name) for name in SOUNDS]

    assert heard(copy) == heard(theme)


def test_bars_for_an_unknown_tune_get_advice(cli, tmp_path):
    path = folder(tmp_path / "p", {"theme.toml": 'name = "P"\nbars = { nort = 8 }'})
    assert "north" in cli("theme", "check", str(path))[1]
