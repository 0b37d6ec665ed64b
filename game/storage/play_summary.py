"""What the player played in some days, board by board."""

import sqlite3
from collections import defaultdict
from datetime import date, timedelta
from typing import NamedTuple

from game.language import _
from game.storage.entries import IMPORTED, RESUMABLE, Shelf
from game.storage.kinds import kind_at
from game.storage.players import IS_MERGED
from game.storage.statistics import FAIR_WIN, midnight

_BY_KIND = f"""
    SELECT kind, count(*), total(result = 'won'), total(time_ms),
        total(iif({RESUMABLE}, 0, solved)), total(iif({RESUMABLE}, 0, time_ms)),
        min(iif({FAIR_WIN}, time_ms, NULL))
    FROM games INDEXED BY by_played_at WHERE played_at >= ? AND played_at < ?
    AND (NOT {IMPORTED} OR {IS_MERGED}) AND NOT (on_table AND first_result IS 'unfinished')
    GROUP BY kind"""
"""The 3BV of a game that can be played on is secret, and a game still in play is not counted."""


class BoardPlay(NamedTuple):
    title: str
    shelf: Shelf | None
    """A series, whose boards change, has none."""
    played: int
    won: int
    time_ms: int
    solved: int
    finished_ms: int
    best_ms: int | None

    @property
    def pace(self) -> float | None:
        return 1000 * self.solved / self.finished_ms if self.finished_ms else None


def read(db: sqlite3.Connection, first: date, days: int) -> list[BoardPlay]:
    """List the boards, the most played first. Days begin at the player's own midnight."""
    groups = defaultdict[tuple[str, Shelf | None], list[list[float]]](list)
    bests = dict[Shelf | None, int]()
    bounds = [midnight(first + timedelta(n)) for n in (0, days)]
    for kind, *sums, best_ms in db.execute(_BY_KIND, bounds).fetchall():
        shelf = Shelf(kind_at(db, kind))
        if shelf.series:
            groups[_(shelf.series.series_title), None].append(sums)
            continue
        groups[shelf.kind.title, shelf].append(sums)
        if not (shelf.kind.recipe and shelf.kind.recipe.mode.keeps_score):
            bests[shelf] = best_ms
    found = [
        BoardPlay._make([*key, *(int(sum(n)) for n in zip(*rows, strict=True)), bests.get(key[1])])
        for key, rows in groups.items()
    ]
    return sorted(found, key=lambda play: -play.played)
