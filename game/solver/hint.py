"""The simplest thing that follows from a view, and why."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from typing import Literal

from game.rules.view import FLAG, View
from game.solver import reasons
from game.solver.component import Component, split
from game.solver.frontier import Clue, frontier_of, sites_in
from game.solver.guess import best_guess
from game.solver.odds import Odds, estimate
from game.solver.work import OutOfWorkError, Work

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
    """The numbers that it rests on."""
    step: Step
    reason: str


def hint_for(
    view: View, odds: Odds, near: int | None = None, safe_only: bool = False
) -> Hint | None:
    """Of equally simple hints, the one nearest a site. None when every safe cell is open.

    A flag is built on only where it is provably right. With `safe_only`, every provable mine is
    built on, flagged or not, so that the hint is a cell to open.
    """
    certain, flagged = odds.table == 1, view.cells == FLAG
    if not (odds.table < 1).any():
        return None
    known = certain if safe_only else certain & flagged
    wrong = {site for site in odds.safe if flagged[site]}
    wanted = wrong or {*odds.safe, *sites_in((certain & ~known).tobytes())}
    if not wanted:
        return _guess(odds)
    clues = frontier_of(view, known.tobytes(), settle=False).clues
    known_mine, origin = "known mine" if safe_only else "flag", view.grid.cell(near or 0)

    def distance(site: int) -> float:
        return math.dist(view.grid.cell(site), origin)

    for hints in (_singles(clues, view, known_mine), _pairs(clues, view)):
        if found := [hint for hint in hints if not wanted.isdisjoint(hint.sites)]:
            best = min(found, key=lambda hint: (hint.kind != "safe", distance(hint.clues[0])))
            return _flagging(best, wrong)
    targets = sorted(wanted, key=lambda site: (odds.table[site], distance(site)))
    left = view.mines - int(known.sum())
    return _flagging(_chain(clues, targets, odds) or _total(left, clues, targets, odds), wrong)


def _flagging(hint: Hint, wrong: set[int]) -> Hint:
    if not wrong:
        return hint
    sites = [site for site in hint.sites if site in wrong]
    return Hint("safe", sites, hint.clues, hint.step, reasons.wrong_flags(len(sites), hint.reason))


def _singles(clues: list[Clue], view: View, known_mine: str) -> Iterator[Hint]:
    for clue in clues:
        shown, sites = view.cells.item(clue.site), list(clue.cells)
        if clue.need == 0:
            reason = reasons.number_is_met(shown, known_mine, len(sites))
            yield Hint("safe", sites, [clue.site], Step.SINGLE, reason)
        elif clue.need == len(sites):
            reason = reasons.number_is_full(shown, len(sites))
            yield Hint("mine", sites, [clue.site], Step.SINGLE, reason)


def deciding_pairs(clues: list[Clue]) -> Iterator[tuple[Clue, Clue, list[int], list[int]]]:
    """Two clues where the first can be met only by filling its own cells and the shared ones.

    Each comes with the cells only the first touches, which are mines, and those only the second
    touches, which are safe.
    """
    touching: dict[int, list[Clue]] = {}
    for clue in clues:
        for cell in clue.cells:
            touching.setdefault(cell, []).append(clue)
    for rich in clues:
        for poor in dict.fromkeys(other for cell in rich.cells for other in touching[cell]):
            mines = [cell for cell in rich.cells if cell not in poor.cells]
            if rich.need - poor.need == len(mines) and rich.cells != poor.cells:
                yield rich, poor, mines, [cell for cell in poor.cells if cell not in rich.cells]


def _pairs(clues: list[Clue], view: View) -> Iterator[Hint]:
    for rich, poor, mines, safe in deciding_pairs(clues):
        shown = (view.cells.item(rich.site), view.cells.item(poor.site))
        answers: dict[reasons.Answer, list[int]] = {"safe": safe, "mine": mines}
        for answer, sites in answers.items():
            if sites:
                reason = reasons.pair(shown, (rich.need, poor.need), len(sites), answer)
                yield Hint(answer, sites, [rich.site, poor.site], Step.PAIR, reason)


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
        further = [
            clue for clue in clues if not reached.isdisjoint(clue.cells) and clue not in used
        ]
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
    kind: reasons.Answer = "mine" if odds.table[site] else "safe"
    return Hint(kind, [site], [c.site for c in used], Step.CHAIN, reasons.chain(len(used), kind))


def _total(mines_left: int, clues: list[Clue], targets: list[int], odds: Odds) -> Hint:
    chance = odds.table[targets[0]]
    kind: reasons.Answer = "mine" if chance else "safe"
    sites = [site for site in targets if odds.table[site] == chance]
    reason = reasons.total(mines_left, len(sites), kind)
    return Hint(kind, sites, [clue.site for clue in clues], Step.TOTAL, reason)


def _guess(odds: Odds) -> Hint:
    site = best_guess(odds)
    return Hint("guess", [site], [], Step.GUESS, reasons.guess(odds.table[site], odds.exact))
