"""How hard it was to know that a move was safe."""

from typing import NamedTuple

from game.solver.frontier import frontier_of
from game.solver.hint import Step, deciding_pairs
from game.solver.odds import estimate
from game.solver.patch import Patch


class Grading(NamedTuple):
    step: Step
    pattern: str
    """The step's name, as players know it."""
    risk: float = 0
    forced: bool = False
    """No cell was certainly safe, so a guess was no fault."""


def grade_move(before: Patch, sites: list[int]) -> Grading:
    frontier = frontier_of(before.view)
    if not (unsettled := [site for site in sites if not frontier.safe[site]]):
        return Grading(Step.SINGLE, "single numbers")
    for rich, poor, mines, safe in deciding_pairs(frontier.clues):
        # The safe cell may be a step away, behind a mine that the pair gives.
        clues = frontier.assuming(safe, mines).clues
        if set(unsettled) <= {
            *safe,
            *(cell for clue in clues if not clue.need for cell in clue.cells),
        }:
            name = f"{poor.need}-{rich.need}"
            return Grading(Step.PAIR, name if name in ("1-1", "1-2") else "larger pairs")
    odds = before.odds()
    if risk := float(odds.table[unsettled].max()):
        return Grading(Step.GUESS, "guesses", risk, forced=not odds.safe)
    if estimate(frontier).table[unsettled].any():
        return Grading(Step.TOTAL, "the mine total")
    return Grading(Step.CHAIN, "chains")
