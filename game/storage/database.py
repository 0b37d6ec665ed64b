"""Opening the history file."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.errors import UserError
from game.storage.disk import set_aside

FILE_NAME = "history.sqlite"
SCHEMA_VERSION = 1

_SCHEMA = """
CREATE TABLE kinds (
    id INTEGER PRIMARY KEY,
    grid TEXT, width INTEGER, height INTEGER, mines INTEGER, density REAL,
    mode TEXT, grade TEXT, first_click TEXT
);
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    uid TEXT UNIQUE NOT NULL,
    kind INTEGER NOT NULL REFERENCES kinds,
    played_at REAL NOT NULL,
    mines INTEGER, seed INTEGER, origin TEXT,
    on_table INTEGER, log_ms INTEGER, events INTEGER, layouts INTEGER,
    result TEXT, first_result TEXT, assisted INTEGER, time_ms INTEGER,
    bbbv INTEGER, solved INTEGER, left_clicks INTEGER, right_clicks INTEGER, double_clicks INTEGER,
    openings INTEGER, islands INTEGER, zini INTEGER
);
CREATE TABLE parts (
    game INTEGER NOT NULL REFERENCES games, is_layout INTEGER, first INTEGER, data BLOB,
    UNIQUE (game, is_layout, first)
);
CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT);
CREATE INDEX games_by_kind ON games (kind, id, first_result);
CREATE INDEX fair_wins ON games (kind, time_ms) WHERE result = 'won' AND NOT assisted;
CREATE INDEX games_on_table ON games (id) WHERE on_table;
CREATE INDEX dailies ON games (seed) WHERE origin = 'daily'
"""


class NewerFileError(UserError):
    def __init__(self) -> None:
        super().__init__(
            "Your history is from a newer version and is left alone; games will not be saved."
        )


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    """Takes the write lock first, so that what is read within still holds at the commit."""
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


def is_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    garbled = str(error).startswith(("no such table", "Could not decode"))
    return garbled or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def connect(folder: Path) -> sqlite3.Connection:
    folder.mkdir(parents=True, exist_ok=True)
    db = sqlite3.connect(folder / FILE_NAME, timeout=3, isolation_level=None)
    try:
        if _version(db) == 0:
            with transaction(db):
                # Another copy of the game may have got here first.
                for statement in _SCHEMA.split(";") if _version(db) == 0 else ():
                    db.execute(statement)
                db.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")
        # A commit then survives a kill without waiting for the disk, and readers block nobody.
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = NORMAL")
    except BaseException:
        db.close()
        raise
    return db


def _version(db: sqlite3.Connection) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > SCHEMA_VERSION:
        raise NewerFileError
    return version


def set_file_aside(folder: Path) -> Path:
    kept = set_aside(folder / FILE_NAME)
    for suffix in ("-wal", "-shm", "-journal"):
        if (companion := folder / (FILE_NAME + suffix)).exists():
            companion.rename(kept.with_name(kept.name + suffix))
    return kept
