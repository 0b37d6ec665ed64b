"""Dealing and odds, beside Tatham's Mines and ms_toollib."""

import subprocess
from random import Random
from statistics import mean, median
from time import process_time

import ms_toollib

from benchmarks.programs import TATHAM
from benchmarks.report import fresh_seed, p99, row, timed
from game.deal import puzzle
from game.deal.bitboard import bitboard_of, to_bits
from game.deal.no_guess import WORK_LIMIT, deal_no_guess
from game.deal.scatter import scatter
from game.deal.trial import Trial
from game.rules.board import Board
from game.rules.grid import Grid
from game.rules.measures import Measures
from game.solver.bot import MoveChooser
from game.solver.odds import odds_of
from game.solver.work import Work
from tests.desktop import FROM_SOURCE


def deal(grid, mines, rng, grade=None):
    return deal_no_guess(grid, mines, grid.centre, grade, rng, Work(WORK_LIMIT))[0]


def command_ms(*words):
    return timed(lambda: subprocess.run(list(map(str, words)), capture_output=True, check=True))


def dealing(rng):
    """Both as whole commands, start-up and printing included."""
    for width, height, mines, count in (
        (30, 16, 99, 2000),
        (30, 20, 130, 2000),
        (100, 100, 2000, 40),
    ):
        options = ["--mode", "no-guess", "--size", f"{width}x{height}", "--mines", mines]
        ours = command_ms(*FROM_SOURCE, "generate", *options, "--count", count) / count
        theirs = [TATHAM, "--generate", count, f"{width}x{height}n{mines}"]
        peers = {"Tatham": command_ms(*theirs) / count} if TATHAM.exists() else None
        row(f"No-guess {width}x{height}/{mines}", ours, peers=peers, times_peer=1 / 6)
    ours = mean(timed(deal, Grid(30, 30), 360, rng) for _ in range(40))
    theirs = mean(timed(ms_toollib.laymine_solvable_adjust, 30, 30, 360, 15, 15) for _ in range(20))
    row("No-guess 30x30/360", ours, peers={"ms_toollib": theirs}, times_peer=0.5)
    row(
        "No-guess Evil (hard)",
        mean(timed(deal, Grid(30, 20), 130, rng, "hard") for _ in range(100)),
    )
    for mines, most in ((8000, None), (16_000, 600)):
        row(
            f"No-guess 200x200/{mines}",
            median(timed(deal, Grid(200, 200), mines, rng) for _ in range(7)),
            most=most,
        )


def puzzles(rng):
    """In processor time, as a puzzle is dealt by one thread and waits for nothing."""
    for tiling, grids in puzzle.GRIDS.items():
        for grade, grid in grids.items():
            times = []
            for _ in range(200):
                began = process_time()
                puzzle.deal_puzzle(puzzle.PuzzleOrder(grid, grade), rng, Work(puzzle.WORK_LIMIT))
                times.append(1000 * (process_time() - began))
            row(f"Puzzle, {grade}, {tiling}", median(times), most=300)
            row(f"Puzzle, {grade}, {tiling}, p99", p99(times), most=1500)


def by_rejection(grid, mines, rng):
    while True:
        layout = scatter(grid, mines, grid.centre, "opening", rng)
        trial = Trial(
            bitboard_of(grid), to_bits(layout.mines), 1 << grid.site(grid.centre), Work(10**9)
        )
        trial.use_single_numbers()
        while trial.hidden_safe and (trial.use_pairs() or trial.use_everything()):
            trial.use_single_numbers()
        if not trial.hidden_safe:
            return layout


def bias(rng):
    grid = Grid(30, 16)
    ours, plain = (
        mean(Measures(way(grid, 99, rng)).bbbv for _ in range(1500)) for way in (deal, by_rejection)
    )
    row(
        f"No-guess Expert, mean 3BV of {ours:.1f} against {plain:.1f} by rejection",
        100 * abs(ours / plain - 1),
        "% apart",
        most=5,
    )


def positions(grid, mines, count, rng):
    """From every stage of real games, in which a fatal guess is let off."""
    found = []
    while len(found) < count:
        layout, bot, seen = scatter(grid, mines, grid.centre, "opening", rng), MoveChooser(), []
        board = Board.over(layout)
        board.open(grid.centre)
        while not board.cleared:
            seen.append(board.view())
            sites = [site for site in bot.choose(seen[-1]) if not layout.mines[site]]
            left = (board.cells > 9) & ~layout.mines
            board.open_sites(sites or [int(left.argmax())])
        found += rng.sample(seen, min(5, len(seen)))
    return found


def odds(rng):
    for name, grid, mines, count, share in (
        ("Expert", Grid(30, 16), 99, 500, 0.5),
        ("100x100/2000", Grid(100, 100), 2000, 15, 0.1),
    ):
        ours, theirs = [], []
        for view in positions(grid, mines, count, rng):
            rows = grid.to_rows(view.cells).clip(max=10).tolist()
            ours.append(timed(lambda view=view: odds_of(view).table))
            theirs.append(timed(ms_toollib.cal_probability_onboard, rows, mines))
        row(
            f"Exact odds, {name}",
            median(ours),
            peers={"ms_toollib": median(theirs)},
            times_peer=share,
        )


def run(_desktop):
    rng = Random(fresh_seed())
    dealing(rng)
    bias(rng)
    puzzles(rng)
    odds(rng)
