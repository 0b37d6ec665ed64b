"""The history's answers to what activities ask of it."""

import sqlite3
from contextlib import suppress
from functools import partial

import msgspec

from game.activities.activity import Acquaintance
from game.analysis.skill import Evidence, evidence_in
from game.errors import UserError
from game.play.game import Result
from game.play.mode import Mode
from game.rules.layout import Layout
from game.storage import first_tries, games
from game.storage.history import History

_MOST_GAMES = 300
_MOST_UNREAD = 25
"""Older games have faded from the model, so a long history is not worth reading through."""
_LARGEST = 2500
_KEY = "'evidence 1 ' || uid || ' ' || events"


def _latest(db: sqlite3.Connection) -> list[tuple[str, str, str | None]]:
    return db.execute(
        f"""SELECT uid, {_KEY}, value FROM games
            CROSS JOIN kinds ON kinds.id = kind LEFT JOIN notes ON name = {_KEY}
            WHERE origin IN ('dealt', 'daily') AND first_result != 'unfinished'
            AND width * height <= ? AND score IS NULL
            ORDER BY games.id DESC LIMIT ?""",
        [_LARGEST, _MOST_GAMES],
    ).fetchall()


def _results(db: sqlite3.Connection, mode: Mode) -> list[Result]:
    query = """SELECT first_result FROM games
               WHERE origin = 'dealt' AND first_result != 'unfinished'
               AND kind IN (SELECT id FROM kinds WHERE mode = ?) ORDER BY id"""
    return [result for (result,) in db.execute(query, [mode.name])]


def _keep(key: str, evidence: Evidence, db: sqlite3.Connection) -> None:
    db.execute(
        "INSERT OR REPLACE INTO notes VALUES (?, ?)", [key, msgspec.json.encode(evidence).decode()]
    )


class StoredPast:
    """With no history to read, the player is taken for a newcomer."""

    def __init__(self, history: History) -> None:
        self._history = history

    def acquaintance(self, seed: int, layout: Layout) -> Acquaintance:
        with suppress(UserError):
            return self._history.ask(first_tries.acquaintance, seed, layout).result()
        return Acquaintance(None, False)

    def results(self, mode: Mode) -> list[Result]:
        with suppress(UserError):
            return self._history.ask(_results, mode).result()
        return []

    def evidence(self) -> list[Evidence]:
        """Each game is read once, and the result kept."""
        history, found = self._history, list[Evidence]()
        with suppress(UserError):
            for age, (uid, key, kept) in enumerate(history.ask(_latest).result()):
                with suppress(UserError, msgspec.DecodeError):
                    if kept:
                        found.append(msgspec.json.decode(kept, type=Evidence))
                    elif age < _MOST_UNREAD:
                        found.append(evidence_in(history.ask(games.load, uid).result()[0]))
                        history.note(partial(_keep, key, found[-1]))
        return found[::-1]
