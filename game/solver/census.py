"""A census counts the layouts that fit a frontier, joining its components by the mine total."""

import math
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate, chain, combinations, product
from operator import mul
from random import Random

from game.language import _
from game.solver.component import Component, split, weighted_index
from game.solver.frontier import Clue, Frontier, ImpossibleError, sites_in
from game.solver.totals import LongTotals
from game.solver.work import Work

_LONG_SPAN = 120
"""Once the components' totals can differ by more than this, whole numbers are too slow."""
Memo = dict[tuple[Clue, ...], Component]
"""A memo keeps counted components, as most do not change from one move to the next."""


def components_of(frontier: Frontier, work: Work, memo: Memo | None) -> Iterator[Component]:
    clues = frontier.clues
    for members, boxes in split(clues):
        if memo is None:
            component = Component(clues, members, boxes, work)
        elif (key := tuple([clues[index] for index in members])) in memo:
            component = memo[key]
        else:
            component = memo[key] = Component(clues, members, boxes, work)
        if not component.ways:
            raise ImpossibleError.at(frontier.grid, clues[members[0]].site)
        yield component


def _convolve(first: list[int], second: list[int]) -> list[int]:
    result = [0] * (len(first) + len(second) - 1)
    for shift, factor in enumerate(second):
        for index, value in enumerate(first, shift):
            result[index] += value * factor
    return result


def _correlate(long: list[int], short: list[int]) -> list[int]:
    span = len(short)
    return [sum(map(mul, short, long[n : n + span])) for n in range(len(long) - span + 1)]


def _log_comb(n: int, k: int) -> float:
    return math.lgamma(n + 1) - math.lgamma(k + 1) - math.lgamma(n - k + 1)


class Census:
    """A count of the layouts that fit a view.

    The *interior* is the undecided cells that touch no clue.
    """

    def __init__(self, frontier: Frontier, work: Work, memo: Memo | None = None) -> None:
        self.frontier = frontier
        self.components = list(components_of(frontier, work, memo))
        in_boxes = sum(len(box) for component in self.components for box in component.boxes)
        self.interior = frontier.undecided_count - in_boxes
        self._spare = frontier.mines_left - sum(c.fewest for c in self.components)
        """This many mines are left once each component has its fewest."""
        self._flexible = [c for c in self.components if len(c.ways) > 1]
        self._span = span = sum(len(c.ways) - 1 for c in self._flexible)
        work.spend(span**3 // 2000)
        self._long = None
        if span > _LONG_SPAN:
            self._long = LongTotals([c.ways for c in self._flexible], self._spare, self.interior)
        if not (self._long.is_possible if self._long else self._whole):
            if self._spare < 0:
                raise ImpossibleError.because(_("it has too few mines for its numbers"))
            raise ImpossibleError.because(_("it has the wrong number of mines for its numbers"))

    @cached_property
    def _prefixes(self) -> list[list[int]]:
        return list(accumulate((c.ways for c in self._flexible), _convolve, initial=[1]))

    @cached_property
    def _by_extra(self) -> list[int]:
        return list(map(mul, self._prefixes[-1], self._interior_ways))

    @cached_property
    def _whole(self) -> int:
        return sum(self._by_extra)

    @cached_property
    def _interior_ways(self) -> list[int]:
        """Weigh the ways to place what is left when the components take 0, 1... extra mines.

        The binomials themselves would run to thousands of digits; their ratios are short.
        """
        spare, interior, span = self._spare, self.interior, self._span
        least, most = max(0, spare - interior), min(span, spare)
        ways = [0] * (span + 1)
        if least <= most:
            lowest = interior - spare + 1
            ways[least] = math.prod(range(lowest + least, lowest + most))
            for extra in range(least, most):
                ways[extra + 1] = ways[extra] * (spare - extra) // (lowest + extra)
        return ways

    @property
    def log_count(self) -> float:
        """Give the natural logarithm of the number of layouts."""
        least = max(0, self._spare - self.interior)
        scale = _log_comb(self.interior, self._spare - least) - math.log(self._interior_ways[least])
        rigid = sum(math.log(c.ways[0]) for c in self.components if len(c.ways) == 1)
        return math.log(self._whole) + scale + rigid

    def interior_chance(self) -> float:
        if self._long:
            return self._long.interior_chance()
        mines = sum(ways * (self._spare - extra) for extra, ways in enumerate(self._by_extra))
        return mines / (self._whole * self.interior) if self.interior else 1.0

    def box_chances(self) -> list[tuple[list[int], float]]:
        chances: list[tuple[list[int], float]] = []
        weighings = self._long.weights() if self._long else self._weights()
        for component in reversed(self.components):
            weights = next(weighings) if len(component.ways) > 1 else [1]
            chances += zip(component.boxes, component.chances(weights), strict=True)
        return chances

    def _weights(self) -> Iterator[list[int]]:
        """Weigh each total of each flexible component, last first, by the ways of all the rest."""
        rest = self._interior_ways
        for component, before in zip(self._flexible[::-1], self._prefixes[-2::-1], strict=True):
            yield _correlate(rest, before)
            rest = _correlate(rest, component.ways)

    def interior_sites(self) -> list[int]:
        touching = {cell for clue in self.frontier.clues for cell in clue.cells}
        return [site for site in sites_in(self.frontier.undecided) if site not in touching]

    def sample(self, rng: Random) -> list[int]:
        """Draw the undecided mines of one layout, each layout as likely as any other."""
        extra = weighted_index(self._by_extra, rng)
        mines = rng.sample(self.interior_sites(), self._spare - extra)
        prefixes = self._prefixes[:-1]
        for component in reversed(self.components):
            own = 0
            if len(component.ways) > 1:
                others = dict(enumerate(prefixes.pop()))
                weights = [ways * others.get(extra - n, 0) for n, ways in enumerate(component.ways)]
                extra -= (own := weighted_index(weights, rng))
            counts = component.random_filling(component.fewest + own, rng)
            for box, count in zip(component.boxes, counts, strict=True):
                mines += rng.sample(box, count)
        return mines

    def every_layout(self) -> Iterator[list[int]]:
        """Yield the undecided mines of each layout. Call this only when layouts are few."""
        interior = self.interior_sites()
        extras = [extra for extra, ways in enumerate(self._by_extra) if ways]
        for totals in chain.from_iterable(self._totals(len(self._flexible), n) for n in extras):
            parts = []
            for component in self.components:
                total = component.fewest + totals.get(component, 0)
                choices = chain.from_iterable(
                    product(*map(combinations, component.boxes, counts))
                    for counts in component.fillings(total)
                )
                parts.append([list(chain(*choice)) for choice in choices])
            inside = combinations(interior, self._spare - sum(totals.values()))
            for choice in product(*parts, map(list, inside)):
                yield list(chain(*choice))

    def _totals(self, count: int, extra: int) -> Iterator[dict[Component, int]]:
        """Yield each way for the first flexible components to share this many extra mines."""
        if count == 0:
            yield {}
        else:
            component, others = self._flexible[count - 1], self._prefixes[count - 1]
            for own, ways in enumerate(component.ways):
                if ways and 0 <= extra - own < len(others) and others[extra - own]:
                    for rest in self._totals(count - 1, extra - own):
                        yield {**rest, component: own}
