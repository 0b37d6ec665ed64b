"""Scripted players who never guess, and whose pause at each pattern is laid down in advance."""

import math
from functools import cache
from itertools import accumulate, pairwise
from random import Random

from msgspec.structs import replace

from game.analysis.skill import Evidence, Practice
from game.analysis.steps import GradedMove, read_steps, travel_times
from game.play.events import SUBCELLS, Act, Event, Spot
from game.play.game import Game
from game.play.recipe import Recipe
from game.play.record import Setup
from game.rules.grid import Grid
from game.solver.frontier import frontier_of, sites_in
from game.solver.odds import weigh
from tests.boards import mode

BOARDS = range(60)


@cache
def cleared(seed):
    """The record of a hard board, on which the nearest of the plainest safe cells is opened."""
    grid = Grid(10, 9)
    recipe, here = Recipe(grid, 24).in_mode(mode("no-guess"), "hard"), grid.centre
    game = Game(Setup.of(recipe, seed))
    while not game.over:
        game.apply(Event(len(game.record.events) * 500, Act.KEY_OPEN, Spot.middle_of(here)))
        frontier = frontier_of(game.board.view())
        safe = map(grid.cell, sites_in(frontier.safe) or weigh(frontier).safe)
        here = min(safe, key=lambda cell, last=here: math.dist(cell, last), default=here)
    return game.record


@cache
def moves_of(seed):
    """The pattern of each move of that game, and how far the hand reached for it."""
    record = cleared(seed)
    spots = [event.spot for event in record.events if event.act is Act.KEY_OPEN]
    reaches = [math.log2(1 + math.dist(*pair) / SUBCELLS) for pair in pairwise(spots)]
    return [(step.pattern, far) for step, far in zip(read_steps(record), reaches, strict=True)]


def timed(seed, pause):
    """That game's record, with `pause(pattern, reach)` seconds before each move."""
    record, times = cleared(seed), accumulate(round(1000 * pause(*m)) for m in moves_of(seed))
    first = len(record.events) - len(moves_of(seed))
    moves = [event._replace(ms=ms) for event, ms in zip(record.events[first:], times, strict=True)]
    return replace(record, events=[*record.events[:first], *moves])


def evidence_of(seed, pause, is_fault=lambda _pattern: False):
    """What `timed` would show about the patterns, without the cost of reading the game again."""
    moves, patterns = [(pause(name, far), far) for name, far in moves_of(seed)], {}
    pauses = zip(moves_of(seed), moves, travel_times(moves), strict=True)
    for (name, _far), (seconds, _far), travel in pauses:
        step = GradedMove(
            "misread" if is_fault(name) else "read", thought=seconds - travel, travel=travel
        )
        patterns[name] = patterns.get(name, Practice()).plus(Practice.of(step))
    return Evidence(90, 24, "no-guess", "hard", "won", 200_000, 40, patterns)


def habit(rng: Random, slower=None, spread=0.4, per_reach=0.0):
    """A pause that is alike at every pattern but for `slower`, with chance and rare long stares."""
    usual = rng.uniform(0.3, 2)

    def pause(pattern, reach):
        if spread and rng.random() < 0.005:
            return 30
        thought = (slower or {}).get(pattern, 1) * rng.lognormvariate(0, spread)
        return min(30, usual * (thought + per_reach * reach))

    return pause


def boards_with(pattern, count, rng):
    """Half of them need the pattern, as some patterns are rare."""
    having = [seed for seed in BOARDS if pattern in dict(moves_of(seed))]
    return [rng.choice(having if n % 2 else BOARDS) for n in range(count)]


def slow_at(pattern, seed=0, others=None):
    """The evidence of a player who takes three times as long as is usual over one pattern."""
    rng, slower = Random(seed), dict(others or {})
    pause = habit(rng, slower | {pattern: 3 * slower.get(pattern, 1)})
    return [evidence_of(board, pause) for board in boards_with(pattern, 50, rng)]
