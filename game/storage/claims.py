"""Keeping two windows from playing on in the same game."""

import sqlite3
from contextlib import suppress
from pathlib import Path


class Claims:
    """A claim is SQLite's lock on an empty file: portable, and freed even by a kill."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder / "in-play"
        self._held: dict[str, sqlite3.Connection] = {}

    def _path(self, uid: str) -> Path:
        return self._folder / uid.encode().hex()[:64]

    def take(self, uid: str) -> bool:
        if uid not in self._held:
            self._folder.mkdir(exist_ok=True)
            lock = sqlite3.connect(self._path(uid), timeout=0, isolation_level=None)
            try:
                lock.execute("PRAGMA journal_mode = OFF")
                lock.execute("BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                lock.close()
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                return False
            self._held[uid] = lock
        return True

    def keep_only(self, uids: set[str]) -> None:
        for uid in self._held.keys() - uids:
            self._held.pop(uid).close()
            with suppress(OSError):
                self._path(uid).unlink()
