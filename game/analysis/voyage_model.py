"""Voyage: choosing each board for three wins in four, at one to three minutes a board."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy as np

from game.analysis.skill import GRADES, Evidence, Practice
from game.deal.no_guess import Grade
from game.play.recipe import Recipe
from game.rules.grid import Grid
from game.solver.grading import PATTERNS

AIM_WINS = 0.75
AIM_SECONDS = 110
MEMORY = 0.88
"""The share of the evidence that outlasts each game."""

_SIZES = (
    *((7, 7), (8, 8), (9, 9), (11, 9), (12, 10), (14, 11), (16, 12), (18, 13)),
    *((20, 14), (23, 15), (26, 16), (30, 16), (30, 20), (36, 20), (40, 24)),
)
_GRADE_NAMES: tuple[Grade, ...] = ("easy", "medium", "hard")
_SKILLS = ("single numbers", "pairs of numbers", "long chains")
_BOARDS = list(product(_SIZES, range(10, 33), range(len(GRADES))))
_CELLS, _DENSITY, _GRADE = np.array([(w * h, pct / 100, g) for (w, h), pct, g in _BOARDS]).T
_DEMANDS = np.array(
    [
        _CELLS * 1.6 * _DENSITY,
        (_GRADE >= 1) * (1 + _CELLS * 0.6 * _DENSITY**2),
        (_GRADE == 2) * (1 + _CELLS * 0.015 * _DENSITY**2),
    ]
)
"""How many steps of each grade a board takes: curves fitted to dealt boards."""
_EFFORT = np.array([1, 5, 15]) @ _DEMANDS
_NEWCOMER = (Practice(25, 45, 0.1), Practice(2, 14, 0.1), Practice(1, 16, 0.1))
"""What is assumed at each grade, worth about one small board of evidence."""


class _Ability(NamedTuple):
    risk: list[float]
    seconds: list[float]

    @classmethod
    def of(cls, evidence: Evidence) -> "_Ability":
        """A grade with little evidence is judged by how the player does at the one below."""
        ability, surer, quicker = cls([], []), 1.0, 1.0
        for grade, usual in enumerate(_NEWCOMER):
            faded = MEMORY**evidence.games if grade == 0 else 1
            assumed = Practice(
                usual.met * faded, usual.seconds * quicker * faded, usual.risk * surer * faded
            )
            seen = evidence.at_grade(grade).plus(assumed)
            ability.risk.append(seen.risk / seen.met)
            ability.seconds.append(seen.seconds / seen.met)
            surer = ability.risk[-1] * usual.met / usual.risk
            quicker = ability.seconds[-1] * usual.met / usual.seconds
        return ability


@dataclass(frozen=True)
class Plan:
    board: int
    ability: _Ability

    @property
    def recipe(self) -> Recipe:
        (width, height), percent, grade = _BOARDS[self.board]
        mines = round(width * height * percent / 100)
        return Recipe(Grid(width, height), mines, mode="voyage", grade=_GRADE_NAMES[grade])

    @property
    def rating(self) -> int:
        """400 more for each doubling of the effort that the player's board takes."""
        return round(400 * float(np.log2(_EFFORT[self.board] / 4)))


def _plan(evidence: Evidence, last: Plan | None) -> Plan:
    ability = _Ability.of(evidence)
    usual_cells = (evidence.cells + 20) / (evidence.games + 0.2)
    # A player who hunts about for the next move slows down on a larger board.
    searching = (_CELLS / usual_cells) ** min(0.3, 0.1 * max(0, evidence.wandering - 1))
    seconds = np.array(ability.seconds) @ _DEMANDS * searching + 1
    hazard = np.array(ability.risk) @ _DEMANDS + 1e-3
    misfit = 3 * np.log(hazard / -np.log(AIM_WINS)) ** 2 + 2 * np.log(seconds / AIM_SECONDS) ** 2
    # Among boards that fit alike: a density that suits the grade, and a small step from the last.
    misfit += 25 * (_DENSITY - (0.14 + 0.04 * _GRADE)) ** 2
    if last:
        misfit += 0.6 * np.log(_EFFORT / _EFFORT[last.board]) ** 2 + 0.04 * (
            _GRADE[last.board] != _GRADE
        )
    return Plan(int(misfit.argmin()), ability)


class Voyage:
    """The model after each of a player's games, the oldest first."""

    def __init__(self, games: Iterable[Evidence] = ()) -> None:
        self.evidence = Evidence()
        self.plans = [_plan(self.evidence, None)]
        for game in games:
            self.add(game)

    def add(self, game: Evidence) -> None:
        self.evidence = self.evidence.then(game, MEMORY)
        self.plans.append(_plan(self.evidence, self.plans[-1]))

    @property
    def next(self) -> Plan:
        return self.plans[-1]

    def what_changed(self) -> str:
        if len(self.plans) == 1:
            return "Calm water to begin with, while we see how you sail."
        last, plan = self.plans[-2:]
        changes = [
            (less, more)[bool(values[plan.board] > values[last.board])]
            for values, less, more in (
                (_CELLS, "a smaller board", "a larger board"),
                (_DENSITY, "thinner mines", "thicker mines"),
                (_GRADE, "simpler deductions", "harder deductions"),
            )
            if values[plan.board] != values[last.board]
        ]
        if not changes:
            return "The same waters again, because they suit you."
        what = " and ".join(filter(None, (", ".join(changes[:-1]), changes[-1])))
        return f"{what.capitalize()}, because {self._reason(last, plan)}."

    @staticmethod
    def _reason(last: Plan, plan: Plan) -> str:
        """The largest shift in the model that points the way the board went."""
        demands = _DEMANDS[:, last.board]
        risk, time = (
            (np.array(now) - before) * demands / (np.array(before) @ demands)
            for before, now in zip(last.ability, plan.ability, strict=True)
        )
        harder = _EFFORT[plan.board] > _EFFORT[last.board]
        shifts = np.concatenate([risk, time]) * (-1 if harder else 1)
        if shifts.max() <= 0:
            return (
                "you were ready for more already"
                if harder
                else "the last board was still a stretch"
            )
        in_time, grade = divmod(int(shifts.argmax()), len(GRADES))
        ways = (
            ("took needless risks on", "were sure-footed on"),
            ("took longer over", "were quicker on"),
        )
        return f"you {ways[in_time][int(harder)]} {_SKILLS[grade]}"

    def patterns(self) -> list[tuple[str, Practice]]:
        """Those met often enough to judge, the strongest first: time and risk against the usual."""

        def weakness(entry: tuple[str, Practice]) -> float:
            name, seen = entry
            usual = next(
                u for steps, u in zip(GRADES, _NEWCOMER, strict=True) if PATTERNS[name] in steps
            )
            return (seen.seconds / usual.seconds + seen.risk / usual.risk) * usual.met / seen.met

        return sorted(
            (entry for entry in self.evidence.patterns.items() if entry[1].met >= 1), key=weakness
        )
