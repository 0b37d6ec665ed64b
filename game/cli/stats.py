"""`minesweeper stats`"""

import csv
import io
import sqlite3
import sys
from argparse import Namespace

import msgspec

from game import wording
from game.cli.history import opened_history
from game.patrol.legs import PACES
from game.patrol.mode import PATROL, RECIPES
from game.places import user_folder
from game.storage import database, scores, statistics
from game.storage.kinds import kind_number, kinds_played
from game.storage.schema import migrate


def _as_json(db: sqlite3.Connection) -> str:
    games = (dict(zip(statistics.EXPORTED, row, strict=True)) for row in statistics.every_game(db))
    return msgspec.json.Encoder().encode_lines(games).decode()


def _as_text(text: str) -> str:
    """A spreadsheet would run text that begins like a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def _as_csv(db: sqlite3.Connection) -> str:
    writer = csv.writer(text := io.StringIO(), lineterminator="\n")
    writer.writerow(statistics.EXPORTED)
    writer.writerows(
        [_as_text(value) if type(value) is str else value for value in row]
        for row in statistics.every_game(db)
    )
    return text.getvalue()


def _as_table(db: sqlite3.Connection) -> str:
    tables = [_aligned(rows) for rows in (_boards(db), _patrols(db)) if rows]
    return "\n".join(tables) or "No games yet.\n"


def _patrols(db: sqlite3.Connection) -> list[dict[str, str]]:
    paces = []
    for pace in PACES:
        if kind := kind_number(db, RECIPES[pace]):
            top = scores.top_ten(db, pace)
            best = (f"{top[0].score:,}", top[0].initials, str(top[0].legs)) if top else "---"
            row = (RECIPES[pace].title, *best, f"{statistics.standing(db, kind).played:,}")
            paces.append(dict(zip(("Run", "Best score", "By", "Legs", "Played"), row, strict=True)))
    return paces


def _boards(db: sqlite3.Connection) -> list[dict[str, str]]:
    boards = []
    for kind in kinds_played(db):
        if kind.recipe and kind.recipe.mode is PATROL:
            continue
        standing = statistics.standing(db, kind.number)
        best = wording.duration(standing.best[0].summary.time_ms) if standing.best else "-"
        boards.append({"Board": kind.full_title, "Best time": best, **standing.figures()})
    return boards


def _aligned(boards: list[dict[str, str]]) -> str:
    table = [list(boards[0]), *(list(board.values()) for board in boards)]
    first, *widths = (max(map(len, column)) for column in zip(*table, strict=True))
    lines = ([name.ljust(first), *map(str.rjust, figures, widths)] for name, *figures in table)
    return "".join("  ".join(line) + "\n" for line in lines)


def run(options: Namespace) -> int:
    """The whole answer is made before any is printed, as a repair may begin it again."""
    form = _as_json if options.json else _as_csv if options.csv else _as_table
    if any(user_folder().glob("history*")):
        with opened_history() as history:
            sys.stdout.write(history.ask(form).result())
    else:
        sys.stdout.write(form(migrate(database.scratch())))
    return 0
