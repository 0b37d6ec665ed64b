"""`theme check` names each file that a pack does not use."""

import pytest

from game.themes.art import TEXT_FACE
from game.themes.check import PackFinding, findings
from tests.listening import tone
from tests.packs import PINK, folder, png, svg, theme_with

PLAIN = {"theme.toml": 'name = "P"\nformat = 2', "sprites/flag.png": png(PINK)}


@pytest.mark.parametrize(
    ("file", "advice"),
    [
        ("sprites/coverd.png", "'covered'?"),
        ("sprites/bomb.png", "'mine'?"),
        ("sprites/face-won.png", "'face_won'?"),
        ("sprites/mine.png.png", "'mine'?"),
        ("sprites/number3.png", "'3'?"),
        ("sprites/blast_02.png", "'blast.2'?"),
        ("sprites/blast_strip4.png", "'blast.strip4'?"),
        ("sprites/cells/covered.png", "'sprites/covered.png'?"),
        ("sprites/hex/covered.png", "'sprites/hex_covered.png'?"),
        ("sprites/digits/1.png", "'sprites/digit_1.png'?"),
        ("sprites/blast/2.png", "'sprites/blast.2.png'?"),
        ("mine.jpg", "'sprites/mine.jpg'?"),
        ("sprites/flag.gif", "another file has that name"),
        ("sprites/open.psd", "save it as PNG"),
        ("spritesheet.png", "[sheet]"),
        ("audio/win.mp3", "'sounds/win.mp3'?"),
        ("sounds/title.ogg", "'music/title.ogg'?"),
        ("sounds/explosion.wav", "'blast'?"),
        ("fonts/mine.ttf", 'font = "fonts/mine.ttf"'),
        ("setup.py", "leave it out"),
    ],
)
def test_an_unused_file_is_named_with_what_was_probably_meant(tmp_path, file, advice):
    (finding,) = findings(str(folder(tmp_path / "p", PLAIN | {file: "x"})))
    assert finding.text.startswith(f"{file} is not used; ")
    assert advice in finding.text


def test_what_is_used_in_any_way_is_not_named(tmp_path):
    files = {
        "sprites/flag.svg": svg('<image href="../art/cloth.png"/>'),
        **dict.fromkeys(("art/cloth.png", "s.png"), png(PINK)),
        **{"f.ttf": TEXT_FACE.read_bytes(), "music/title.wav": tone(), "sounds/win.wav": tone()},
        **{"readme.md": "", "licence.txt": ""},
    }
    lines = 'font = "f.ttf"\n[sheet]\nfile = "s.png"\ngrid = 8\nrows = ["mine flg"]'
    pack = theme_with(tmp_path, files, lines).packs[0]
    assert (pack.used, pack.unused) == ({*files, "theme.toml"}, [])
    assert pack.warnings == ["theme.toml: 'flg' is not used; did you mean 'flag'?"]


def test_the_findings_are_what_the_command_prints(cli, tmp_path):
    for name, files in (("loads", {"x.png": ""}), ("broken", {"sprites/1.png": "x"})):
        pack = folder(tmp_path / name, PLAIN | files)
        (finding,) = findings(str(pack))
        kind = "error" if finding.is_error else "warning"
        assert finding.is_error == (name == "broken")
        assert f"{kind}: {finding.text}\n" in cli("theme", "check", pack)[1]
    assert [type(each) for each in findings("no such theme")] == [PackFinding]
