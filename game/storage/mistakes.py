"""The mistakes in the player's games that have yet to be put right in a drill."""

import sqlite3
from contextlib import suppress
from functools import partial

import msgspec
import numpy as np

from game.drills.kinds import MISTAKES
from game.drills.mistakes import mistakes_in
from game.drills.position import GRID, Position
from game.errors import UserError
from game.rules.layout import Layout
from game.storage import games, readings, rounds
from game.storage.history import History

MOST = 10
_MOST_GAMES, _MOST_ROUNDS = 300, 1000
_LARGEST = 2500
"""The moves of a board with more cells are not graded, so it is not worth loading."""
_NOTES = readings.Readings("mistakes", 2)
_KEY = _NOTES.key
_Kept = list[tuple[bytes, bytes, frozenset[int], tuple[int, ...], str, str]]


def _latest(db: sqlite3.Connection) -> list[tuple[str, str, str | None]]:
    return db.execute(
        f"""SELECT uid, {_KEY}, value FROM games
            CROSS JOIN kinds ON kinds.id = kind LEFT JOIN notes ON name = {_KEY}
            WHERE first_result != 'unfinished' AND score IS NULL AND stars IS NULL AND grid = ?
            AND width >= ? AND height >= ? AND width * height <= ?
            ORDER BY games.id DESC LIMIT ?""",
        [GRID.tiling, GRID.width, GRID.height, _LARGEST, _MOST_GAMES],
    ).fetchall()


def _packed(found: list[Position]) -> str:
    kept = [
        (p.layout.mines.tobytes(), p.cells.tobytes(), p.wanted, p.lit, p.source, p.pattern)
        for p in found
    ]
    return msgspec.json.encode(kept).decode()


def _unpacked(text: str) -> list[Position]:
    found = []
    for mines, cells, wanted, lit, source, pattern in msgspec.json.decode(text, type=_Kept):
        layout = Layout(GRID, np.frombuffer(mines, np.bool_))
        shown = np.frombuffer(cells, np.uint8)
        found.append(Position(layout, shown, wanted, lit, source, pattern))
    return found


def waiting(history: History) -> list[Position]:
    """List the mistakes, the latest first. This waits on the history, so it belongs in a job."""
    played = history.ask(rounds.latest, MISTAKES, _MOST_ROUNDS).result()
    put_right = {answer.source for each in played for answer in each.answers if answer.is_right}
    found = list[Position]()
    latest = history.ask(_latest).result()
    history.note(partial(_NOTES.keep_only, {key for _uid, key, _kept in latest}))
    for uid, key, kept in latest:
        with suppress(UserError, msgspec.DecodeError):
            positions = _unpacked(kept) if kept else []
            if not kept:
                positions = mistakes_in(history.ask(games.load, uid).result()[0])
                history.note(partial(readings.keep, key, _packed(positions)))
            found += [position for position in positions if position.source not in put_right]
        if len(found) >= MOST:
            break
    return found[:MOST]
