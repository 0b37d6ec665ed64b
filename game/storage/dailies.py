"""How each day's board went."""

import sqlite3
from datetime import date
from typing import get_args

from game.activities import days
from game.activities.days import Day, Ending
from game.play.record import Record
from game.storage.snapshot import Snapshot

_DAILY = "kind IN (SELECT id FROM kinds WHERE mode = 'daily')"


def _merit(result: Day) -> tuple[bool, bool, int]:
    return result.is_cleared, not result.is_late, get_args(Ending).index(result.ending)


def calendar(db: sqlite3.Connection, without: str = "") -> dict[date, Day]:
    """Give each day's first try, unless a later one was the first to clear the board."""
    found: dict[date, Day] = {}
    for seed, origin, played_at, late, offset, result, assisted, time_ms, share in db.execute(
        f"""SELECT seed, origin, played_at, is_late, utc_offset, result, assisted, time_ms,
            1.0 * solved / bbbv FROM games WHERE {_DAILY} AND uid != ?
            AND (origin IN ('daily', 'late') OR origin = 'retried' AND result = 'won')
            ORDER BY id""",
        [without],
    ):
        try:
            day, offset = days.day_of(seed), None if offset is None else int(offset)
            if late is None and origin == "retried":  # It was played by UTC days.
                late = day < days.earliest_open(played_at, 0)
        except (ValueError, OverflowError, TypeError, OSError):
            continue  # A row that was saved from a damaged file may hold anything.
        had_help = assisted or origin == "retried"
        ending: Ending = "helped" if result == "won" and had_help else result
        cleared = {"won": 1, "lost": min(share or 0, 0.99)}.get(result, 0)
        tried = Day(ending, origin == "late" or bool(late), time_ms, cleared, offset)
        found[day] = max(found.get(day, tried), tried, key=_merit)
    return found


def _was_opened_on_its_day(db: sqlite3.Connection, record: Record) -> bool:
    """Say whether this try at a board, or an earlier one, was begun in time."""
    setup = record.setup
    if setup.origin != "retried":
        return setup.origin == "daily"
    earlier = (
        f"SELECT 1 FROM games WHERE {_DAILY} AND seed = ? AND (origin = 'daily' OR NOT is_late)"
    )
    is_today = days.day_of(setup.seed) >= date.fromtimestamp(record.played_at or 0)
    return is_today or bool(db.execute(earlier, [setup.seed]).fetchone())


def note_lateness(db: sqlite3.Connection, game: int, snapshot: Snapshot) -> None:
    """Store whether a try is late, as it begins and as it ends, by the clock where it is played.

    Call it before the game's new result is stored.
    """
    record, now = snapshot.record, snapshot.saved_at
    query = "SELECT result, is_late, utc_offset FROM games WHERE id = ?"
    stored, is_late, offset = db.execute(query, [game]).fetchone()
    if stored is None:
        is_late, offset = not _was_opened_on_its_day(db, record), days.utc_offset_at(now)
    if snapshot.tally.result not in ("unfinished", stored):
        # A game that is carried to another zone has until the later of the two deadlines.
        earliest = min(days.earliest_open(now), days.earliest_open(now, offset or 0))
        is_late = is_late or days.day_of(record.setup.seed) < earliest
    db.execute(
        """UPDATE games SET is_late = :is_late, utc_offset = :offset,
           origin = CASE WHEN :is_late AND origin = 'daily' THEN 'late' ELSE origin END
           WHERE id = :game""",
        {"is_late": is_late, "offset": offset, "game": game},
    )
