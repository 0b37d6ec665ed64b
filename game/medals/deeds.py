"""The best that a player has done unaided, which is all that the medals ask about."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from game.activities.days import Calendar
from game.play.recipe import LEVELS, Recipe
from game.puzzles.progress import PuzzleProgress

LONGEST_RUN = 10
"""Wins in a row are counted only this far, so that new games can be read without the old."""


def level_of(recipe: Recipe) -> str:
    """Name the level that has this size and these mines, if one does."""
    for name, level in LEVELS[recipe.grid.tiling].items():
        if (level.grid, level.mines, None) == (recipe.grid, recipe.mines, recipe.density):
            return name.split()[0]
    return ""


class Best(NamedTuple):
    """The bests on one kind of board. In each, more is better and 0 is nothing."""

    cleared: float = 0
    """The share of a board, which is 1 only for a win."""
    flagless: float = 0
    """The same, with no flag planted."""
    speed: float = 0
    """One over the milliseconds of the quickest win."""
    efficiency: float = 0
    legs: float = 0
    run: float = 0

    def joined(self, other: "Best") -> "Best":
        return Best(*map(max, self, other))


@dataclass(frozen=True)
class Deeds:
    boards: Mapping[Recipe, Best] = field(default_factory=dict)
    calendar: Calendar = field(default_factory=dict)
    lesson: tuple[int, int] = (0, 1)
    """This many of its boards were won, out of so many."""
    drills: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    """Each timed drill's best score, and its best without a wrong answer."""
    puzzles: PuzzleProgress = field(default_factory=PuzzleProgress)
    has_played: bool = False
    """The history has a win of any kind, an imported game, or many tries."""
