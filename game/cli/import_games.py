"""`minesweeper import` adds replays to the history."""

import json
import sqlite3
import sys
import time
from argparse import Namespace
from concurrent.futures import Future, wait
from functools import partial

from game.background import in_background
from game.cli import complain
from game.cli.history import opened_history
from game.errors import UserError
from game.importing import Import
from game.storage import players


def _follow(work: Import, running: Future[None]) -> None:
    """Name each bad file as it is met and, on a terminal, keep a line that counts."""
    told, line, over = 0, "", False
    while not over:
        over = bool(wait([running], 0.2).done)
        print("\r" + " " * len(line) + "\r" if line else "", end="", file=sys.stderr)
        for _path, error in work.refusals[told:]:
            complain(error)
            told += 1
        line = f"{work.done:,} of {work.found:,}" if sys.stderr.isatty() and not over else ""
        print(line, end="", file=sys.stderr, flush=True)


def _claim(db: sqlite3.Connection, name: str) -> None:
    names = [player.name for player in players.read_all(db)]
    if name not in names:
        known = ", ".join(map(repr, names[:10])) or "none"
        raise UserError(f"no imported game has the name {name!r}; the commonest are: {known}")
    players.note_claim(db, name, "merged", time.time())


def run(options: Namespace) -> int:
    work = Import(options.paths)
    with opened_history() as history:
        running = in_background(partial(work.run, history))
        try:
            _follow(work, running)
        except KeyboardInterrupt:
            work.cancelled = True
            print(file=sys.stderr)
        running.result()
        for name in options.mine:
            history.change(partial(_claim, name=name)).result()
    if not work.found:
        complain(UserError("no AVF, RMV, MVF, EVF or RAWVF replay was found"))
    counts = {"imported": work.imported, "known": work.known, "refused": len(work.refusals)}
    words = "{imported:,} imported, {known:,} already known, {refused:,} refused."
    if work.corrected:
        counts["corrected"] = work.corrected
        words += " Of those already known, {corrected:,} put right."
    print(json.dumps(counts) if options.json else words.format(**counts))
    return 130 if work.cancelled else 2 if work.refusals else 0
