import sys

from PIL import Image

from game.themes.installing import install
from tests.packs import BUILT_IN, PACK, PINK, folder, png, svg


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
        "sprites/mine.svg": svg('<image href="m.png"/>'),
        "sprites/4.png": png((225, 235, 240)),
    }
    status, out, _ = cli("theme", "check", folder(tmp_path / "p", files))
    assert status == 0
    for words in ("'scaling'?", "'accent'?", "'flag'?", "mine.svg: 'm.png'", "sprites/4: contrast"):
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
    assert install(folder(tmp_path / "__mine", PACK)) == "my-mine"
    assert [cli("theme", "check", name)[0] for name in ("~nobody-at-all", "x" * 300)] == [2, 2]


def test_a_pack_in_the_working_folder_comes_before_a_theme_of_its_name(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "sonar").mkdir()
    assert cli("theme", "check", "sonar")[0] == 0
    cli("theme", "new", "heat")
    (tmp_path / "heat" / "sprites" / "flag.svg").write_text("broken")
    assert "flag.svg" in cli("theme", "check", "heat")[2]
