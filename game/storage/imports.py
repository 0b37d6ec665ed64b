"""Games that were played elsewhere, and telling whether the history has one already."""

import hashlib
import sqlite3
import time

from msgspec.structs import replace

from game.errors import UserError
from game.language import _
from game.play.events import Act
from game.play.game import Game
from game.play.record import Record
from game.storage import copies, games, removals
from game.storage.copies import StoredGame
from game.storage.database import transaction
from game.storage.packing import packed_mines
from game.storage.snapshot import Snapshot


def prepare(record: Record) -> StoredGame:
    """Do all the slow work of storing a replay. Any thread may."""
    record = replace(record, setup=replace(record.setup, origin="imported"))
    # The pointer's moves are most of a replay, and change no figure.
    point = Act.POINT
    acts = [event for event in record.events if event.act is not point]
    game = Game.replayed(replace(record, events=acts))
    if game.started_ms is None:
        raise UserError(_("no cell was opened in this game"))
    snapshot = Snapshot.of(game, record.events[-1].ms, time.time(), in_progress=False)
    record.played_at = game.record.played_at
    stored = games.whole(replace(snapshot, record=record, events=len(record.events)))
    identity = (stored.kind, packed_mines(stored.parts[-1][2]), stored.row["time_ms"])
    stored.row["uid"] = hashlib.sha256(repr(identity).encode()).hexdigest()[:24]
    return stored


def _is_known(db: sqlite3.Connection, game: StoredGame) -> bool:
    """A game is known by its mines and its time, which every format keeps.

    A replay that was written before its game was over is known by its mines and its date.
    """
    last_layouts = """
        SELECT data FROM games INDEXED BY {} CROSS JOIN parts
        ON game = id AND is_layout = 1 AND first = layouts - 1 WHERE bbbv = :bbbv AND {}"""
    same_time = last_layouts.format("by_time_ms", "time_ms = :time_ms")
    same_date = last_layouts.format(
        "by_played_at",
        "played_at BETWEEN :played_at - 0.002 AND :played_at + 0.002 AND :result = 'unfinished'",
    )
    mines, found = (
        packed_mines(game.parts[-1][2]),
        db.execute(f"{same_time} UNION {same_date}", game.row),
    )
    return any(packed_mines(data) == mines for (data,) in found.fetchall())


def add(db: sqlite3.Connection, batch: list[StoredGame]) -> list[StoredGame]:
    """Store those that are new, all or none, and return them."""
    new = []
    with transaction(db):
        for game in batch:
            if not _is_known(db, game):
                if revision := removals.revision_after(db, game.row["uid"]):
                    game.row["revised"] = revision
                copies.put(db, game)
                new.append(game)
    return new
