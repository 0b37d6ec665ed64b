"""The odds are each covered cell's chance of being a mine."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from game.rules.view import View
from game.solver.census import Census, Memo
from game.solver.component import Component, split
from game.solver.frontier import Clue, Frontier, ImpossibleError, frontier_of, sites_in
from game.solver.work import OutOfWorkError, Work

WORK_LIMIT = 600_000
_WORK_FOR_ONE_COMPONENT = 20_000
_NEVER_CERTAIN = 0.004


@dataclass(frozen=True)
class Odds:
    """Each cell's chance of a mine. Even as estimates, a chance of exactly 0 or 1 is proved."""

    frontier: Frontier
    boxes: list[tuple[list[int], float]]
    interior: float
    """Every undecided cell that is in no box has this chance."""
    census: Census | None

    @property
    def exact(self) -> bool:
        return self.census is not None

    @cached_property
    def table(self) -> NDArray[np.float64]:
        """Give the chance at each site, and NaN where there is no covered cell."""
        frontier = self.frontier
        undecided, safe, mines = (
            np.frombuffer(flags, np.bool_)
            for flags in (frontier.undecided, frontier.safe, frontier.mines)
        )
        table = np.where(undecided, self.interior, np.nan)
        table[safe] = 0
        table[mines] = 1
        sites = [site for cells, _ in self.boxes for site in cells]
        table[sites] = [chance for cells, chance in self.boxes for _ in cells]
        return table

    @cached_property
    def safe(self) -> list[int]:
        if self.interior == 0:
            return sites_in((self.table == 0).tobytes())
        proved = [site for cells, chance in self.boxes if chance == 0 for site in cells]
        return sites_in(self.frontier.safe) + proved


def odds_of(view: View, memo: Memo | None = None) -> Odds:
    return weigh(frontier_of(view), memo)


def weigh(frontier: Frontier, memo: Memo | None = None) -> Odds:
    try:
        return exact_odds(Census(frontier, Work(WORK_LIMIT), memo))
    except OutOfWorkError:
        return estimate(frontier)


def exact_odds(census: Census) -> Odds:
    return Odds(census.frontier, census.box_chances(), census.interior_chance(), census)


def certain_without_total(odds: Odds) -> NDArray[np.bool_]:
    """Tell, for each site, whether the clues decide it with no help from the mine total."""
    if odds.census:
        boxes = [
            pair
            for part in odds.census.components
            for pair in zip(part.boxes, part.chances([1] * len(part.ways)), strict=True)
        ]
        odds = Odds(odds.frontier, boxes, _NEVER_CERTAIN, None)
    certain: NDArray[np.bool_] = (odds.table == 0) | (odds.table == 1)
    return certain


def estimate(frontier: Frontier, density: float | None = None) -> Odds:
    """Estimate without the mine total, as if every cell began with the same chance."""
    if density is None:
        density = frontier.mines_left / max(1, frontier.undecided_count)
    percent = min(max(round(100 * density), 1), 99)
    clues, work = frontier.clues, Work(WORK_LIMIT)
    boxes: list[tuple[list[int], float]] = []
    for members, ordered in split(clues):
        own = Work(min(_WORK_FOR_ONE_COMPONENT, max(work.limit - work.spent, 4 * len(ordered))))
        try:
            component = Component(clues, members, ordered, own)
        except OutOfWorkError:
            boxes += _relaxed([clues[index] for index in members], percent / 100)
            continue
        finally:
            work.spent += min(own.spent, own.limit)
        if not component.ways:
            raise ImpossibleError.at(frontier.grid, clues[members[0]].site)
        span = len(component.ways)
        weights = [percent**n * (100 - percent) ** (span - n) for n in range(span)]
        boxes += zip(component.boxes, component.chances(weights), strict=True)
    return Odds(frontier, boxes, min(max(density, _NEVER_CERTAIN), 1 - _NEVER_CERTAIN), None)


def _relaxed(clues: list[Clue], density: float) -> list[tuple[list[int], float]]:
    """Scale the chances around each clue in turn until they add up to about what it needs."""
    chances = {cell: density for clue in clues for cell in clue.cells}
    for clue in clues * 8:
        scale = clue.need / sum(chances[cell] for cell in clue.cells)
        for cell in clue.cells:
            chances[cell] = min(max(chances[cell] * scale, _NEVER_CERTAIN), 1 - _NEVER_CERTAIN)
    return [([cell], chance) for cell, chance in chances.items()]
