"""The modes. Each is a dealer and a win rule; nothing else asks which mode it is in."""

from collections.abc import Callable
from dataclasses import dataclass
from operator import attrgetter
from random import Random
from typing import NamedTuple

from game.deal import mercy
from game.deal.channel import deal_channel
from game.deal.no_guess import Grade, deal_no_guess
from game.deal.scatter import FirstClick, scatter
from game.play import convoy
from game.rules.board import Board
from game.rules.grid import Cell, Grid
from game.rules.layout import Layout
from game.rules.view import View
from game.solver.work import Work


class Order(NamedTuple):
    grid: Grid
    mines: int
    start: Cell
    first_click: FirstClick
    grade: Grade | None


Dealt = tuple[Layout, Grade | None]


def _at_random(order: Order, rng: Random, _: Work) -> Dealt:
    return scatter(order.grid, order.mines, order.start, order.first_click, rng), None


def _by_logic(order: Order, rng: Random, work: Work) -> Dealt:
    return deal_no_guess(order.grid, order.mines, order.start, order.grade, rng, work)


def _with_channel(order: Order, rng: Random, work: Work) -> Dealt:
    goal = convoy.choose_goal(order.grid, order.start, rng)
    return deal_channel(order.grid, order.mines, order.start, goal, order.grade, rng, work)


@dataclass(frozen=True)
class Mode:
    title: str
    blurb: str
    deal: Callable[[Order, Random, Work], Dealt] = _at_random
    promises_logic: bool = False
    """It has grades, begins with an opening, and must be begun where it was dealt."""
    spare: Callable[[Layout, View, list[int], Random], Layout | None] | None = None
    is_won: Callable[[Board], bool] = attrgetter("cleared")
    choose_start: Callable[[Grid, Random], Cell] | None = None
    """For a mode that is dealt before the first click."""
    figures: Callable[[Board], dict[str, str]] | None = None
    """For the result panel, in place of 3BV and its kin."""
    aim: str = ""
    victory: str = "All clear!"
    again: str = "New game"
    chooses_board: bool = False
    """Its size, mines and grade come from the skill model."""
    goes_on_as: str = ""
    """For a mode with one fixed board, which nobody orders: the mode of the next game."""

    @property
    def uses_solver(self) -> bool:
        return self.promises_logic or self.spare is not None


MODES = {
    "classic": Mode("Classic", "The first click is safe. After that, you may have to guess."),
    "no-guess": Mode("No-guess", "Every board can be cleared by logic alone.", _by_logic, True),
    "fair": Mode(
        "Fair",
        "An ordinary board, but a guess that you are forced to make will not sink you.",
        spare=mercy.spare,
    ),
    "convoy": Mode(
        "Convoy",
        "Open a channel from the ship to the lifebuoy. Logic alone will find one.",
        _with_channel,
        promises_logic=True,
        is_won=convoy.has_arrived,
        choose_start=convoy.choose_harbour,
        figures=convoy.figures,
        aim="Open a channel from the ship to the lifebuoy.",
        victory="Through!",
    ),
    "voyage": Mode(
        "Voyage",
        "A run of no-guess boards that grow and shrink with your skill.",
        _by_logic,
        promises_logic=True,
        again="Sail on",
        chooses_board=True,
    ),
    "daily": Mode("Daily board", "", _by_logic, promises_logic=True, goes_on_as="no-guess"),
}
