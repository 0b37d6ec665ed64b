"""The skill model's reading of the history. Each game is read once, and the result kept."""

import sqlite3
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import msgspec

from game.analysis.skill import Evidence, evidence_in
from game.analysis.voyage_model import Voyage
from game.errors import UserError
from game.play.game import Result
from game.storage import games
from game.storage.history import History

_MOST_GAMES = 300
_MOST_UNREAD = 25
"""Older games have faded from the model, so a long history is not worth reading through."""
_LARGEST = 2500
_KEY = "'evidence 1 ' || uid || ' ' || events"


class Logbook(NamedTuple):
    voyage: Voyage
    legs: list[Result]
    """How each board of the Voyage went, the oldest first."""


def _latest(db: sqlite3.Connection) -> list[tuple[str, str, str | None]]:
    return db.execute(
        f"""SELECT uid, {_KEY}, value FROM games
            CROSS JOIN kinds ON kinds.id = kind LEFT JOIN notes ON name = {_KEY}
            WHERE origin IN ('dealt', 'daily') AND first_result != 'unfinished'
            AND width * height <= ?
            ORDER BY games.id DESC LIMIT ?""",
        [_LARGEST, _MOST_GAMES],
    ).fetchall()


def _legs(db: sqlite3.Connection) -> list[Result]:
    query = """SELECT first_result FROM games
               WHERE origin = 'dealt' AND first_result != 'unfinished'
               AND kind IN (SELECT id FROM kinds WHERE mode = 'voyage') ORDER BY id"""
    return [result for (result,) in db.execute(query)]


def _keep(key: str, evidence: Evidence, db: sqlite3.Connection) -> None:
    db.execute(
        "INSERT OR REPLACE INTO notes VALUES (?, ?)", [key, msgspec.json.encode(evidence).decode()]
    )


def read_logbook(history: History) -> Logbook:
    """This waits for the history. With none to read, the Voyage begins as for a newcomer."""
    found: list[Evidence] = []
    legs: list[Result] = []
    with suppress(UserError):
        legs = history.ask(_legs).result()
        for age, (uid, key, kept) in enumerate(history.ask(_latest).result()):
            with suppress(UserError, msgspec.DecodeError):
                if kept:
                    found.append(msgspec.json.decode(kept, type=Evidence))
                elif age < _MOST_UNREAD:
                    found.append(evidence_in(history.ask(games.load, uid).result()[0]))
                    history.note(partial(_keep, key, found[-1]))
    return Logbook(Voyage(reversed(found)), legs)
