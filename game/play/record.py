"""A game as it is kept: what was asked for, its layouts and its events."""

import os
import random
from dataclasses import dataclass, field
from typing import Literal

from game.errors import UserError
from game.play.events import Event
from game.play.recipe import Recipe
from game.rules.layout import Layout
from game.rules.view import View

Origin = Literal["dealt", "daily", "seeded", "retried", "loaded", "pasted"]


@dataclass(frozen=True)
class Setup:
    recipe: Recipe
    mines: int
    seed: int = 0
    origin: Origin = "dealt"

    @classmethod
    def of(cls, recipe: Recipe, seed: int | None = None) -> "Setup":
        origin: Origin = "dealt" if seed is None else "seeded"
        seed = random.SystemRandom().getrandbits(48) if seed is None else seed
        return cls(recipe, recipe.mines, seed, origin)

    @classmethod
    def for_board(cls, board: Layout | View, origin: Origin = "loaded") -> tuple["Setup", Layout]:
        if isinstance(board, View):
            raise UserError("that is a position, which hides its mines; to play, mark them with *")
        return cls(Recipe(board.grid, board.mine_count), board.mine_count, origin=origin), board

    @property
    def could_be_known(self) -> bool:
        return self.origin not in ("dealt", "daily")


@dataclass
class Record:
    setup: Setup
    layouts: list[Layout] = field(default_factory=list)
    """One for each LAY event."""
    events: list[Event] = field(default_factory=list)
    id: str = field(default_factory=lambda: os.urandom(12).hex())
