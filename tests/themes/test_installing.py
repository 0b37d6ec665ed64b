"""Packs are installed whole, and each has a name of its own."""

import errno
import shutil
from random import Random

import pygame
import pytest

from game.themes import library, removed
from game.themes.installing import install, install_all
from tests.packs import BOARD, BUILT_IN, PACK, folder, zipped


def pack(name, lines=""):
    return PACK | {"theme.toml": f'name = "{name}"\n{lines}'}


def installed():
    """Give the name in each pack's manifest, by the name that selects it."""
    names = (name for name in library.catalogue() if name not in BUILT_IN)
    return {name: library.load_theme(name).name for name in names}


def inside(files_by_folder):
    return {f"{top}/{name}": data for top, files in files_by_folder for name, data in files.items()}


def test_zips_that_differ_in_case_each_keep_a_name(tmp_path):
    first = install(zipped(folder(tmp_path / "a", {"x": ""}) / "steel", pack("Small")))
    capital = zipped(folder(tmp_path / "b", {"x": ""}) / "Steel", pack("Capital"))
    second = install(capital)
    assert (first, install(capital)) == ("my-steel.zip", second)
    assert installed() == {first: "Small", second: "Capital"}


def test_folders_with_alike_names_keep_those_of_version_2_and_none_is_lost(home):
    for name in ("reef-pack", "reef_pack", "Reef Pack"):
        folder(home / "themes" / name, pack(name))
    named = {"reef-pack": "Reef Pack", "my-reef-pack": "reef_pack", "reef-pack-2": "reef-pack"}
    assert installed() == named
    gone = removed.remove(library.find("reef-pack"))
    assert installed().items() == named.items() - {("reef-pack", "Reef Pack")}
    removed.put_back(gone)
    assert installed() == named


@pytest.mark.parametrize("seed", range(5))
def test_no_pack_is_renamed_as_others_come_and_go(home, seed):
    rng, before, themes = Random(seed), {}, home / "themes"
    files = ["reef", "reef__", "reef-2", "reef_2", "reef 2", "my-reef-2", "steel", "my-steel"]
    for _ in range(25):
        path = themes / rng.choice(files)
        shutil.rmtree(path) if path.exists() else path.mkdir(parents=True)
        now = {path: name for name, path in library.catalogue().items() if path.parent == themes}
        assert now.keys() == set(themes.iterdir())
        assert all(now[path] == before[path] for path in now.keys() & before.keys())
        before = now


@pytest.mark.parametrize("text", ["", "[1]", '{"steel": "reef", "a": 3}', "\udcff"])
def test_a_damaged_list_of_names_loses_no_pack(home, text):
    folder(home / "themes" / "reef", pack("Reef"))
    (home / "theme-names.json").write_bytes(text.encode(errors="surrogateescape"))
    assert installed() == {"reef": "Reef"}


@pytest.mark.parametrize("save", [folder, zipped])
def test_a_full_disk_leaves_nothing_of_a_pack(launch, home, tmp_path, monkeypatch, save):
    def copy_half(_source, target):
        target.write_bytes(b"half")
        raise OSError(errno.ENOSPC, "No space left on device")

    driver, path = launch(BOARD), save(tmp_path / "pink", PACK)
    monkeypatch.setattr(shutil, "copyfile", copy_half)
    driver.send(pygame.DROPFILE, file=str(path))
    assert driver.notice.startswith("Using Pink for now; it was not installed")
    assert list((home / "themes").iterdir()) == []


THREE = [("a", pack("A", 'extends = "c"')), ("b", pack("B")), ("c", pack("C"))]


def zips(path, _files):
    path.mkdir()
    for name, files in THREE:
        zipped(path / name, files)
    return path


@pytest.mark.parametrize(
    ("save", "wrapping"),
    [(folder, ""), (folder, "set/"), (zipped, ""), (zipped, "set/"), (zips, "")],
)
def test_all_of_three_dropped_packs_are_installed_once(launch, tmp_path, save, wrapping):
    path = save(tmp_path / "set", inside((wrapping + top, files) for top, files in THREE))
    driver = launch(BOARD)
    for _ in range(2):
        driver.send(pygame.DROPFILE, file=str(path))
        assert (driver.notice, installed()) == (
            "Installed 3 themes.",
            {"a": "A", "b": "B", "c": "C"},
        )


def test_a_broken_pack_among_several_is_named_and_stops_no_other(launch, tmp_path):
    path = folder(tmp_path / "set", inside([*THREE[1:], ("bad", {"theme.toml": "name ="})]))
    (driver := launch(BOARD)).send(pygame.DROPFILE, file=str(path))
    assert driver.notice.startswith("Themes installed: 2 of 3. ")
    assert ("bad" in driver.notice, list(installed())) == (True, ["b", "c"])


def test_a_lone_pack_in_a_wrapping_folder_has_that_folders_name(tmp_path):
    assert install_all(folder(tmp_path / "ocean", inside([("pack", PACK)]))).names == ["ocean"]
