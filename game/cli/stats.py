"""`minesweeper stats`"""

import csv
import sqlite3
import sys
from argparse import Namespace

import msgspec

from game import wording
from game.cli.history import opened_history
from game.places import user_folder
from game.storage import database, statistics

_NO_GAMES = "No games yet."


def _print_json(db: sqlite3.Connection) -> None:
    encode, write = msgspec.json.Encoder().encode, sys.stdout.write
    for row in statistics.every_game(db):
        write(encode(dict(zip(statistics.EXPORTED, row, strict=True))).decode() + "\n")


def _as_text(text: str) -> str:
    """A spreadsheet would run text that begins like a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def _print_csv(db: sqlite3.Connection) -> None:
    csv.writer(sys.stdout, lineterminator="\n").writerows(
        [_as_text(value) if type(value) is str else value for value in row]
        for row in statistics.every_game(db)
    )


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
        print(*statistics.EXPORTED, sep=",")
    if not (user_folder() / database.FILE_NAME).exists():
        if not (options.json or options.csv):
            print(_NO_GAMES)
        return 0
    with opened_history() as history:
        history.ask(_print_json if options.json else _print_csv if options.csv else _print_table)
    return 0
