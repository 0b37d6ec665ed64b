"""Changing the player's files without ever losing one."""

import os
from pathlib import Path
from threading import get_native_id

from game.places import unused_path


def replace_file(path: Path, data: bytes) -> None:
    """Write a file so that a crash leaves the old one or the new one, never half of either."""
    path = Path(os.path.realpath(path))  # A link stays, and its target is written.
    draft = path.with_name(f".{path.name}.{get_native_id()}")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except BaseException:
        if draft.exists():
            draft.unlink()
        raise


def name_for_damaged(path: Path) -> Path:
    return unused_path(path.with_stem(f"{path.stem}-damaged"))
