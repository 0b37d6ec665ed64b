"""A hint is the simplest thing that follows from a view, with its reason."""

import math
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import Literal

from game.rules.view import FLAG, View
from game.solver import reasons
from game.solver.component import Component, split
from game.solver.frontier import Clue, frontier_of, sites_in
from game.solver.guess import best_guess
from game.solver.odds import Odds, estimate
from game.solver.patterns import Answer, Finding, pairs, singles
from game.solver.work import OutOfWorkError, Work
from game.wording import capitalised

_CHAIN_WORK = 60_000
_CHAIN_TARGETS = 8


class Step(IntEnum):
    SINGLE = 0
    PAIR = 1
    CHAIN = 2
    TOTAL = 3
    GUESS = 4


@dataclass(frozen=True)
class Hint:
    kind: Literal["safe", "mine", "guess"]
    sites: list[int]
    clues: list[int]
    """The hint rests on these numbers."""
    step: Step
    why: str
    leans_on: list[int] = field(default_factory=list)
    """These mines beside those numbers follow from other numbers, but have no flag."""
    wrong_flag: bool = False

    @property
    def reason(self) -> str:
        if self.wrong_flag:
            return reasons.wrong_flags(len(self.sites), self.why)
        return capitalised(self.why)


def hint_for(
    view: View, odds: Odds, near: int | None = None, safe_only: bool = False
) -> Hint | None:
    """Give the simplest hint, the nearest among equals, or None if no safe cell is left.

    A flag is built on only where it is provably right. With `safe_only` the hint is a cell to
    open, under a flag only if there is no other, and may lean on mines that simpler steps give.
    """
    certain, flagged = odds.table == 1, view.cells == FLAG
    if not (odds.table < 1).any():
        return None
    known, wrong = certain & flagged, {site for site in odds.safe if flagged[site]}
    wanted = wrong or {*odds.safe, *([] if safe_only else sites_in((certain & ~known).tobytes()))}
    if safe_only and (unflagged := set(odds.safe) - wrong):
        wanted, wrong = unflagged, set()
    if not wanted:
        guess = best_guess(odds)
        return Hint("guess", [guess], [], Step.GUESS, reasons.guess(odds.table[guess], odds.exact))
    origin = view.grid.cell(near or 0)

    def distance(site: int) -> float:
        return math.dist(view.grid.place_of(site), origin)

    while True:
        clues = frontier_of(view, known.tobytes(), settle=False).clues
        simple = _simplest(clues, wanted, or_any_mine=safe_only)
        if not (safe_only and simple and simple[0].answer == "mine"):
            break
        # Only in this order, or a mine could be cited that follows from the very cell it proves.
        known[[site for finding in simple for site in finding.sites]] = True
    if simple:
        hint = worded(min(simple, key=lambda found: distance(found.clues[0].site)), view, safe_only)
    else:
        targets = sorted(wanted, key=lambda site: (odds.table[site], distance(site)))
        left = view.mines - int(known.sum())
        hint = _chain(clues, targets, odds) or _total(left, clues, targets, odds)
    beside = {site for clue in hint.clues for site in view.grid.neighbours(clue)}
    leans_on = sorted(site for site in beside if known[site] and not flagged[site])
    sites = [site for site in hint.sites if site in wrong] if wrong else hint.sites
    return replace(hint, sites=sites, leans_on=leans_on, wrong_flag=bool(wrong))


def _simplest(clues: list[Clue], wanted: set[int], or_any_mine: bool) -> list[Finding]:
    """List the findings of the simplest kind: singles before pairs, safe cells before mines."""
    for find in (singles, pairs):
        findings = list(find(clues))
        for answer in ("safe", "mine"):
            found = [finding for finding in findings if finding.answer == answer]
            if not (or_any_mine and answer == "mine"):
                found = [finding for finding in found if not wanted.isdisjoint(finding.sites)]
            if found:
                return found
    return []


def worded(finding: Finding, view: View, leans: bool) -> Hint:
    answer, sites, clues = finding
    lit = [clue.site for clue in clues]
    numbers = [reasons.Number(view.grid.cell(s), view.cells.item(s), need) for s, need, _ in clues]
    if len(clues) == 2:
        why = reasons.pair(numbers[0], numbers[1], len(sites), answer)
    elif answer == "safe":
        why = reasons.number_is_met(numbers[0], not leans, len(sites))
    else:
        why = reasons.number_is_full(numbers[0], len(sites))
    return Hint(answer, sites, lit, Step.PAIR if len(clues) == 2 else Step.SINGLE, why)


def _proves(clues: list[Clue], site: int, chance: float, work: Work) -> bool:
    for members, boxes in split(clues):
        for index, (_, cells) in enumerate(boxes):
            if site in cells:
                component = Component(clues, members, boxes, work)
                return component.chances([1] * len(component.ways))[index] == chance
    return False


def _fewest_clues(clues: list[Clue], site: int, chance: float, work: Work) -> list[Clue] | None:
    """Take in clues outwards from the cell until they decide it, then drop the idle ones."""
    used: list[Clue] = []
    reached = {site}
    while not _proves(used, site, chance, work):
        further = [c for c in clues if not reached.isdisjoint(c.cells) and c not in used]
        if not further:
            return None
        work.spend(len(clues) // 8)
        used += further
        reached.update(cell for clue in further for cell in clue.cells)
    for clue in used[::-1]:
        if _proves(without := [other for other in used if other is not clue], site, chance, work):
            used = without
    return used


def _chain(clues: list[Clue], targets: list[int], odds: Odds) -> Hint | None:
    without_total = estimate(odds.frontier).table
    found: list[tuple[list[Clue], int]] = []
    for site in [site for site in targets if without_total[site] in (0, 1)][:_CHAIN_TARGETS]:
        try:
            used = _fewest_clues(clues, site, odds.table[site], Work(_CHAIN_WORK))
        except OutOfWorkError:
            used = clues
        found += [(used, site)] if used else []
    if not found:
        return None
    used, site = min(found, key=lambda proof: len(proof[0]))
    kind: Answer = "mine" if odds.table[site] else "safe"
    return Hint(kind, [site], [c.site for c in used], Step.CHAIN, reasons.chain(len(used), kind))


def _total(mines_left: int, clues: list[Clue], targets: list[int], odds: Odds) -> Hint:
    chance = odds.table[targets[0]]
    kind: Answer = "mine" if chance else "safe"
    sites = [site for site in targets if odds.table[site] == chance]
    reason = reasons.total(mines_left, len(sites), kind)
    return Hint(kind, sites, [clue.site for clue in clues], Step.TOTAL, reason)
