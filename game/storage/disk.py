"""Changing the player's files without ever losing one."""

import os
from pathlib import Path

from game.places import unused_path


def replace_file(path: Path, data: bytes) -> None:
    """Write a file so that a crash leaves the old one or the new one, never half of either."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with draft.open("wb") as file:
            file.write(data)
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def set_aside(path: Path) -> Path:
    return path.rename(unused_path(path.with_stem(f"{path.stem}-damaged")))
