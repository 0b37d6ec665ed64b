"""Patrol's balance, from bots on a simulated clock. The seeds are fixed, so the figures repeat."""

import time
from collections import Counter
from random import Random
from statistics import mean, median

import numpy as np

from benchmarks.report import p99, row
from game.patrol.legs import deal_leg
from game.patrol.mode import PATROL, new_run
from game.patrol.pilot import Pilot, sail_out
from game.play.events import Act, Spot
from game.play.game import Game
from game.rules.view import COVERED, OUTSIDE
from tests.patrol.runs import now

RUNS, REFIT_RUNS = 15, 6


class Gambler(Pilot):
    """It spends a share of its moves blindly, on covered cells beside the water near the ship."""

    def __init__(self, seed, share, acts):
        super().__init__(seed=seed)
        self.dice, self.share, self.acts = Random(seed), share, acts

    def choose(self, sight):
        grid, cells = sight.view.grid, sight.view.cells
        edge = np.flatnonzero((cells == COVERED) & (grid.count_around(cells < OUTSIDE) > 0))
        near = [cell for cell in map(grid.cell, edge) if cell.x in sight.in_sight]
        if sight.offers or not near or self.dice.random() >= self.share:
            return super().choose(sight)
        return self.dice.choice(self.acts), Spot.middle_of(self.dice.choice(near))


def runs(pace, pilot=lambda seed: Pilot(seed=seed), most_legs=8, weather="normal"):
    return [sail_out(new_run(weather, s), pilot(s), pace, most_legs) for s in range(RUNS)]


def report(name, sailed, target="", met=None):
    legs, score = median(r.legs_done for r in sailed), median(r.score for r in sailed)
    minutes = median(r.time_ms(now(r)) for r in sailed) / 60_000
    verdict = "" if met is None else "yes" if met(legs, score, minutes) else "**no**"
    figures = f"{legs} legs, {score:,} points, {minutes:.1f} min"
    print(f"| Patrol, {name} | {figures} | | {target} | {verdict} |", flush=True)
    return score


def paces():
    report("0.4 moves a second", runs(0.4), "1-3 legs", lambda legs, *_: 1 <= legs <= 3)
    report("1 move a second", runs(1), "3-6 legs", lambda legs, *_: 3 <= legs <= 6)
    for pace in (1.5, 2):
        report(f"{pace} moves a second", runs(pace), "10-15 min", lambda *got: 10 <= got[2] <= 15)
    report("3 moves a second, laps too", runs(3, most_legs=16), "8 legs", lambda n, *_: n >= 8)
    report("2 moves a second, Gale", runs(2, weather="gale"))


def styles():
    sweeper = report("sweeping at 3 moves a second", runs(3))
    for name, pilot, share in (
        ("rushing", lambda s: Pilot("rush", s), 1),
        ("guessing 1 move in 20", lambda s: Gambler(s, 0.05, [Act.KEY_OPEN]), 1),
        ("flagging blindly 1 move in 5", lambda s: Gambler(s, 0.2, [Act.KEY_FLAG]), 1),
        ("clicking at random", lambda s: Gambler(s, 1, [Act.KEY_OPEN]), 0.01),
        ("flagging at random", lambda s: Gambler(s, 1, [Act.KEY_FLAG]), 0.01),
    ):
        most = share * sweeper
        report(name, runs(3, pilot), f"under {most:,.0f}", lambda *got, most=most: got[1] < most)


def score_with(refit, seed, pace, pilot):
    """The run takes this refit at the first harbour, and only prize money after."""
    run = new_run("normal", seed)
    pilot.choose_refit = lambda _offers: "bounty" if run.refits else refit
    return sail_out(run, pilot, pace, 8).score


def refits():
    lasting = [key for key in PATROL.rules.refits if key not in PATROL.rules.spare_refits]
    for style, pace, pilot in (
        ("sweeping", 1, lambda s: Pilot()),
        ("sweeping", 3, lambda s: Pilot()),
        ("rushing", 2, lambda s: Pilot("rush")),
        ("guessing 1 move in 50", 2, lambda s: Gambler(s, 0.02, [Act.KEY_OPEN])),
    ):
        scores = {
            key: [score_with(key, seed, pace, pilot(seed)) for seed in range(REFIT_RUNS)]
            for key in (*lasting, "bounty")
        }
        plain = mean(scores.pop("bounty"))
        wins = Counter(max(lasting, key=lambda k: scores[k][n]) for n in range(REFIT_RUNS))
        ranked = sorted(lasting, key=lambda key: -mean(scores[key]))
        gains = ", ".join(f"{key} {mean(scores[key]) / plain - 1:+.0%}" for key in ranked)
        best = ", ".join(f"{key} {count}" for key, count in wins.most_common())
        print(f"| Patrol refits, {style} at {pace} | {gains} | best: {best} | | |", flush=True)


def cpu_ms(work, *arguments):
    began = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - began)


def speed():
    legs = list(enumerate(PATROL.rules.route, 1))
    deals = [cpu_ms(deal_leg.__wrapped__, kind, seed, n) for seed in range(100) for n, kind in legs]
    row("Patrol, dealing a leg", median(deals))
    row("Patrol, dealing a leg, p99", p99(deals), most=100)
    record = sail_out(new_run("normal", 0), Pilot(), 2, 8).record
    again = Game.of(record.setup)
    moves = [cpu_ms(again.follow, record, event) for event in record.events]
    row("Patrol, the rules' part of a move, p99", p99(moves), most=2)
    row("Patrol, replaying eight legs", sum(moves))


def run(_desktop=None):
    for part in (paces, styles, refits, speed):
        part()


if __name__ == "__main__":
    run()
