"""Changing the player's files without ever losing one."""

import os
from itertools import count
from pathlib import Path


def replace_file(path: Path, data: bytes) -> None:
    """Write a file so that a crash leaves the old one or the new one, never half of either."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with draft.open("wb") as file:
            file.write(data)
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def unused_path(path: Path) -> Path:
    """The path itself if it is free, else the first free one of name-2, name-3 and so on."""
    numbered = (path.with_stem(f"{path.stem}-{n}") if n > 1 else path for n in count(1))
    return next(candidate for candidate in numbered if not candidate.exists())


def set_aside(path: Path) -> Path:
    return path.rename(unused_path(path.with_stem(f"{path.stem}-damaged")))
