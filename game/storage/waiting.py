"""Side files for games that the history could not take. Each is a history of one game."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from game.storage import copies, database, games
from game.storage.disk import name_for_damaged, replace_file
from game.storage.schema import NewerFileError, migrate
from game.storage.snapshot import Snapshot

_PATTERN = "history-waiting-*.sqlite"


class SideFile(NamedTuple):
    path: Path
    stamp: tuple[int, int]
    games: list[copies.StoredGame]

    def remove(self) -> None:
        """Leave a file that has been written again since it was read, and keep a ruined one."""
        with suppress(OSError):
            if not self.games:
                self.path.rename(name_for_damaged(self.path.with_name(database.FILE_NAME)))
            elif _stamp(self.path) == self.stamp:
                self.path.unlink()


def _stamp(path: Path) -> tuple[int, int]:
    return (status := path.stat()).st_ino, status.st_mtime_ns


def any_in(folder: Path) -> bool:
    return any(folder.glob(_PATTERN))


def write(folder: Path, snapshot: Snapshot) -> None:
    with closing(migrate(sqlite3.connect(":memory:", isolation_level=None))) as db:
        games.save(db, snapshot)
        folder.mkdir(parents=True, exist_ok=True)
        name = _PATTERN.replace("*", snapshot.record.id.encode().hex()[:64])
        replace_file(folder / name, db.serialize())


def _readable(path: Path) -> sqlite3.Connection:
    from game.storage.salvage import salvage

    with database.despite_damage():
        return database.checked_copy_of(path)
    return salvage(path)[0]


def _games_in(path: Path) -> list[copies.StoredGame]:
    with closing(_readable(path)) as db:
        return [game.with_whole_log_or_none() for game in copies.read_all(db)]


def read_all(folder: Path) -> list[SideFile]:
    """List the side files, the oldest game first."""
    found = []
    for path in folder.glob(_PATTERN):
        # Another window may have just merged it, or a later version may have written it.
        with suppress(OSError, sqlite3.OperationalError, NewerFileError):
            found.append(SideFile(path, _stamp(path), _games_in(path)))
    return sorted(found, key=lambda file: [game.row["played_at"] for game in file.games])
