"""Scripted players, who are even unless a weakness is planted in them."""

import math
from random import Random

from game.play.events import Act, Event, Spot
from game.play.game import Game
from game.play.recipe import Recipe
from game.play.record import Setup
from game.rules.grid import Grid
from game.rules.view import COVERED, FLAG
from game.solver.naming import proof_nearby

THOUGHT_MS, CELL_MS, JITTER = 260, 35, 0.2


class Player:
    """It takes the nearest safe cell that a number or a pattern proves, and guesses luckily."""

    def __init__(self, seed, grid=None, mines=40, *, slow="", roams=False, flags=False, trail=True):
        self.rng, self.slow, self.roams, self.flags = Random(seed), slow, roams, flags
        self.trail, self.ms, self.slow_cells = trail, 0, []
        grid = grid or Grid(16, 16)
        self.game, self.at = Game(Setup.of(Recipe(grid, mines), seed)), grid.centre
        self.act(Act.KEY_OPEN, self.at)

    def act(self, act, cell):
        self.game.apply(Event(round(self.ms), act, Spot.middle_of(cell)))

    def go(self, cell, act=Act.KEY_OPEN, pause_ms=0):
        """Think, travel, pause over the cell, and click."""
        self.ms += THOUGHT_MS * self.rng.lognormvariate(0, JITTER)
        here, there = Spot.middle_of(self.at), Spot.middle_of(cell)
        steps = math.ceil(math.dist(self.at, cell))
        for n in range(1, steps + 1):
            self.ms += CELL_MS
            if self.trail:
                spot = Spot(*(a + (b - a) * n // steps for a, b in zip(here, there, strict=True)))
                self.game.apply(Event(round(self.ms), Act.POINT, spot))
        self.ms += pause_ms
        self.at = cell
        self.act(act, cell)

    def _choice(self):
        board = self.game.board
        grid, view, mines = board.grid, board.view(), board.layout.mines
        covered = board.cells == COVERED
        edge = (covered & (grid.count_around(board.cells < 9) > 0)).nonzero()[0].tolist()
        edge.sort(key=lambda site: math.dist(grid.cell(site), self.at), reverse=self.roams)
        known = dict.fromkeys((board.cells == FLAG).nonzero()[0].tolist(), True)
        for site in edge:
            if (self.flags or not mines[site]) and (proof := proof_nearby(view, site, known)):
                return site, proof.pattern
        safe = (covered & ~mines).nonzero()[0].tolist()
        return min(safe, key=lambda site: math.dist(grid.cell(site), self.at)), ""

    def play(self):
        while not self.game.over:
            site, pattern = self._choice()
            cell, is_slow = self.game.board.grid.cell(site), pattern and pattern == self.slow
            self.slow_cells += [cell] * bool(is_slow)
            act = Act.KEY_FLAG if self.game.board.layout.mines[site] else Act.KEY_OPEN
            self.go(cell, act, 1200 * bool(is_slow))
        return self.game.record
