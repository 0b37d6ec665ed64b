"""Questions put to the history. Each is answered from an index, or reads a screenful of rows."""

import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game import wording
from game.analysis.summary import Summary
from game.play.game import Result
from game.play.recipe import Recipe
from game.play.record import Origin
from game.storage.kinds import Kind, kind_at, kind_number

_FAIR_WIN = "result = 'won' AND NOT assisted AND time_ms > 0"
"""A game won by its first click took no time, and sets no record."""
_UNSEEN = "(origin = 'dealt' OR origin = 'daily' AND NOT (first_result = 'won' AND assisted))"
"""Only a board that could not be known beforehand counts in a win rate or a streak. The daily
board can be looked up at any time, so a win there counts only if it had no help."""
_ROWS = """
    SELECT uid, played_at, origin, first_result, assisted,
           result, time_ms, left_clicks, right_clicks, double_clicks, bbbv, solved, kind
    FROM games"""
TREND_LENGTH = 100
EXPORTED = (
    *("played_at", "mode", "grid", "width", "height", "mines", "density", "grade", "first_click"),
    *("result", "first_result", "assisted", "time_ms", "left", "right", "double"),
    *("bbbv", "solved", "openings", "islands", "zini"),
)
_SOURCES = {
    "played_at": "strftime('%Y-%m-%dT%H:%M:%S+00:00', CAST(played_at AS INTEGER), 'unixepoch')",
    "mines": "games.mines",
    "mode": "replace(mode, 'daily', 'no-guess')",
    **{button: f"{button}_clicks" for button in ("left", "right", "double")},
}


@dataclass(frozen=True)
class Entry:
    uid: str
    played_at: float
    origin: Origin
    first_result: Result | None
    assisted: bool
    summary: Summary
    kind: Kind


@dataclass(frozen=True)
class Standing:
    played: int
    rated: int
    """The games that count in the win rate."""
    won: int
    streak: int
    best_streak: int
    best: list[Entry]
    recent_wins: list[Entry]
    """Unassisted, the oldest first."""
    times_ms: NDArray[np.int64]
    """Of every unassisted win, the quickest first."""

    @property
    def win_rate(self) -> float | None:
        return 100 * self.won / self.rated if self.rated else None

    def recent_mean(self, figure: str) -> float | None:
        values = [getattr(entry.summary, figure) for entry in self.recent_wins]
        known = [value for value in values if value is not None]
        return sum(known) / len(known) if known else None

    def figures(self) -> dict[str, str]:
        return {
            "Played": f"{self.played:,}",
            "Win rate": wording.percent(self.win_rate),
            "Streak": str(self.streak),
            "Best streak": str(self.best_streak),
            "Recent 3BV/s": wording.pace(self.recent_mean("pace")),
            "Efficiency": wording.percent(self.recent_mean("efficiency")),
        }


def _entries(db: sqlite3.Connection, clause: str, *values: object) -> Iterator[Entry]:
    kind_of = cache(partial(kind_at, db))
    row: Any
    for *row, kind in db.execute(f"{_ROWS} {clause}", values):
        uid, played_at, origin, first_result, assisted = row[:5]
        summary = Summary(*row[5:])
        yield Entry(uid, played_at, origin, first_result, bool(assisted), summary, kind_of(kind))


def every_game(db: sqlite3.Connection) -> Iterator[list[object]]:
    """The oldest first, as the values of EXPORTED."""
    chosen = ", ".join(_SOURCES.get(name, name) for name in EXPORTED)
    assisted = EXPORTED.index("assisted")
    query = f"SELECT {chosen} FROM games CROSS JOIN kinds ON kinds.id = kind ORDER BY games.id"
    for row in map(list, db.execute(query)):
        row[assisted] = bool(row[assisted])
        yield row


def _of_kind(kind: Kind | None) -> tuple[str, list[int]]:
    return ("WHERE kind = ?", [kind.number]) if kind else ("", [])


def count(db: sqlite3.Connection, kind: Kind | None) -> int:
    where, values = _of_kind(kind)
    return int(db.execute(f"SELECT count(*) FROM games {where}", values).fetchone()[0])


def latest(db: sqlite3.Connection, kind: Kind | None, first: int, most: int) -> list[Entry]:
    where, values = _of_kind(kind)
    page = f"SELECT id FROM games {where} ORDER BY id DESC LIMIT ? OFFSET ?"
    return list(_entries(db, f"WHERE id IN ({page}) ORDER BY id DESC", *values, most, first))


def time_to_beat(db: sqlite3.Connection, recipe: Recipe, uid: str) -> tuple[int | None, bool]:
    """Give the best time apart from this game's, and whether the history holds it as assisted."""
    query = (
        f"SELECT time_ms FROM games WHERE kind = ? AND {_FAIR_WIN} AND uid != ? ORDER BY time_ms"
    )
    best = db.execute(f"{query} LIMIT 1", [kind_number(db, recipe), uid]).fetchone()
    assisted = db.execute("SELECT 1 FROM games WHERE uid = ? AND assisted", [uid]).fetchone()
    return best and best[0], bool(assisted)


def standing(db: sqlite3.Connection, kind: int | None) -> Standing:
    def joined(column: str, separator: str, clause: str) -> str:
        """Fetching a row for each game would take ten times as long."""
        rows = f"SELECT {column} AS value FROM games WHERE kind = ? {clause}"
        return (
            db.execute(
                f"SELECT group_concat(value, ?) FROM ({rows})", [separator, kind]
            ).fetchone()[0]
            or ""
        )

    # A digit for each game: 1 for a win, 0 for any other end, and 2 if the board could be known.
    marks = joined(f"(first_result = 'won') * {_UNSEEN} + 2 * NOT {_UNSEEN}", "", "ORDER BY id")
    # A game that is still being played has not broken the streak yet.
    pending = (
        "SELECT on_table AND first_result = 'unfinished' FROM games WHERE kind = ? ORDER BY id DESC"
    )
    if marks and db.execute(f"{pending} LIMIT 1", [kind]).fetchone()[0]:
        marks = marks[:-1]
    wins = marks.replace("2", "")
    streaks = list(map(len, wins.split("0")))
    times = np.fromstring(
        joined("time_ms", " ", f"AND {_FAIR_WIN} ORDER BY time_ms"), np.int64, sep=" "
    )
    recent = f"INDEXED BY games_by_kind WHERE kind = ? AND first_result = 'won' AND {_FAIR_WIN}"
    trend = list(_entries(db, f"{recent} ORDER BY id DESC LIMIT ?", kind, TREND_LENGTH))
    best = list(_entries(db, f"WHERE kind = ? AND {_FAIR_WIN} ORDER BY time_ms, id LIMIT 10", kind))
    counts = (len(marks), len(wins), sum(streaks), streaks[-1], max(streaks))
    return Standing(*counts, best, trend[::-1], times)
