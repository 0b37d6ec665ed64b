"""Players for testing the Voyage. They are made of habits, and know nothing of its model.

Each works near where it last clicked, misreads crowded numbers now and then, tires as a board
drags on, overlooks patterns that it has not mastered, and guesses when it is stuck.
"""

import math
from random import Random
from typing import NamedTuple

from game.activities.voyage import VoyageProgress
from game.analysis.skill import evidence_in
from game.analysis.voyage_model import Voyage
from game.play.events import Act, Event, Spot
from game.play.game import Game
from game.play.record import Setup
from game.solver.frontier import frontier_of, sites_in
from game.solver.odds import weigh
from game.solver.patterns import deciding_pairs


class Player(NamedTuple):
    seconds_a_click: float
    misreads: float
    sees_pairs: float
    sees_chains: float
    wander: float


PLAYERS = {
    "novice": Player(2.6, 0.012, 0.35, 0.05, 2.5),
    "casual": Player(1.5, 0.004, 0.75, 0.2, 1.5),
    "keen": Player(0.85, 0.0018, 0.93, 0.55, 0.8),
    "expert": Player(0.45, 0.0009, 0.985, 0.85, 0.3),
}


def _choose(player, board, here, tired, rng):
    """A cell, and how many times the usual thought it took."""
    grid, frontier = board.grid, frontier_of(board.view())

    def nearest(sites):
        return min(sites, key=lambda site: math.dist(grid.cell(site), here))

    if safe := sites_in(frontier.safe):
        site = nearest(safe)
        crowding = max(int(n) for n in board.cells[grid.neighbours(site)] if n <= 8)
        if rng.random() < player.misreads * tired * (0.5 + crowding / 4):
            site = rng.choice([site, *(s for s in grid.neighbours(site) if board.cells[s] > 9)])
        return site, 1
    odds = weigh(frontier)
    is_pair = any(True for _ in deciding_pairs(frontier.clues))
    if odds.safe and rng.random() < (player.sees_pairs if is_pair else player.sees_chains):
        return nearest(odds.safe), 4 if is_pair else 9
    edge = [site for clue in frontier.clues for site in clue.cells]
    return rng.choice(edge or sites_in(frontier.undecided)), 7


def play(player, recipe, rng):
    game, here, ms = Game(Setup.of(recipe, rng.getrandbits(40))), recipe.grid.centre, 0
    game.apply(Event(0, Act.KEY_OPEN, Spot.middle_of(here)))
    while not game.over:
        site, effort = _choose(player, game.board, here, 0.8 + ms / 300_000, rng)
        there = recipe.grid.cell(site)
        reach = 0.04 * math.dist(here, there)
        thought = round(
            1000 * player.seconds_a_click * (effort * rng.lognormvariate(-0.15, 0.5) + reach)
        )
        glance = Spot(*(round(v + rng.gauss(0, 16 * player.wander)) for v in Spot.middle_of(there)))
        game.apply(Event(ms + thought // 2, Act.POINT, glance))
        game.apply(Event(ms := ms + thought, Act.KEY_OPEN, Spot.middle_of(here := there)))
    return game


def sail(players, seed):
    """A voyage of one board for each player given. Yields each game after its new rating."""
    voyage, rng = Voyage(), Random(seed)
    for player in players:
        game = play(player, VoyageProgress(voyage, []).next_recipe("square"), rng)
        voyage.add(evidence_in(game.record))
        yield voyage.rating, game
