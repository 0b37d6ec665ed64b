"""First tries at shared boards, which count only for a player who comes to them unseen."""

import sqlite3
import zlib

from game.activities.activity import Acquaintance
from game.rules.layout import Layout
from game.storage.packing import pack_layout, packed_mines

_SHARED = "('daily', 'late')"


def _note_for(packed_layout: bytes) -> str:
    return f"seen {zlib.crc32(packed_mines(packed_layout))}"


def note_watched(db: sqlite3.Connection, layout: Layout) -> None:
    db.execute("INSERT OR IGNORE INTO notes VALUES (?, '')", [_note_for(pack_layout(layout))])


def acquaintance(db: sqlite3.Connection, seed: int, layout: Layout) -> Acquaintance:
    """Find the first try at a shared board, and whether any other game or replay had its mines."""
    note, size = _note_for(pack_layout(layout)), [layout.grid.width, layout.grid.height]
    first_try = db.execute(
        f"""SELECT uid, result FROM kinds CROSS JOIN games ON kind = kinds.id
            WHERE (width, height) = (?, ?) AND origin IN {_SHARED} AND seed = ?
            ORDER BY games.id""",
        [*size, seed],
    ).fetchone()
    # Only a board that was dealt at random cannot have been chosen for its mines.
    other_games = db.execute(
        """SELECT data FROM kinds CROSS JOIN games ON kind = kinds.id
           CROSS JOIN parts ON game = games.id AND is_layout = 1 AND first = 0
           WHERE (width, height) = (?, ?) AND origin != 'dealt' AND uid IS NOT ?""",
        [*size, first_try and first_try[0]],
    )
    watched = db.execute("SELECT 1 FROM notes WHERE name = ?", [note]).fetchone()
    was_played = any(_note_for(data) == note for (data,) in other_games)
    return Acquaintance(first_try, bool(watched) or was_played)


def forfeit_if_shown(db: sqlite3.Connection, game: int, seed: int, layout: Layout) -> None:
    """Mark a first try as assisted, if its mines have been shown since it began."""
    if acquaintance(db, seed, layout).was_shown:
        db.execute("UPDATE games SET assisted = 1 WHERE id = ?", [game])


def demote_if_repeated(db: sqlite3.Connection, game: int) -> None:
    """Make a game a retry if another window has stored a first try at the same shared board."""
    db.execute(
        f"""UPDATE games SET origin = 'retried', assisted = 1 WHERE id = ? AND origin IN {_SHARED}
            AND EXISTS (SELECT 1 FROM games AS earlier WHERE earlier.origin IN {_SHARED}
                AND (earlier.kind, earlier.seed) = (games.kind, games.seed)
                AND earlier.id < games.id)""",
        [game],
    )
