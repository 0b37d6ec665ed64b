"""The last step of an upgrade: working out the figures that games stored before schema 3 lack."""

import sqlite3
from contextlib import suppress

from game.analysis.summary import Tally
from game.play.game import Game
from game.storage import games
from game.storage.database import transaction
from game.storage.kinds import kinds_played

_UNMEASURED = "SELECT uid FROM games WHERE effective IS NULL"
_UPDATE = """UPDATE games SET effective = ?, flagless = coalesce(?, flagless, 0), paused = ?
             WHERE uid = ?"""


def _figures(db: sqlite3.Connection, uid: str) -> tuple[int | None, ...]:
    with suppress(games.CannotOpenError):
        tally = Tally.of(Game.replayed(games.load(db, uid, trail=False)[0]), 0)
        return tally.effective, tally.flagless, tally.paused
    return 0, None, False


def finish(db: sqlite3.Connection) -> sqlite3.Connection:
    """Replay each such game once. It saves as it goes, so work that is cut short is not lost."""
    if db.execute(f"{_UNMEASURED} LIMIT 1").fetchone():
        playable = ",".join(str(kind.number) for kind in kinds_played(db) if kind.recipe)
        # The plus keeps SQLite to the index of these games, which shrinks as it goes.
        while batch := db.execute(f"{_UNMEASURED} AND +kind IN ({playable}) LIMIT 100").fetchall():
            found = [(*_figures(db, uid), uid) for (uid,) in batch]
            with transaction(db):
                db.executemany(_UPDATE, found)
    return db
