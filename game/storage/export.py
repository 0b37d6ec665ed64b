"""The games' figures as JSON lines or as CSV."""

import csv
import io
import sqlite3
from collections.abc import Iterator
from operator import itemgetter

import msgspec

from game.activities.catalogue import offered
from game.analysis.summary import stnb_of
from game.storage.entries import IMPORTED, RESUMABLE
from game.storage.listing import Filter, Order

COLUMNS = (
    *("played_at", "mode", "grid", "width", "height", "mines", "density", "grade", "first_click"),
    *("result", "first_result", "assisted", "time_ms", "left", "right", "double"),
    *("bbbv", "solved", "openings", "islands", "zini"),
    *("pace", "score", "legs", "initials", "imported", "flagless", "player"),
    *("effective", "stnb", "path"),
)
_SOURCES = {
    "played_at": "strftime('%Y-%m-%dT%H:%M:%S+00:00', CAST(played_at AS INTEGER), 'unixepoch')",
    "mines": "games.mines",
    # A run's kind holds its pace as a grade.
    "grade": "iif(score IS NULL, grade, NULL)",
    "pace": """CASE WHEN score IS NULL THEN NULL WHEN grade = 'easy' THEN 'calm'
               WHEN grade = 'hard' THEN 'gale' ELSE 'normal' END""",
    "imported": IMPORTED,
    "stnb": "NULL",
    **{button: f"{button}_clicks" for button in ("left", "right", "double")},
}
_WITHOUT_SECRETS = _SOURCES | {
    name: f"iif({RESUMABLE}, NULL, {name})"
    for name in ("bbbv", "solved", "openings", "islands", "zini", "effective")
}
_TRUTHS = [COLUMNS.index(name) for name in ("assisted", "imported", "flagless")]
_STNB = COLUMNS.index("stnb")
_FOR_STNB = itemgetter(
    *map(COLUMNS.index, ("grid", "width", "height", "mines", "time_ms", "bbbv", "solved"))
)


def _rows(
    db: sqlite3.Connection, where: str = "1", order: str = "id", sources: dict[str, str] = _SOURCES
) -> Iterator[list[object]]:
    chosen, mode = ", ".join(sources.get(name, name) for name in COLUMNS), COLUMNS.index("mode")
    aliases = {activity.mode.name: activity.mode.exported_as for activity in offered()}
    kinds = "SELECT id AS kind, grid, width, height, density, mode, grade, first_click FROM kinds"
    query = f"SELECT {chosen} FROM games CROSS JOIN ({kinds}) USING (kind)"
    for row in map(list, db.execute(f"{query} WHERE {where} ORDER BY {order}")):
        name = str(row[mode]).partition(" ")[0]  # The version of its rules may follow.
        row[mode] = aliases.get(name) or name
        for column in _TRUTHS:
            row[column] = bool(row[column])
        row[_STNB] = stnb_of(*_FOR_STNB(row))
        yield row


def as_json(db: sqlite3.Connection) -> str:
    games = (dict(zip(COLUMNS, row, strict=True)) for row in _rows(db))
    return msgspec.json.Encoder().encode_lines(games).decode()


def _as_text(text: str) -> str:
    """Quote text that begins like a formula, which a spreadsheet would run."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def as_csv(db: sqlite3.Connection) -> str:
    return _csv(_rows(db))


def listed_as_csv(db: sqlite3.Connection, wanted: Filter, order: Order) -> str:
    """Export the list, with nothing about the mines of a game that can be played on."""
    return _csv(_rows(db, wanted.sql, order.sql, _WITHOUT_SECRETS))


def _csv(rows: Iterator[list[object]]) -> str:
    writer = csv.writer(text := io.StringIO(), lineterminator="\n")
    writer.writerow(COLUMNS)
    writer.writerows(
        [_as_text(value) if type(value) is str else value for value in row] for row in rows
    )
    return text.getvalue()
