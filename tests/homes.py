"""Players' folders to test with, and reading them back."""

import json
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from random import Random

from game.play.recipe import PRESETS
from game.storage import copies, database, statistics
from game.storage.history import History
from game.storage.kinds import ensure_kind, kind_number, row_of

FIXTURES = Path(__file__).parent / "fixtures"
RELEASED = FIXTURES / "home-1.1.0"
"""Written by version 1.1.0: every mode, a game in progress, and what its `stats --json` printed."""
WITH_PATROL = FIXTURES / "home-1.2.0"
"""Schema 2: games with and without flags, a daily board, a Patrol run and a game in progress."""
WITH_EVERYTHING = FIXTURES / "home-2.0.0"
"""Schema 3: every mode, a drill, lessons, six days' boards, an import, a game in progress, and five
Patrol runs that use every pace, refit and crate. One is a daily run, and one is in progress.
stats.jsonl, facts.json and runs.json hold what version 2.0.0 itself made of them."""
BOARD = PRESETS["intermediate"]


def copy_history(home, source=FIXTURES / "history-v1.sqlite"):
    home.mkdir(exist_ok=True)
    return Path(shutil.copy(source, home / "history.sqlite"))


def opened(home, name=database.FILE_NAME):
    return closing(sqlite3.connect(home / name, isolation_level=None))


def stored(cli):
    return [json.loads(line) for line in cli("stats", "--json")[1].splitlines()]


def printed_by_its_version(source):
    return [json.loads(line) for line in (source / "stats.jsonl").read_text().splitlines()]


def every_game(home, warn=lambda _: None):
    """Read each game with its log through a history of its own, as a new window would."""

    def checked_games(db):
        database.check(db)
        return list(copies.read_all(db))

    with closing(History(home, warn)) as history:
        return history.ask(checked_games).result()


def begin(driver, seconds=0):
    driver.new_game(BOARD)
    driver.click((8, 8))
    driver.wait(seconds)
    return driver


def win_in(driver, seconds):
    begin(driver, seconds).win()


def standing(driver, recipe=BOARD):
    return driver.ask(lambda db: statistics.standing(db, kind_number(db, recipe)))


def best_times(standing):
    return [entry.summary.time_ms for entry in standing.best]


def clone_games(db, count):
    """Add copies of the first game, a third of them lost, with times spread out."""
    columns = ", ".join(row[1] for row in db.execute("PRAGMA table_info(games)").fetchall()[:23])
    db.execute(
        f"""WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
        INSERT INTO games ({columns})
        SELECT NULL, 'copy' || i, kind, played_at + i * 200, mines, seed, origin,
            0, log_ms, events, layouts, iif(i % 3, 'won', 'lost'), iif(i % 3, 'won', 'lost'), 0,
            25000 + i * 7919 % 20011 + i * 104729 % 30011, bbbv, solved, left_clicks, right_clicks,
            double_clicks, openings, islands, zini FROM games, n WHERE id = 1""",
        [count],
    )


def add_varied_games(db, count, seed=0):
    """Add rows with no logs, as of a player who improves over five years, mostly at Expert.

    One in twenty was imported, and one in eight is a restart. The history must be up to date.
    """
    rng, now, rows = Random(seed), time.time(), []
    levels = {"expert": 170, "intermediate": 65, "beginner": 16}
    kinds = {name: ensure_kind(db, row_of(PRESETS[name])) for name in levels}
    for n in range(count):
        level = rng.choices(list(levels), (18, 1, 1))[0]
        bbbv = max(1, round(rng.gauss(1, 0.2) * levels[level]))
        result = rng.choices(("won", "lost", "unfinished"), (5, 4, 1))[0]
        solved = bbbv if result == "won" else 1 if rng.random() < 0.25 else rng.randint(1, bbbv)
        ms = round(1000 * solved / ((0.8 + 1.6 * n / count) * rng.uniform(0.7, 1.3)))
        origin, flagless = "imported" if rng.random() < 0.05 else "dealt", rng.random() < 0.2
        when = (
            now - 5 * 365 * 86400 * (rng.random() if origin == "imported" else 1 - n / count) ** 2
        )
        clicks = round(solved * rng.uniform(0.9, 2)), 0 if flagless else solved // 4, 0
        marks = rng.random() < 0.03, flagless, rng.random() < 0.04
        head = f"varied {n}", kinds[level], when, PRESETS[level].mines, origin, result, result
        rows.append((*head, ms, ms, bbbv, solved, solved, *clicks, *marks))
    with database.transaction(db):
        db.executemany(
            f"""INSERT INTO games (uid, kind, played_at, mines, origin, result, first_result,
                time_ms, log_ms, bbbv, solved, effective, left_clicks, right_clicks, double_clicks,
                assisted, flagless, paused, seed, on_table, events, layouts)
                VALUES ({"?, " * 18} 0, 0, 0, 0)""",
            rows,
        )
