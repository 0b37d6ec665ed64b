"""Each question put to the history is answered from an index, or from a screenful of rows."""

import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game import wording
from game.activities.catalogue import offered
from game.analysis.summary import Summary
from game.language import _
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
           result, time_ms, left_clicks, right_clicks, double_clicks, bbbv, solved,
           score, legs, kind
    FROM games"""
TREND_LENGTH = 100
EXPORTED = (
    *("played_at", "mode", "grid", "width", "height", "mines", "density", "grade", "first_click"),
    *("result", "first_result", "assisted", "time_ms", "left", "right", "double"),
    *("bbbv", "solved", "openings", "islands", "zini"),
    *("pace", "score", "legs", "initials"),
)
_SOURCES = {
    "played_at": "strftime('%Y-%m-%dT%H:%M:%S+00:00', CAST(played_at AS INTEGER), 'unixepoch')",
    "mines": "games.mines",
    # A run's kind holds its pace as a grade.
    "grade": "iif(score IS NULL, grade, NULL)",
    "pace": """CASE WHEN score IS NULL THEN NULL WHEN grade = 'easy' THEN 'calm'
               WHEN grade = 'hard' THEN 'gale' ELSE 'normal' END""",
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
    score: int | None = None
    """Only a Patrol run has a score, and legs."""
    legs: int | None = None


@dataclass(frozen=True)
class Standing:
    played: int
    rated: int
    """This many games count in the win rate."""
    won: int
    streak: int
    best_streak: int
    best: list[Entry]
    recent_wins: list[Entry]
    """These wins had no help, and the oldest comes first."""
    times_ms: NDArray[np.int64]
    """These are the times of all unassisted wins, the quickest first."""

    @property
    def win_rate(self) -> float | None:
        return 100 * self.won / self.rated if self.rated else None

    def recent_mean(self, figure: str) -> float | None:
        values = [getattr(entry.summary, figure) for entry in self.recent_wins]
        known = [value for value in values if value is not None]
        return sum(known) / len(known) if known else None

    def figures(self) -> dict[str, str]:
        return {
            _("Played"): f"{self.played:,}",
            _("Win rate"): wording.percent(self.win_rate),
            _("Streak"): str(self.streak),
            _("Best streak"): str(self.best_streak),
            _("Recent 3BV/s"): wording.pace(self.recent_mean("pace")),
            _("Efficiency"): wording.percent(self.recent_mean("efficiency")),
        }


def _entries(db: sqlite3.Connection, clause: str, *values: object) -> Iterator[Entry]:
    kind_of = cache(partial(kind_at, db))
    row: Any
    for *row, score, legs, kind in db.execute(f"{_ROWS} {clause}", values):
        uid, played_at, origin, first_result, assisted = row[:5]
        figures = (Summary(*row[5:]), kind_of(kind), score, legs)
        yield Entry(uid, played_at, origin, first_result, bool(assisted), *figures)


def every_game(db: sqlite3.Connection) -> Iterator[list[object]]:
    """Yield the values of EXPORTED for each game, the oldest first."""
    chosen = ", ".join(_SOURCES.get(name, name) for name in EXPORTED)
    assisted, mode = EXPORTED.index("assisted"), EXPORTED.index("mode")
    aliases = {activity.mode.name: activity.mode.exported_as for activity in offered()}
    query = f"SELECT {chosen} FROM games CROSS JOIN kinds ON kinds.id = kind ORDER BY games.id"
    for row in map(list, db.execute(query)):
        row[assisted], row[mode] = bool(row[assisted]), aliases.get(row[mode]) or row[mode]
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
    others = f"FROM games WHERE kind = ? AND {_FAIR_WIN} AND uid != ? ORDER BY time_ms LIMIT 1"
    best = db.execute(f"SELECT time_ms {others}", [kind_number(db, recipe), uid]).fetchone()
    assisted = db.execute("SELECT 1 FROM games WHERE uid = ? AND assisted", [uid]).fetchone()
    return best and best[0], bool(assisted)


def standing_and_latest(
    db: sqlite3.Connection, recipe: Recipe, most: int
) -> tuple[Standing, list[Entry]]:
    kind = kind_number(db, recipe)
    return standing(db, kind), [] if kind is None else latest(db, kind_at(db, kind), 0, most)


def standing(db: sqlite3.Connection, kind: int | None) -> Standing:
    def joined(column: str, separator: str, clause: str) -> str:
        """Fetching a row for each game would take ten times as long."""
        rows = f"SELECT {column} AS value FROM games WHERE kind = ? {clause}"
        query = f"SELECT group_concat(value, ?) FROM ({rows})"
        return db.execute(query, [separator, kind]).fetchone()[0] or ""

    # A digit for each game: 1 for a win, 0 for any other end, and 2 if the board could be known.
    marks = joined(f"(first_result = 'won') * {_UNSEEN} + 2 * NOT {_UNSEEN}", "", "ORDER BY id")
    # A game that is still being played has not broken the streak yet.
    pending = "SELECT on_table AND first_result = 'unfinished' FROM games WHERE kind = ?"
    if marks and db.execute(f"{pending} ORDER BY id DESC LIMIT 1", [kind]).fetchone()[0]:
        marks = marks[:-1]
    wins = marks.replace("2", "")
    streaks = list(map(len, wins.split("0")))
    quickest_first = joined("time_ms", " ", f"AND {_FAIR_WIN} ORDER BY time_ms")
    times = np.fromstring(quickest_first, np.int64, sep=" ")
    recent = f"INDEXED BY games_by_kind WHERE kind = ? AND first_result = 'won' AND {_FAIR_WIN}"
    trend = list(_entries(db, f"{recent} ORDER BY id DESC LIMIT ?", kind, TREND_LENGTH))
    best = list(_entries(db, f"WHERE kind = ? AND {_FAIR_WIN} ORDER BY time_ms, id LIMIT 10", kind))
    counts = (len(marks), len(wins), sum(streaks), streaks[-1], max(streaks))
    return Standing(*counts, best, trend[::-1], times)
