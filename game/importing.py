"""Bringing replay files into the history, for the command and for the window."""

import os
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from game.background import Worker
from game.errors import UserError, cause_of
from game.formats import files
from game.language import _
from game.play.record import Record
from game.storage import imports
from game.storage.copies import StoredGame
from game.storage.history import History

_BATCH = 20
_DAY = 86400


def _read(path: Path) -> StoredGame:
    record = files.load(path)
    with files.naming(path):
        if not isinstance(record, Record):
            raise UserError(_("it is a board, and not the replay of a game"))
        # Some disks date a file to 1601, and not every system can show such a day.
        written = path.stat().st_mtime
        record.played_at = record.played_at or (written if _DAY < written < 2**33 else None)
        return imports.prepare(record)


def keep(history: History, record: Record) -> bool:
    """Import a replay that is already open, and say whether it was new."""
    return bool(_add(history, [imports.prepare(record)]))


def _add(history: History, batch: list[StoredGame]) -> int:
    return len(batch and history.change(partial(imports.add, batch=batch)).result())


@dataclass
class Import:
    """One thread runs it. Another may read its counts at any time, or cancel it."""

    paths: list[Path]
    """The files and folders that are yet to be looked at."""
    found: int = 0
    imported: int = 0
    known: int = 0
    refusals: list[tuple[Path, UserError]] = field(default_factory=list)
    cancelled: bool = False

    @property
    def done(self) -> int:
        return self.imported + self.known + len(self.refusals)

    def run(self, history: History) -> None:
        """Games are stored a batch at a time, so whatever ends it leaves only whole games."""
        batch: list[StoredGame] = []
        for path, reading in self._readings(list(self._files())):
            try:
                batch.append(reading.result())
            except UserError as error:
                # Ctrl+C also ends the reader's process, which is no fault of the file in it.
                self.refusals += [] if self.cancelled else [(path, error)]
            if len(batch) == _BATCH:
                self._store(history, batch)
        self._store(history, batch)

    def _store(self, history: History, batch: list[StoredGame]) -> None:
        new = _add(history, batch)
        self.imported, self.known = self.imported + new, self.known + len(batch) - new
        batch.clear()

    def _files(self) -> Iterator[Path]:
        def refuse_folder(error: OSError) -> None:
            self.found += 1
            words = _("{path}: {problem}", path=error.filename, problem=cause_of(error))
            self.refusals.append((Path(error.filename), UserError(words)))

        while self.paths:
            path = self.paths.pop(0)
            is_folder = os.path.isdir(path)  # noqa: PTH112
            for group in files.replays_under(path, refuse_folder) if is_folder else [[path]]:
                if self.cancelled:
                    return
                self.found += len(group)
                yield from group

    def _readings(self, paths: Iterable[Path]) -> Iterator[tuple[Path, Future[StoredGame]]]:
        """One thread measures a game while the other waits for the reader's process."""
        workers, ahead = [Worker(), Worker()], deque[tuple[Path, Future[StoredGame]]]()
        try:
            for n, path in enumerate(paths):
                if self.cancelled:
                    break
                ahead.append((path, workers[n % 2].submit(_read, path)))
                if len(ahead) > 3:
                    yield ahead.popleft()
            yield from ahead
        finally:
            for worker in workers:
                worker.finish(0)
