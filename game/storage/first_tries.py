"""A board that everyone shares counts only for a player who comes to it unseen."""

import sqlite3
import zlib

from game.activities.activity import Acquaintance
from game.rules.layout import Layout
from game.storage.database import unpacked
from game.storage.packing import MARKS_BYTES, pack_layout


def _note_for(packed_layout: bytes) -> str:
    return f"seen {zlib.crc32(unpacked(packed_layout)[MARKS_BYTES:])}"


def note_watched(db: sqlite3.Connection, layout: Layout) -> None:
    db.execute("INSERT OR IGNORE INTO notes VALUES (?, '')", [_note_for(pack_layout(layout))])


def acquaintance(db: sqlite3.Connection, seed: int, layout: Layout) -> Acquaintance:
    query = "SELECT uid, result FROM games WHERE origin = 'daily' AND seed = ? ORDER BY id"
    first_try, note = db.execute(query, [seed]).fetchone(), _note_for(pack_layout(layout))
    brought = db.execute(
        """SELECT data FROM kinds CROSS JOIN games ON kind = kinds.id
           CROSS JOIN parts ON game = games.id AND is_layout = 1 AND first = 0
           WHERE (width, height, kinds.mines) = (?, ?, ?) AND origin IN ('loaded', 'pasted')""",
        [layout.grid.width, layout.grid.height, layout.mine_count],
    )
    watched = db.execute("SELECT 1 FROM notes WHERE name = ?", [note]).fetchone()
    # One seed gives a Patrol the same seas at every pace.
    rehearsed = db.execute(
        """SELECT 1 FROM kinds CROSS JOIN games ON kind = kinds.id
           WHERE mode = 'patrol' AND origin = 'seeded' AND seed = ? AND kinds.width = ?""",
        [seed, layout.grid.width],
    ).fetchone()
    was_brought = any(_note_for(data) == note for (data,) in brought)
    return Acquaintance(first_try, bool(watched or rehearsed) or was_brought)


def demote_if_repeated(db: sqlite3.Connection, game: int) -> None:
    """Two windows may each begin the same shared board. The one stored second is a retry."""
    db.execute(
        """UPDATE games SET origin = 'retried', assisted = 1 WHERE id = ? AND origin = 'daily'
           AND EXISTS (SELECT 1 FROM games AS earlier WHERE earlier.origin = 'daily'
                       AND earlier.seed = games.seed AND earlier.id < games.id)""",
        [game],
    )
