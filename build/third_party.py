"""The licence texts of all that an executable bundles, and an index of which covers what.

The packages are those that PyInstaller found, so a new dependency brings its own dependencies'
texts with it. A new C library needs a line in licences.toml, and the shipped tests say so.
"""

import json
import re
import shutil
import sys
import sysconfig
import tomllib
from importlib import metadata
from pathlib import Path

HERE = Path(__file__).resolve().parent
TEXTS = tomllib.loads((HERE / "licences.toml").read_text("utf-8"))
_LICENCE = re.compile(r"licen[cs]e|copying|lgpl|notice", re.IGNORECASE)
_FIELDS = ("Name", "Version", "Author", "License", "License-Expression", "Home-page", "Project-URL")


def _crates(bill):
    """A Rust wheel has no texts for the crates inside it, only a bill of materials."""
    for part in json.loads(bill.read_text("utf-8")).get("components", []):
        if part.get("purl", "").startswith("pkg:cargo") and part.get("scope") != "excluded":
            terms = ", ".join(licence["expression"] for licence in part.get("licenses", []))
            author = part.get("author", "its authors")
            yield f"Contains: {part['name']} {part['version']} ({terms}), by {author}"


def _credit(package):
    """Who made a package, where its source is, and every licence text that it carries."""
    if package == "python":
        homes = (sysconfig.get_path("stdlib"), sys.base_prefix)
        return [f"Python {sys.version}"], [t for home in homes for t in Path(home).glob("LICENSE*")]
    distribution = metadata.distribution(package)
    about = [f"{key}: {value}" for key, value in distribution.metadata.items() if key in _FIELDS]
    files = [file for file in distribution.files if file.suffix not in (".py", ".pyc", ".html")]
    about += [line for file in files if file.parent.name == "sboms" for line in _crates(file)]
    return about, [Path(file.locate()) for file in files if _LICENCE.search(str(file))]


def _library_texts(name):
    for start, texts in TEXTS["libraries"].items():
        if re.match(rf"(lib)?({start})([-.]|$)", name.lower()):
            return texts.split()
    return []


def write_licences(folder, modules, files):
    """`modules` are the bundled modules' names, and `files` the paths of all else."""
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(HERE / "licences", folder)
    owners = metadata.packages_distributions()
    tops = {re.split(r"[./\\]", name)[0] for name in (*modules, *files)} - {"game"}
    packages = {"python", "pyinstaller", *(owner for top in tops for owner in owners.get(top, []))}
    index = {}
    for package in packages:
        about, texts = _credit(package)
        parts = [f"===== {text.name} =====\n\n".encode() + text.read_bytes() for text in texts]
        (folder / f"{package}.txt").write_bytes(b"\n\n".join(["\n".join(about).encode(), *parts]))
        index[package] = [package, *TEXTS["packages"].get(package, "").split()]
    index |= {Path(file).name: _library_texts(Path(file).name) for file in files}
    lines = [f"{name}: {'.txt '.join(texts)}.txt\n" for name, texts in index.items() if texts]
    (folder / "index.txt").write_text("".join(sorted(lines, key=str.lower)), "utf-8")
