"""A pack's music, and the stings that follow its own sounds."""

import zipfile
from pathlib import Path

import pytest

from game.themes import files
from game.themes.library import DEFAULT, load_theme
from game.themes.names import MUSIC
from game.themes.sound import MAX_SOUND_BYTES
from tests.listening import pack, tone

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
    assert theme.music("title") == tone()


def test_music_comes_from_a_zip_and_the_rest_from_below(tmp_path):
    with zipfile.ZipFile(tmp_path / "p.zip", "w") as archive:
        archive.writestr("P/theme.toml", 'name = "P"')
        archive.writestr("P/Music/Storm.WAV", tone())
    theme = load_theme(str(tmp_path / "p.zip"))
    assert theme.music("storm") == tone()
    assert theme.music("title") == load_theme(DEFAULT).music("title")
    (tmp_path / "p.zip").unlink()
    assert theme.music("storm") is None


def test_music_that_has_gone_since_the_load_is_silent(tmp_path):
    theme = load_theme(folder := pack(tmp_path / "p", {"music/title.wav": tone()}))
    Path(folder, "music/title.wav").unlink()
    assert theme.music("title") is None


@pytest.mark.parametrize(
    ("name", "make", "said"),
    [
        ("music/titel.wav", tone, "title"),
        ("music/title.m4a", tone, "save it as WAV, OGG, MP3"),
        ("music/title.ogg", lambda: b"MThd", "not a WAV, OGG"),
        ("music/title.wav", lambda: tone(seconds=0.5), "under a second"),
        ("music/title.wav", lambda: tone().ljust(MAX_SOUND_BYTES + 1), "over 16 MiB"),
        ("music/title.wav", lambda: tone()[:20] + b"\x77\x77" + tone()[22:], "will be silent"),
    ],
)
def test_theme_check_names_what_is_wrong_with_music(cli, tmp_path, name, make, said):
    status, out, _ = cli("theme", "check", pack(tmp_path / "p", {name: make()}))
    assert (status, said in out, f"warning: {name}" in out) == (0, True, True)


def test_good_music_of_any_length_passes_the_check(cli, tmp_path):
    tunes = {f"music/{name}.wav": tone(seconds=61) for name in MUSIC}
    assert "with 0 warnings" in cli("theme", "check", pack(tmp_path / "p", tunes))[1]
