"""Opens a history, imports any replays, and is killed at a given step of SQLite's work.

A migration takes milliseconds, so a kill that is timed by the clock would nearly always miss it.
"""

import os
import signal
import sqlite3
import sys
from itertools import count
from pathlib import Path

from game.importing import Import
from game.storage.history import History
from game.storage.schema import VERSION

last_step, home, *replays = sys.argv[1:]
steps, work, connect = count(1), Import([*map(Path, replays)]), sqlite3.connect


migrated_at = []


def step(*statement):
    number = next(steps)
    if statement == (f"PRAGMA user_version = {VERSION}",):
        migrated_at.append(number)
    if number == int(last_step):
        print(work.imported, flush=True)
        os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))


def watched(*arguments, **options):
    db = connect(*arguments, **options)
    db.set_trace_callback(step)
    db.set_progress_handler(step, 200)
    return db


sqlite3.connect = watched
history = History(Path(home), sys.stderr.write)
history.ask(lambda db: None).result()
work.run(history)
history.close()
print(migrated_at[0], next(steps))
