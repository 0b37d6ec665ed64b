"""A theme as a new folder to edit, or as a zip to share."""

import io
import json
import re
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from game.language import _
from game.places import ASSETS
from game.themes.library import catalogue, load_theme, user_themes
from game.themes.manifest import FILE_NAME
from game.themes.standalone import as_toml, files_of

_NAME_LINE = re.compile(r"""^[ \t]*["']?name["']?[ \t]*=.*$""", re.IGNORECASE | re.MULTILINE)


def _renamed(manifest: bytes, name: str) -> bytes:
    """Give a manifest a new name. The artist's comments and layout stay."""
    lines = manifest.decode(json.detect_encoding(manifest), "replace").splitlines()
    text = "\n".join(lines).replace("\N{NO-BREAK SPACE}", " ") + "\n"
    return _NAME_LINE.sub(lambda found: f"name = {as_toml(name)}", text, 1).encode()


def _file_name(name: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", name.lower()))[:50] or "theme"


def make_own(source: Path) -> Path:
    """Copy a theme into a new folder among the player's own."""
    theme = load_theme(str(source))
    files = files_of(theme)
    # Translators: the name of the player's own copy of the theme {name}.
    first = name = _("My {name}", name=theme.name) if source.is_relative_to(ASSETS) else theme.name
    known, number = catalogue(), 1
    while (
        _file_name(name) in known
        or (user_themes() / _file_name(name)).exists()
        or name == theme.name
    ):
        name = f"{first[:40]} {(number := number + 1)}"
    files[FILE_NAME] = _renamed(files[FILE_NAME], name)
    user_themes().mkdir(parents=True, exist_ok=True)
    # It is hidden until it is whole, so that neither the gallery nor a full disk leaves half.
    with TemporaryDirectory(prefix=".", dir=user_themes()) as hidden:
        for part in ("sprites", "sounds", "music"):
            Path(hidden, "pack", part).mkdir(parents=True)
        for file, data in files.items():
            (path := Path(hidden, "pack", file)).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
        return Path(hidden, "pack").rename(user_themes() / _file_name(name))


def zipped(source: Path) -> tuple[str, bytes]:
    """A name for the zip, and its bytes."""
    theme = load_theme(str(source))
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in sorted(files_of(theme).items()):
            archive.writestr(name, data)
    return f"{_file_name(theme.name)}.zip", file.getvalue()
