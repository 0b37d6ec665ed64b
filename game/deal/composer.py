"""This lays mines among given features, until the board is a puzzle of the grade that is wanted.

It climbs: move a mine or two where the puzzle is at fault, mend whatever that leaves stuck, and
keep the result unless it is further from the demands. Mending changes only hidden cells, and so
spoils no earlier step, and it makes the very kinds of step that the grade asks for.
"""

import math
from random import Random
from typing import NamedTuple

from game.deal.bitboard import random_bit
from game.deal.dealer import Grade
from game.deal.landmark_trial import LandmarkTrial, Reasoning
from game.deal.placing import pick
from game.deal.solution import Solution
from game.rules.features import Features
from game.rules.grid import Cell
from game.rules.layout import Layout
from game.solver.work import Work

_PATIENCE = 50
"""A climb is given up after this many changes that bring it no nearer, or more on a large board."""
_REPAIRS = 25
_CHOICES = 12
_JOIN_WORTH = 8
"""A repair that makes a join may flip this many more cells than one that does not."""
_MOST_BLANKS = 0.15
_FULLEST = 0.7
_DENSITY_SLACK = 0.04
_FLAW, _UNPROVED = 0.25, 1
"""Each fault that only the exact solver can find counts for the first. A puzzle that is not yet
worth that solver's time is charged the second."""


class Demands(NamedTuple):
    """These say what a puzzle must be like. Counts of steps are the fewest that will do."""

    hardest: Reasoning
    density: float
    longest_routine: int
    steps: int
    joins: int = 0
    """So many of the steps are joins or sums. A board with no landmark is let off all three."""
    sums: int = 0
    forced_joins: int = 0


DEMANDS: dict[Grade, Demands] = {
    "easy": Demands(Reasoning.TOTAL, 0.23, 10, steps=0),
    "medium": Demands(Reasoning.JOIN, 0.25, 10, steps=5, joins=2, forced_joins=1),
    "hard": Demands(Reasoning.SUM, 0.29, 10, steps=8, joins=3, forced_joins=3),
}


def compose(
    features: Features, start: Cell, goal: Cell | None, demands: Demands, rng: Random, work: Work
) -> Layout | None:
    """Lay mines that meet the demands and leave no landmark idle, or give None if this climb fails.

    The start is an opening. Too little work raises OutOfWorkError.
    """
    composer = _Composer(LandmarkTrial(features, start, goal, work), demands, rng, work)
    mines = composer.climb()
    if mines is None:
        return None
    return Layout(features.grid, composer.blank.board.to_mask(mines), start, goal, features)


class _Composer:
    def __init__(self, blank: LandmarkTrial, demands: Demands, rng: Random, work: Work) -> None:
        self.blank, self._demands, self._rng, self._work = blank, demands, rng, work
        self._grow = blank.board.grow
        self._movable = blank.water & ~self._grow(blank.opened) & ~blank.goal
        self._wanted = demands.density * blank.water.bit_count()

    def climb(self) -> int | None:
        mines = 0
        while mines.bit_count() < min(self._wanted, self._movable.bit_count()):
            mines |= random_bit(self._movable & ~mines, self._rng)
        best, trouble, waited = math.inf, self._movable, 0
        while mines and waited < max(_PATIENCE, self._movable.bit_count() // 2):
            waited += 1
            if not (solution := self._mended(self._changed(mines, trouble))):
                continue
            faults, spot = self._judge(solution, best)
            if not faults:
                return solution.end.mines
            if faults <= best:
                waited = 0 if faults < best else waited
                mines, best, trouble = solution.end.mines, faults, spot
        return None

    def _changed(self, mines: int, trouble: int) -> int:
        """Flip a cell or two in one spot, which is more often than not where the trouble is."""
        rng, movable = self._rng, self._movable
        spot = random_bit((trouble & movable if rng.random() < 0.6 else 0) or movable, rng)
        around = self._grow(spot) & movable
        for _flip in range(1 + int(2.5 * rng.random())):
            adds = rng.random() < 0.5 + (self._wanted - mines.bit_count()) / 6
            mines ^= random_bit(around & (~mines if adds else mines) or around, rng)
        return mines

    def _mended(self, mines: int) -> Solution | None:
        hardest = self._demands.hardest
        self._work.spend(10)
        solution = Solution(self.blank.over(mines), hardest)
        if solution.falls_to_logic:
            return solution
        trial = solution.end
        for _repair in range(_REPAIRS):
            trial.flip(self._way_on(trial))
            trial.use_single_numbers()
            while not trial.is_through and trial.step(hardest) is not None:
                pass
            if trial.is_through:
                solution = Solution(self.blank.over(trial.mines), hardest)
                return solution if solution.falls_to_logic else None
        return None

    def _way_on(self, trial: LandmarkTrial) -> int:
        """Choose few cells to flip that give a stuck trial a step."""
        rng, grow, safe, mines = self._rng, self._grow, trial.hidden_safe, trial.hidden_mines
        if not (clues := trial.clues_on(safe)):
            # What is left is walled in, so breach the wall, or else fill it.
            wall = trial.mines & ~mines & grow(safe) if safe.bit_count() > 1 else 0
            return random_bit(wall, rng) if wall else safe & self._movable
        self._work.spend(10)
        marks = [clue for clue in clues if clue[0]]
        marks = [clue for clue in marks if clue[0] not in trial.joined] or marks or clues
        choices, areas = [], [cells for site, cells in clues if site]
        for _choice in range(_CHOICES):
            whole = pick(marks if rng.random() < 0.8 else clues, rng)[1]
            parts, taken = 0, 0
            for _part in range(self._parts()):
                others = [c for _at, c in clues if c & whole and c != whole and not c & taken]
                parts |= pick(others, rng) if others else 0
                taken = parts & whole
            rest, outside = whole & ~parts, parts & ~whole
            for flips in (rest & mines | outside & safe, rest & safe | outside & mines):
                if flips and not flips & ~self._movable:
                    is_join = whole in areas and taken & mines and taken & safe
                    choices.append((flips.bit_count() - _JOIN_WORTH * bool(is_join), flips))
        return min(choices)[1] if choices else 0

    def _parts(self) -> int:
        """Choose how many other clues a new step should take."""
        hardest = self._demands.hardest
        return (hardest >= Reasoning.PAIR) + (hardest >= Reasoning.SUM and self._rng.random() < 0.4)

    def _judge(self, solution: Solution, allowed: float) -> tuple[float, int]:
        """Count a solution's faults, and give the cells where a change would help most.

        The quickest are counted first, and counting stops once there are more than allowed.
        """
        faults, trouble = self._quick_faults(solution)
        if faults:
            return faults + _UNPROVED, trouble
        if self.blank.areas and self._demands.forced_joins:
            faults = max(0, self._demands.forced_joins - solution.forced_joins) * _FLAW
        idle = solution.idle_landmarks()
        while faults <= allowed and (landmark := next(idle, None)):
            faults += _FLAW
            trouble |= self._grow(self.blank.areas[self.blank.board.grid.site(landmark.cell)])
        return faults, trouble

    def _quick_faults(self, solution: Solution) -> tuple[float, int]:
        demands, steps, end = self._demands, solution.steps, solution.end
        joins = max(0, demands.joins - steps[Reasoning.JOIN] - steps[Reasoning.SUM])
        sums = max(0, demands.sums - steps[Reasoning.SUM])
        faults: float = max(0, demands.steps - steps.total()) + (joins + sums if end.areas else 0)
        trouble = 0
        for _step, clicks, cells in solution.stretches:
            if clicks > demands.longest_routine:
                faults += (clicks - demands.longest_routine) / 4
                trouble |= self._grow(cells)
        for site, area in end.areas.items():
            # A count of none, or of nearly all, would be read at a glance and never again.
            count = (area & end.mines).bit_count()
            if site not in end.used or not 0 < count <= _FULLEST * area.bit_count():
                faults += 1
                trouble |= self._grow(area)
            elif joins and site not in end.joined:
                trouble |= area
        # Clumps of mines and wide openings both look careless, and leave less to think about.
        buried = end.mines & ~self._grow(end.water ^ end.mines)
        blanks = end.water & ~self._grow(end.mines)
        if (excess := blanks.bit_count() - _MOST_BLANKS * end.water.bit_count()) > 0:
            faults += excess / 4
            trouble |= blanks
        slack = 1 + _DENSITY_SLACK * end.water.bit_count()
        faults += buried.bit_count() + max(0, abs(end.mines.bit_count() - self._wanted) - slack) / 2
        return faults, trouble | buried
