"""Removing games and rounds so that no older copy brings them back.

Each leaves its id, and how far on it was. A copy that is further on was played or imported since.
"""

import sqlite3
from collections.abc import Iterable
from typing import Any

from game.storage.database import transaction

_NOTE = """INSERT INTO removed {} ON CONFLICT DO UPDATE
           SET (revised, events) = (excluded.revised, excluded.events)
           WHERE (excluded.revised, excluded.events) > (revised, events)"""
_GONE = """SELECT id FROM removed CROSS JOIN games USING (uid)
           WHERE (coalesce(games.revised, 0), games.events) <= (removed.revised, removed.events)"""


def covers(db: sqlite3.Connection, uid: str, revised: float = 0, events: int = 0) -> bool:
    """Say whether this copy of a game or round has been removed."""
    query = "SELECT 1 FROM removed WHERE uid = ? AND (revised, events) >= (?, ?)"
    return bool(db.execute(query, [uid, revised, events]).fetchone())


def revision_after(db: sqlite3.Connection, uid: str) -> float:
    """Give the revision that brings a removed game back, or 0 if it was never removed."""
    found = db.execute("SELECT revised + 1 FROM removed WHERE uid = ?", [uid]).fetchone()
    return found[0] if found else 0


def read_all(db: sqlite3.Connection) -> list[tuple[str, float, int]]:
    sound = "typeof(uid) = 'text' AND typeof(revised) = 'real' AND typeof(events) = 'integer'"
    return db.execute(f"SELECT * FROM removed WHERE {sound}").fetchall()


def take_in(db: sqlite3.Connection, removals: Iterable[tuple[Any, ...]]) -> int:
    """Carry out the removals that another file knows of, and return how many games went."""
    with transaction(db):
        db.executemany(_NOTE.format("VALUES (?, ?, ?)"), removals)
        return _carry_out(db)


def remove(db: sqlite3.Connection, uid: str | None = None) -> None:
    """Remove one game, or every game and round, with the notes about them."""
    games = "SELECT uid, coalesce(revised, 0), events FROM games WHERE uid = coalesce(?, uid)"
    with transaction(db):
        db.execute(_NOTE.format(games), [uid])
        db.execute(_NOTE.format("SELECT uid, 0, 0 FROM rounds WHERE ? IS NULL"), [uid])
        db.execute("DELETE FROM notes WHERE instr(name, coalesce(?, name))", [uid])
        _carry_out(db)


def _carry_out(db: sqlite3.Connection) -> int:
    # Otherwise the rows would linger in free pages, where a repair looks too.
    db.execute("PRAGMA secure_delete = ON")
    db.execute(f"DELETE FROM parts WHERE game IN ({_GONE})")
    count = db.execute(f"DELETE FROM games WHERE id IN ({_GONE})").rowcount
    db.execute("DELETE FROM rounds WHERE uid IN (SELECT uid FROM removed)")
    if count:
        db.execute("DELETE FROM kinds WHERE id NOT IN (SELECT kind FROM games)")
    return count
