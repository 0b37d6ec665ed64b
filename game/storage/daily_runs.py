"""How each day's run of Patrol went."""

import sqlite3
from contextlib import suppress
from datetime import date
from typing import NamedTuple


class DailyRun(NamedTuple):
    uid: str
    score: int
    legs: int
    is_over: bool


def first_tries(db: sqlite3.Connection) -> dict[date, DailyRun]:
    """Give the first try of each day, which is the one that counts."""
    found: dict[date, DailyRun] = {}
    for seed, uid, score, legs, result in db.execute(
        """SELECT seed, uid, score, legs, result FROM games WHERE origin = 'daily'
           AND kind IN (SELECT id FROM kinds WHERE mode GLOB 'patrol*') ORDER BY id"""
    ):
        # A row that was saved from a damaged file may hold anything.
        with suppress(ValueError, TypeError):
            run = DailyRun(uid, int(score), int(legs), result != "unfinished")
            found.setdefault(date.fromisoformat(str(seed)[:8]), run)
    return found
