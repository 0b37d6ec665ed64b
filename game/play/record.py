"""A game as it is kept: what was asked for, its layouts and its events."""

import random
from dataclasses import dataclass, field, replace
from typing import Literal

from game.play.events import Event
from game.play.recipe import Recipe
from game.rules.layout import Layout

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


@dataclass
class Record:
    setup: Setup
    layouts: list[Layout] = field(default_factory=list)
    """One for each LAY event."""
    events: list[Event] = field(default_factory=list)

    def retried(self) -> Setup:
        return replace(self.setup, origin="retried")
