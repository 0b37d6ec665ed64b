"""What could be known when a move was made."""

from typing import NamedTuple

from game.solver.frontier import Frontier, frontier_of
from game.solver.hint import Step
from game.solver.odds import estimate
from game.solver.patch import Patch
from game.solver.patterns import deciding_pairs

PATTERNS = {
    "single numbers": Step.SINGLE,
    "1-1": Step.PAIR,
    "1-2": Step.PAIR,
    "larger pairs": Step.PAIR,
    "chains": Step.CHAIN,
    "the mine total": Step.TOTAL,
}


class Grading(NamedTuple):
    risk: float
    """The chance that the move would hit a mine."""
    easiest: str | None
    """The simplest pattern that showed a safe cell anywhere. With none, a guess was forced."""


def _simple_pattern(frontier: Frontier) -> str | None:
    if 1 in frontier.safe:
        return "single numbers"
    for rich, poor, mines, safe in deciding_pairs(frontier.clues):
        # The safe cell may be a step away, behind a mine that the pair gives.
        if safe or any(not clue.need for clue in frontier.assuming(mines=mines).clues):
            return name if (name := f"{poor.need}-{rich.need}") in PATTERNS else "larger pairs"
    return None


def grade_move(before: Patch, sites: list[int]) -> Grading:
    frontier = frontier_of(before.view)
    easiest = _simple_pattern(frontier)
    if all(frontier.safe[site] for site in sites):
        return Grading(0, easiest)
    odds = before.odds()
    if easiest is None and odds.safe:
        easiest = "chains" if estimate(frontier).safe else "the mine total"
    return Grading(float(odds.table[sites].max()), easiest)
