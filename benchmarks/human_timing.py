"""Derive the sailor's timing from replays: python -m benchmarks.human_timing FILE...

Each move that changed the board is a flag, an opening that single numbers prove, or a harder one.
Its pause is the time since the last such move, over that game's mean pause.
"""

import sys
from pathlib import Path

import numpy as np

from game.formats import files
from game.play.game import Game
from game.rules.view import FLAG
from game.solver.frontier import frontier_of

SHARES = np.arange(0.025, 1, 0.05)
_FEWEST_MOVES = 40


def effort_of(view, site, is_flag):
    """Name the kind of move, by what single numbers prove of its cell."""
    frontier = frontier_of(view)
    if frontier.undecided[site]:
        return "harder"
    return "flag" if is_flag else "single"


def moves_of(record):
    """Yield each move's kind, its time and its error, if it was one."""
    game = Game.of(record.setup)
    for event in record.events:
        view, has_begun = game.board.view(), game.running
        outcome = game.follow(record, event)
        if not (outcome and has_begun):
            continue
        if outcome.exploded:
            yield "harder", event.ms, "mine"
        elif outcome.rings:
            yield effort_of(view, outcome.rings[0][0], False), event.ms, ""
        elif game.board.cells[site := outcome.marked[0]] == FLAG:
            error = "" if game.board.layout.mines[site] else "flag"
            yield effort_of(view, site, True), event.ms, error


def main(paths):
    pauses, errors, games = {}, [], 0
    for path in paths:
        moves = list(moves_of(files.load(Path(path))))
        if len(moves) >= _FEWEST_MOVES:
            games += 1
            kinds, times, made = zip(*moves, strict=True)
            errors += made
            for kind, pause in zip(kinds[1:], np.diff(times) / np.diff(times).mean(), strict=True):
                pauses.setdefault(kind, []).append(pause)
    print(f"{games} games, {len(errors)} moves")
    print(f"{errors.count('mine')} mines hit, {errors.count('flag')} wrong flags")
    for kind, found in pauses.items():
        print(kind, len(found), np.quantile(found, SHARES).round(2).tolist())


if __name__ == "__main__":
    main(sys.argv[1:])
