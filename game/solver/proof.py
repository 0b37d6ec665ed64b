"""A proof is the few clues that make a given cell certain, with no help from flags."""

from contextlib import suppress

import numpy as np

from game.rules.view import FLAG, View
from game.solver import reasons
from game.solver.component import Component, split
from game.solver.frontier import Clue, frontier_of
from game.solver.hint import Hint, Step, worded, worded_chain
from game.solver.odds import Odds
from game.solver.patterns import Answer, clues_by_cell, pairs, singles
from game.solver.work import OutOfWorkError, Work

_WORK = 300_000


def proof_of(view: View, odds: Odds, site: int) -> Hint:
    """Explain a site whose chance is 0 or 1."""
    answer: Answer = "mine" if odds.table[site] else "safe"
    clues = refutation(view, odds, {site: answer == "safe"})
    if clues is None:
        flags = _proved_flags(view, odds)
        reason = reasons.total(view.mines - flags.count(1), 1, answer)
        return Hint(answer, [site], numbers_in_play(view, odds), Step.TOTAL, reason)
    for finding in (*singles(clues), *pairs(clues)) if len(clues) <= 2 else ():
        if finding.answer == answer and site in finding.sites:
            return worded(finding._replace(sites=[site]), view, leans=True)
    return worded_chain(view, clues, site, answer)


def numbers_in_play(view: View, odds: Odds) -> list[int]:
    """List the numbers that a proof by the mine total rests on, beside plainly right flags."""
    return [clue.site for clue in frontier_of(view, _proved_flags(view, odds), settle=False).clues]


def _proved_flags(view: View, odds: Odds) -> bytes:
    return bytes(np.frombuffer(odds.frontier.mines, np.bool_) & (view.cells == FLAG))


def refutation(view: View, odds: Odds, is_mine: dict[int, bool]) -> list[Clue] | None:
    """Find clues that rule out a false supposition, or None if that takes the mine total."""
    touching = clues_by_cell(frontier_of(view, settle=False).clues)
    rings, seen, cells = list[list[Clue]](), set[Clue](), list(is_mine)
    while ring := sorted({clue for cell in cells for clue in touching.get(cell, ())} - seen):
        rings.append(ring)
        seen.update(ring)
        cells = [cell for clue in ring for cell in clue.cells]

    work, near = Work(_WORK), [clue for ring in rings[:2] for clue in ring]
    try:
        for first in rings[0] if rings else ():
            if _conflict([first], is_mine, work):
                return [first]
        for first in rings[0] if rings else ():
            for second in near:
                if second != first and _conflict([first, second], is_mine, work):
                    return [first, second]
        used: list[Clue] = []
        for ring in rings:
            if _conflict(used := used + ring, is_mine, work):
                return _without_idle(used, is_mine, work)
    except OutOfWorkError:
        # Estimates never use the total, so the connected numbers are a proof, if a long one.
        return None if odds.exact else sorted(seen)
    return None


def _without_idle(clues: list[Clue], is_mine: dict[int, bool], work: Work) -> list[Clue]:
    with suppress(OutOfWorkError):
        for clue in clues[::-1]:
            if _conflict(others := [other for other in clues if other != clue], is_mine, work):
                clues = others
    return clues


def _conflict(clues: list[Clue], is_mine: dict[int, bool], work: Work) -> bool:
    rest = []
    for site, need, cells in clues:
        need -= sum(is_mine.get(cell, False) for cell in cells)
        cells = tuple([cell for cell in cells if cell not in is_mine])
        if not 0 <= need <= len(cells):
            return True
        rest.append(Clue(site, need, cells))
    return any(not Component(rest, *part, work).ways for part in split(rest))
