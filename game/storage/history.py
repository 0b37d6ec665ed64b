"""The history file, worked by one thread of its own so that no frame waits for the disk."""

import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from game.errors import UserError
from game.play.record import Record
from game.storage import database, games
from game.storage.claims import Claims
from game.storage.settings import NOT_SAVING
from game.storage.snapshot import Snapshot

_Answer = TypeVar("_Answer")
_Arguments = ParamSpec("_Arguments")


class OpenElsewhereError(UserError):
    pass


class History:
    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        self._folder = folder
        self._warn = warn
        self._thread = ThreadPoolExecutor(1, "history")
        self._db: sqlite3.Connection | None = None
        self._claims = Claims(folder)
        self._unsaved: dict[str, Snapshot] = {}
        """The latest of each game, kept until it is written, so that a full disk only delays it."""
        self._in_play: set[str] = set()
        self._failure: BaseException | None = None

    def ask(
        self,
        query: Callable[Concatenate[sqlite3.Connection, _Arguments], _Answer],
        *args: _Arguments.args,
        **kwargs: _Arguments.kwargs,
    ) -> _Answer:
        """Wait for the answer, which takes in everything saved so far."""
        return self._thread.submit(self._use, lambda db: query(db, *args, **kwargs)).result()

    def save(self, snapshot: Snapshot) -> None:
        if self._failure:
            failure, self._failure = self._failure, None
            raise failure
        self._unsaved[snapshot.record.id] = snapshot
        self._thread.submit(self._write_unsaved)

    def keep_in_play(self, uids: set[str]) -> None:
        """Let other windows have every game but these."""
        self._in_play = uids
        self._thread.submit(self._write_unsaved)

    def resume(self, uid: str) -> tuple[Record, int]:
        if not self.ask(lambda _: self._claims.take(uid)):
            raise OpenElsewhereError("That game is open in another window.")
        return self.ask(games.load, uid)

    def erase(self) -> None:
        self._unsaved.clear()
        self.ask(games.erase)

    def close(self) -> bool:
        """Returns whether everything was saved."""
        self.keep_in_play(set())
        self._thread.submit(self._claims.keep_only, set())
        self._thread.submit(self._disconnect)
        self._thread.shutdown()
        return not self._unsaved

    def _write_unsaved(self) -> None:
        try:
            for uid in list(self._unsaved):
                self._use(partial(self._write, uid))
            self._claims.keep_only(self._in_play)
        except UserError as error:
            self._warn(str(error))
        except Exception as error:
            self._failure = error  # A fault of ours; the main thread reports those.

    def _write(self, uid: str, db: sqlite3.Connection) -> None:
        if snapshot := self._unsaved.pop(uid, None):
            try:
                self._claims.take(uid)
                games.save(db, snapshot)
            except BaseException:
                self._unsaved.setdefault(uid, snapshot)
                raise

    def _disconnect(self) -> None:
        if self._db:
            self._db.close()
            self._db = None

    def _use(self, work: Callable[[sqlite3.Connection], _Answer]) -> _Answer:
        try:
            try:
                self._db = self._db or database.connect(self._folder)
                return work(self._db)
            except sqlite3.DatabaseError as error:
                if not database.is_damage(error):
                    raise
            self._disconnect()
            kept = database.set_file_aside(self._folder)
            self._warn(f"Your history was damaged. It is kept as {kept.name}, and a new one begun.")
            self._db = database.connect(self._folder)
            return work(self._db)
        except (OSError, sqlite3.Error) as error:
            if isinstance(error, OSError) and error.filename is None:
                raise  # Not about our files: a query's own output failed.
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CANTOPEN) & 0xFF
            if code in (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY):
                raise UserError(NOT_SAVING.format(folder=self._folder)) from error
            raise UserError(f"Your history cannot be used just now: {error}.") from error
