"""What is in the built files."""

import io
import re
import subprocess
import sys
import tomllib
from importlib import metadata
from pathlib import PureWindowsPath

import grimp
import numpy as np
import pygame
import pytest
from PIL import Image
from PyInstaller.archive.readers import CArchiveReader

from game import __version__
from game.themes.theme import DISPLAY_FACE, TEXT_FACE
from tests.desktop import ROOT
from tests.shipped.forms import INSTALLS, WINDOWS, WINE

pytestmark = pytest.mark.shipped
MIB = 2**20
# How programs start on Linux, Windows and macOS, and then fonts.
MAGIC = (b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe", b"\0\1\0\0", b"OTTO")
EXTENSION = re.compile(r"\.(cpython-.*\.so|abi3\.so|pyd)$")
GRANT = re.compile(r"permi(ssion|tted)|public.domain|licen[cs]e terms", re.IGNORECASE)


@pytest.fixture
def executable(shipped):
    if shipped.form in INSTALLS:
        pytest.skip("pip installs the libraries, so nothing is bundled")
    return shipped


def bundled(executable):
    """The paths of the libraries and fonts, and the names of the modules."""
    archive = CArchiveReader(str(executable.program))
    files = {
        name: archive.extract(name) for name, entry in archive.toc.items() if entry[-1] in "bx"
    }
    inner = executable.folder / "_internal"
    files |= {str(p.relative_to(inner)): p.read_bytes() for p in inner.rglob("*") if p.is_file()}
    paths = [PureWindowsPath(name) for name, data in files.items() if data.startswith(MAGIC)]
    modules = set(archive.open_embedded_archive("PYZ.pyz").toc)
    compiled = [path for path in paths if EXTENSION.search(path.name)]
    modules |= {EXTENSION.sub("", ".".join(path.parts)).split("dynload.")[-1] for path in compiled}
    return paths, modules


def test_every_module_of_the_game_is_bundled(executable):
    ours = set(grimp.build_graph("game", cache_dir=None).modules) - {"game.__main__"}
    assert ours - bundled(executable)[1] == set()


@pytest.mark.skipif(bool(WINE), reason="this Python's libraries are not those of that build")
def test_nothing_that_a_tour_loads_is_left_out(executable):
    if executable.form != "folder":
        pytest.skip("one form is enough, as both have the same modules")
    words = [sys.executable, "-m", "tests.shipped.toured"]
    loaded = subprocess.check_output(words, cwd=ROOT, text=True).split()
    assert {"numpy", "game.drills.maker"} < set(loaded)
    missing = set(loaded) - bundled(executable)[1]
    assert {name for name in missing if not name.startswith("tests")} == set()


def test_everything_bundled_has_its_licence(executable):
    paths, modules = bundled(executable)
    owners = metadata.packages_distributions()
    needs = {path.name for path in paths if not EXTENSION.search(path.name)}
    packages = {module.split(".")[0] for module in modules} - {"game"}
    needs |= {owner for package in packages for owner in owners.get(package, [])}
    assert any("SDL2_mixer" in name for name in needs)
    assert {"numpy", "resvg_py"} < needs
    fonts = {name for name in needs if name.endswith(".ttf")}
    assert fonts == {TEXT_FACE.name, DISPLAY_FACE.name}

    folder = executable.folder / "third-party"
    index = dict(
        line.split(": ") for line in (folder / "index.txt").read_text("utf-8").splitlines()
    )
    assert not {*needs, "python", "pyinstaller"} - set(index), "add these to build/licences.toml"
    for name, texts in index.items():
        words = " ".join((folder / text).read_text("utf-8", "replace") for text in texts.split())
        assert GRANT.search(words), f"{texts} holds no licence for {name}"
    assert all("OPEN FONT LICENSE" in (folder / index[font]).read_text("utf-8") for font in fonts)


def test_the_systems_own_cpp_runtime_is_used(executable):
    """With an older copy already loaded, a newer system's Mesa cannot load, and SDL crashes."""
    names = [path.name for path in bundled(executable)[0]]
    assert [name for name in names if name.startswith(("libstdc++", "libgcc_s"))] == []


def test_every_dependency_is_credited(executable):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    for need in project["dependencies"]:
        name = metadata.distribution(re.match(r"[\w.-]+", need)[0]).name
        assert f"Name: {name}" in (executable.folder / f"third-party/{name}.txt").read_text("utf-8")


def test_its_size(shipped):
    if shipped.form in INSTALLS:
        assert list(shipped.scratch.glob("venv/**/site-packages/game/_assets/music/title.ogg"))
    if shipped.form == "wheel":
        assert next(shipped.scratch.glob("*.whl")).stat().st_size <= 12 * MIB
    elif shipped.form != "git":
        size = sum(path.lstat().st_size for path in shipped.folder.rglob("*"))
        assert size <= (45 if shipped.form == "file" else 115) * MIB


@pytest.fixture
def windows_file(executable):
    if not WINDOWS:
        pytest.skip("only a Windows executable has these")
    import pefile

    with pefile.PE(executable.program) as file:
        yield file


def test_the_windows_version_details(windows_file):
    (table,) = next(i for i in windows_file.FileInfo[0] if i.Key == b"StringFileInfo").StringTable
    assert table.entries[b"ProductName"] == b"Naval Minesweeper"
    assert table.entries[b"FileVersion"] == table.entries[b"ProductVersion"] == __version__.encode()
    (fixed,) = windows_file.VS_FIXEDFILEINFO
    numbers = (*divmod(fixed.FileVersionMS, 2**16), fixed.FileVersionLS >> 16)
    assert ".".join(map(str, numbers)) == __version__
    assert windows_file.OPTIONAL_HEADER.Subsystem == 2, "it would open a console"


def test_the_windows_icon_is_ours(windows_file):
    (icons,) = (kind for kind in windows_file.DIRECTORY_ENTRY_RESOURCE.entries if kind.id == 3)
    places = [icon.directory.entries[0].data.struct for icon in icons.directory.entries]
    images = [Image.open(io.BytesIO(windows_file.get_data(p.OffsetToData, p.Size))) for p in places]
    by_size = {image.width: image.convert("RGBA") for image in images}
    assert {16, 32, 48, 256} <= set(by_size)
    drawn = pygame.image.load_sized_svg(ROOT / "assets/sprites/icon.svg", (256, 256))
    ours = np.frombuffer(pygame.image.tobytes(drawn, "RGBA"), np.uint8)
    assert np.abs(np.array(by_size[256], int).ravel() - ours).mean() < 3
