"""Par against ZiNi and ms_toollib, and the report on players with planted weaknesses."""

import time
from random import Random
from statistics import mean

import ms_toollib

from benchmarks.report import fresh_seed, row
from game.analysis.par import par_line
from game.analysis.report import report_on
from game.rules.grid import Cell, Grid
from game.rules.layout import Layout
from game.rules.measures import Measures
from game.rules.zini import zini
from tests.analysis.players import Player

BOARDS, GAMES = 100, 100


def _mean_and_ms(work, boards):
    start = time.process_time()
    return mean(map(work, boards)), 1000 * (time.process_time() - start) / len(boards)


def _random_zini(layout):
    rows = layout.grid.to_rows(layout.numbers).astype(int)
    rows[layout.grid.to_rows(layout.mines)] = -1
    return ms_toollib.cal_rzini(rows.tolist(), 2000)


def par(level, grid, mines, under_zini, most_ms):
    rng, cells = Random(fresh_seed()), [Cell(x, y) for y in range(16) for x in range(grid.width)]
    boards = [Layout.of(grid, rng.sample(cells, mines)) for _ in range(BOARDS)]
    ours, our_ms = _mean_and_ms(lambda layout: len(par_line(layout)), boards)
    theirs, their_ms = _mean_and_ms(_random_zini, boards)
    greedy = mean(zini(Measures(layout)) for layout in boards)
    peers = {"cal_rzini": greedy - theirs}
    row(f"Par, {level}", greedy - ours, "clicks under ZiNi", least=under_zini, peers=peers)
    row(f"Par, {level}, processor time", our_ms, most=most_ms, peers={"cal_rzini": their_ms})


def _named(player):
    """List what the report's opening sentences name."""
    return [found.pattern or found.habit for found in report_on(player.play()).findings[:2]]


def planted(trail):
    def players(**weakness):
        return [Player(fresh_seed(), trail=trail, **weakness) for _ in range(GAMES)]

    named = {
        "nothing for an even player": [not _named(p) for p in players()],
        "long trips": ["long trip" in _named(p) for p in players(roams=True)],
        "needless flags": ["needless flags" in _named(p) for p in players(flags=True)],
        "a slow 1-1, met twice or more": [
            "1-1" in names
            for names, player in ((_named(p), p) for p in players(slow="1-1"))
            if len(player.slow_cells) >= 2
        ],
    }
    for what, hits in named.items():
        label = f"The report names {what}" + ("" if trail else ", with no trail")
        row(label, 100 * mean(hits), f"% of {len(hits)} games", least=95)


def run(_desktop):
    par("Intermediate", Grid(16, 16), 40, 1.6, 250)
    par("Expert", Grid(30, 16), 99, 3.5, 300)
    planted(trail=True)
    planted(trail=False)
