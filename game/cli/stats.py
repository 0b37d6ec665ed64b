"""`minesweeper stats`"""

import csv
import json
import sqlite3
import sys
from argparse import Namespace
from collections.abc import Iterator
from datetime import UTC, datetime

from game import wording
from game.cli.history import opened_history
from game.places import user_folder
from game.storage import database, statistics

COLUMNS = (
    *("played_at", "mode", "grid", "width", "height", "mines", "density", "grade", "first_click"),
    *("result", "first_result", "assisted", "time_ms", "left", "right", "double"),
    *("bbbv", "solved", "openings", "islands", "zini"),
)


_NO_GAMES = "No games yet."


def _rows(db: sqlite3.Connection) -> Iterator[tuple[object, ...]]:
    for entry in statistics.every_game(db):
        recipe, summary, grid = entry.recipe, entry.summary, entry.recipe.grid
        yield (
            datetime.fromtimestamp(entry.played_at, UTC).isoformat(timespec="seconds"),
            *(recipe.mode, grid.tiling, grid.width, grid.height, entry.mines),
            *(recipe.density, recipe.grade, recipe.first_click),
            *(summary.result, entry.first_result, entry.assisted, summary.time_ms),
            *(summary.left, summary.right, summary.double, summary.bbbv, summary.solved),
            *(entry.openings, entry.islands, entry.zini),
        )


def _print_json(db: sqlite3.Connection) -> None:
    for row in _rows(db):
        print(json.dumps(dict(zip(COLUMNS, row, strict=True))))


def _as_text(value: object) -> object:
    """A spreadsheet would run text that begins like a formula."""
    is_formula = isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{value}" if is_formula else value


def _print_csv(db: sqlite3.Connection) -> None:
    csv.writer(sys.stdout, lineterminator="\n").writerows(map(_as_text, row) for row in _rows(db))


def _print_table(db: sqlite3.Connection) -> None:
    boards = []
    for recipe in statistics.kinds(db):
        standing = statistics.standing(db, recipe)
        best = wording.duration(standing.best[0].summary.time_ms) if standing.best else "-"
        boards.append({"Board": recipe.full_title, "Best time": best, **standing.figures()})
    if not boards:
        print(_NO_GAMES)
        return
    table = [list(boards[0]), *(list(board.values()) for board in boards)]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for name, *figures in table:
        print(name.ljust(widths[0]), *map(str.rjust, figures, widths[1:]), sep="  ")


def run(options: Namespace) -> int:
    if options.csv:
        print(*COLUMNS, sep=",")
    if not (user_folder() / database.FILE_NAME).exists():
        if not (options.json or options.csv):
            print(_NO_GAMES)
        return 0
    with opened_history() as history:
        history.ask(_print_json if options.json else _print_csv if options.csv else _print_table)
    return 0
