"""What `generate` and `bot` do with `--mode patrol`."""

import json
from argparse import Namespace
from collections.abc import Iterator
from statistics import median

from game.errors import UserError
from game.patrol.legs import deal_leg
from game.patrol.mode import PATROL, RECIPES, run_of
from game.patrol.pilot import Pilot, sail_out
from game.play.record import Setup
from game.rules.layout import Layout


def legs(options: Namespace) -> Iterator[Layout]:
    if options.start:
        raise UserError("a patrol's legs have their own starts; leave out --start")
    number = options.leg or 1
    for setup in Setup.series(RECIPES["normal"], options.seed, options.count):
        yield deal_leg(PATROL.rules.kind_at(number), setup.seed, number)


def let_bot_sail(options: Namespace) -> int:
    total, pace, results = options.games or 20, options.pace or 1, []
    for setup in Setup.series(RECIPES["normal"], options.seed, total):
        run = sail_out(run_of(setup), Pilot(seed=setup.seed), pace)
        results.append((run.legs_done, run.score))
    middles = (median(column) for column in zip(*results, strict=True))
    done, score = (int(middle) if middle % 1 == 0 else middle for middle in middles)
    if options.json:
        print(json.dumps({"games": total, "legs": done, "score": score}))
    else:
        print(f"Runs: {total}. Median legs completed: {done}. Median score: {score:,.0f}.")
    return 0
