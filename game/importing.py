"""This brings replay files into the history, for the command and for the window."""

import os
from collections import Counter, deque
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

_Read = tuple[StoredGame, str]
"""This is a game, and the digest of its file."""


def _read(path: Path, known_files: set[str]) -> _Read | None:
    """Read a replay, or give None for a file that has been imported before."""
    with files.naming(path):
        data = files.read_bytes(path)
        if (digest := imports.digest_of(data)) in known_files:
            return None
        record = files.decode(data, path.suffix.lower())
        if not isinstance(record, Record):
            raise UserError(_("it is a board, and not the replay of a game"))
        # Some disks date a file to 1601, and not every system can show such a day.
        written = path.stat().st_mtime
        record.played_at = record.played_at or (written if _DAY < written < 2**33 else None)
        return imports.prepare(record), digest


def keep(history: History, record: Record) -> bool:
    """Import a replay that is already open, and say whether that changed the history."""
    return not _add(history, [(imports.prepare(record), "")])["known"]


def _add(history: History, batch: list[_Read]) -> Counter[imports.Fate]:
    return history.change(partial(imports.add, batch=batch)).result()


@dataclass
class Import:
    """One import of files and folders.

    One thread runs it. Another may read its counts at any time, or cancel it.
    """

    paths: list[Path]
    """The files and folders that are yet to be looked at."""
    found: int = 0
    imported: int = 0
    known: int = 0
    corrected: int = 0
    """These are the known games that their files put right."""
    refusals: list[tuple[Path, UserError]] = field(default_factory=list)
    cancelled: bool = False

    @property
    def done(self) -> int:
        return self.imported + self.known + len(self.refusals)

    def run(self, history: History) -> None:
        """Store the games a batch at a time, so that whatever ends it leaves only whole games."""
        batch: list[_Read] = []
        known_files = history.change(imports.known_files).result()
        for path, reading in self._readings(list(self._files()), known_files):
            try:
                if read := reading.result():
                    batch.append(read)
                else:
                    self.known += 1
            except UserError as error:
                # Ctrl+C also ends the reader's process, which is no fault of the file in it.
                self.refusals += [] if self.cancelled else [(path, error)]
            if len(batch) == _BATCH:
                self._store(history, batch)
        self._store(history, batch)

    def _store(self, history: History, batch: list[_Read]) -> None:
        fates = _add(history, batch) if batch else Counter()
        self.imported += fates["imported"]
        self.known += fates["known"] + fates["corrected"]
        self.corrected += fates["corrected"]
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

    def _readings(
        self, paths: Iterable[Path], known_files: set[str]
    ) -> Iterator[tuple[Path, Future[_Read | None]]]:
        """Read ahead on two threads: one measures a game while the other waits for the reader."""
        workers, ahead = [Worker(), Worker()], deque[tuple[Path, Future[_Read | None]]]()
        try:
            for n, path in enumerate(paths):
                if self.cancelled:
                    break
                ahead.append((path, workers[n % 2].submit(_read, path, known_files)))
                if len(ahead) > 3:
                    yield ahead.popleft()
            yield from ahead
        finally:
            for worker in workers:
                worker.finish(0)
