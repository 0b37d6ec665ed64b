"""A game as it is kept: what was asked for, its layouts and its events."""

import random
from dataclasses import dataclass, field, replace
from typing import Literal

from game.errors import UserError
from game.play.events import Event
from game.play.recipe import Recipe
from game.rules.layout import Layout
from game.rules.view import View

Origin = Literal["dealt", "seeded", "retried", "loaded"]


@dataclass(frozen=True)
class Setup:
    recipe: Recipe
    seed: int = 0
    origin: Origin = "dealt"
    question_marks: bool = False
    left_chords: bool = False

    @classmethod
    def of(cls, recipe: Recipe, seed: int | None = None) -> "Setup":
        if seed is None:
            return cls(recipe, random.SystemRandom().getrandbits(48))
        return cls(recipe, seed, "seeded")

    @classmethod
    def for_board(cls, board: Layout | View) -> tuple["Setup", Layout]:
        if isinstance(board, View):
            raise UserError("that is a position, which hides its mines; to play, mark them with *")
        return cls(Recipe(board.grid, board.mine_count), origin="loaded"), board


@dataclass
class Record:
    setup: Setup
    layouts: list[Layout] = field(default_factory=list)
    """One for each LAY event."""
    events: list[Event] = field(default_factory=list)

    def retried(self) -> Setup:
        return replace(self.setup, origin="retried")
