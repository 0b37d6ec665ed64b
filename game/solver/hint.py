"""A hint is the simplest thing that follows from a view, with its reason."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import Literal

import numpy as np

from game.rules.grid import Mask, Sites
from game.rules.view import FLAG, OUTSIDE, View
from game.solver import reasons
from game.solver.census import Memo
from game.solver.component import Component, split
from game.solver.flags import judge_flags
from game.solver.frontier import Clue, Frontier, frontier_of, landmark_clues
from game.solver.guess import best_guess
from game.solver.odds import Odds, certain_without_total
from game.solver.patterns import Answer, Finding, pairs, singles, summed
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
    """The hint rests on the numbers and landmarks at these sites."""
    step: Step
    why: str
    leans_on: list[int] = field(default_factory=list)
    """These mines, which those clues count, follow from other clues but have no flag."""
    wrong_flag: bool = False

    @property
    def reason(self) -> str:
        if self.wrong_flag:
            return reasons.wrong_flags(len(self.sites), self.why)
        return capitalised(self.why)


def quickest_hint(view: View, weigh: Callable[[Frontier, Memo], Odds], near: int) -> Hint | None:
    """Give what `hint_for` would, but weigh the whole frontier only if the hint depends on it.

    A hint from one or two clues does not, so long as every flag can be judged without it.
    """
    frontier, memo = frontier_of(view), Memo()
    has_safe_cell = frontier.mines_left < frontier.undecided_count or 1 in frontier.safe
    if has_safe_cell and (flags := judge_flags(frontier, view.cells == FLAG, memo)):
        known, wrong = flags
        if simple := _simplest(view, known, wrong if wrong.any() else view.grid.inside, near):
            return _with_flags(worded(simple, view, leans=False), view, known, wrong)
    return hint_for(view, weigh(frontier, memo), near)


def hint_for(
    view: View, odds: Odds, near: int | None = None, safe_only: bool = False
) -> Hint | None:
    """Give the simplest hint, the nearest among equals, or None if no safe cell is left.

    A flag is built on only where it is provably right. With `safe_only` the hint is a cell to
    open, under a flag only if there is no other, and may lean on mines that simpler steps give.
    """
    near = near or 0
    safe, certain, flagged = odds.table == 0, odds.table == 1, view.cells == FLAG
    if not (odds.table < 1).any():
        return None
    known, wrong = certain & flagged, safe & flagged
    if safe_only and (safe & ~flagged).any():
        wanted, wrong = safe & ~flagged, np.zeros_like(wrong)
    else:
        wanted = wrong if safe_only or wrong.any() else safe | certain & ~known
    if not wanted.any():
        guess = best_guess(odds)
        return Hint("guess", [guess], [], Step.GUESS, reasons.guess(odds.table[guess], odds.exact))
    if simple := _simplest(view, known, wanted, near, safe_only):
        return _with_flags(worded(simple, view, safe_only), view, known, wrong)
    sites = np.flatnonzero(wanted)
    targets = sites[np.lexsort((_distances(view, sites, near), odds.table[sites]))].tolist()
    clues = frontier_of(view, known.tobytes(), settle=False).clues
    left = view.mines - int(known.sum())
    hint = _chain(view, clues, targets, odds) or _total(left, clues, targets, odds)
    return _with_flags(hint, view, known, wrong)


def _distances(view: View, sites: Sites, near: int) -> Sites:
    (xs, ys), (x, y) = view.grid.place_of(sites), view.grid.place_of(near)
    return (xs - x) ** 2 + (ys - y) ** 2


def _with_flags(hint: Hint, view: View, known: Mask, wrong: Mask) -> Hint:
    """Add what a hint has to say of the flags: which are missing, and which are wrong."""
    beside = {site for clue in hint.clues for site in view.counted_by(clue)}
    leans_on = sorted(site for site in beside if known[site] and view.cells[site] != FLAG)
    wrong_flag = bool(wrong.any())
    sites = [site for site in hint.sites if wrong[site]] if wrong_flag else hint.sites
    return replace(hint, sites=sites, leans_on=leans_on, wrong_flag=wrong_flag)


def _simplest(
    view: View, known: Mask, wanted: Mask, near: int, safe_only: bool = False
) -> Finding | None:
    """Find the nearest of the simplest kind: singles before pairs, safe cells before mines.

    With `safe_only`, mines are added to `known` until a safe cell follows. Only in this order,
    or a mine could be cited that follows from the very cell it proves.
    """
    grid, shown = view.grid, view.readable
    while True:
        # Singles are found for the whole board at once, as it may have a million numbers.
        unknown = (shown > OUTSIDE) & ~known
        needs, room = shown - grid.count_around(known), grid.count_around(unknown)
        is_open = shown < OUTSIDE
        of_use = is_open & (grid.count_around(unknown & wanted) > 0)
        met, full = of_use & (needs == 0), is_open & (room > 0) & (needs == room)
        lone = list(singles(landmark_clues(view, unknown.data, known.data)))
        clear = _nearest(view, [found for found in lone if found.answer == "safe"], wanted, near)
        if clear and not met.any():
            return clear
        filled = [site for found in lone if found.answer == "mine" for site in found.sites]
        if safe_only and (filled or full.any()) and not met.any():
            known |= unknown & (grid.count_around(full) > 0)
            known[filled] = True
            continue
        if (sites := np.flatnonzero(met if met.any() else full & of_use)).size:
            site = sites.item(_distances(view, sites, near).argmin())
            cells = tuple(cell for cell in grid.neighbours(site) if unknown[cell])
            return next(singles([Clue(site, needs.item(site), cells)]))
        if filling := _nearest(view, lone, wanted, near):
            return filling

        findings = list(pairs(frontier_of(view, known.tobytes(), settle=False).clues))
        safe = _nearest(view, [found for found in findings if found.answer == "safe"], wanted, near)
        mines = [site for found in findings if found.answer == "mine" for site in found.sites]
        if safe_only and mines and not safe:
            known[mines] = True
            continue
        return safe or _nearest(view, findings, wanted, near)


def _nearest(view: View, findings: list[Finding], wanted: Mask, near: int) -> Finding | None:
    """Choose the nearest of the findings that decide a wanted cell."""
    if not (useful := [found for found in findings if any(map(wanted.item, found.sites))]):
        return None
    sites = np.array([found.clues[0].site for found in useful], np.intp)
    return useful[_distances(view, sites, near).argmin()]


def _as_read(view: View, clues: Sequence[Clue]) -> list[reasons.Number]:
    kinds = {site: landmark.kind for site, landmark in view.landmarks.items()}
    return [
        reasons.Number(view.grid.cell(s), view.count_at(s), need, kinds.get(s))
        for s, need, _ in clues
    ]


def worded(finding: Finding, view: View, leans: bool) -> Hint:
    """Put into words what one clue or two decide."""
    answer, sites, clues = finding
    lit = [clue.site for clue in clues]
    numbers = _as_read(view, clues)
    if len(clues) == 2:
        why = reasons.pair(numbers[0], numbers[1], len(sites), answer)
    elif answer == "safe":
        why = reasons.number_is_met(numbers[0], not leans, len(sites))
    else:
        why = reasons.number_is_full(numbers[0])
    return Hint(answer, sites, lit, Step.PAIR if len(clues) == 2 else Step.SINGLE, why)


def worded_chain(view: View, clues: list[Clue], site: int, answer: Answer) -> Hint:
    """Put into words how several clues decide a site, and any others that they plainly decide."""
    lit = [clue.site for clue in clues]
    marks = [clue for clue in clues if clue.site in view.landmarks]
    numbers = [clue for clue in clues if clue.site not in view.landmarks]
    found = summed(marks[0], numbers) if len(marks) == 1 and len(numbers) > 1 else None
    if found and site in found.sites:
        why = reasons.summed(_as_read(view, marks)[0], len(found.sites), answer)
        return Hint(answer, found.sites, lit, Step.CHAIN, why)
    return Hint(answer, [site], lit, Step.CHAIN, reasons.chain(_as_read(view, clues), answer))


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


def _chain(view: View, clues: list[Clue], targets: list[int], odds: Odds) -> Hint | None:
    without_total = certain_without_total(odds)
    found: list[tuple[list[Clue], int]] = []
    for site in [site for site in targets if without_total[site]][:_CHAIN_TARGETS]:
        try:
            used = _fewest_clues(clues, site, odds.table[site], Work(_CHAIN_WORK))
        except OutOfWorkError:
            used = clues
        found += [(used, site)] if used else []
    if not found:
        return None
    used, site = min(found, key=lambda proof: len(proof[0]))
    return worded_chain(view, used, site, "mine" if odds.table[site] else "safe")


def _total(mines_left: int, clues: list[Clue], targets: list[int], odds: Odds) -> Hint:
    chance = odds.table[targets[0]]
    kind: Answer = "mine" if chance else "safe"
    sites = [site for site in targets if odds.table[site] == chance]
    reason = reasons.total(mines_left, len(sites), kind)
    return Hint(kind, sites, [clue.site for clue in clues], Step.TOTAL, reason)
