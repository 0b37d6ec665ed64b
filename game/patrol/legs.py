"""The kinds of leg, and the paces at which they are sailed."""

from functools import lru_cache
from random import Random
from typing import ClassVar, Literal, Protocol

from msgspec import Struct
from msgspec.structs import replace

from game.deal.no_guess import Grade
from game.deal.passage import deal_passage
from game.language import N_, _
from game.rules.board import Board
from game.rules.grid import Grid
from game.rules.layout import Layout
from game.rules.ship import Ship

Pace = Literal["calm", "normal", "gale"]
PACES: dict[Pace, str] = {"calm": N_("Calm"), "normal": N_("Normal"), "gale": N_("Gale")}
PACE_OF: dict[Grade | None, Pace] = {"easy": "calm", "medium": "normal", "hard": "gale"}
PACE_OF[None] = "normal"
"""A recipe holds the pace as its grade, so each pace is its own kind in the history."""
AHEAD, ASTERN = 12, 9
"""The window always shows this many columns each side of the ship."""


class Water(Protocol):
    """What a kind may read of the leg in play."""

    layout: Layout
    board: Board
    ship: Ship


class LegKind(Struct, frozen=True):
    """A crossing to the eastern harbour. A kind with another goal overrides a few methods."""

    key: str
    """Stored layouts name their kind by this, so it never changes."""
    title: str
    blurb: str
    grid: Grid
    mines: int
    grade: Grade
    head_start: int
    """The storm begins this many columns west of the board."""
    column_ms: tuple[int, int]
    """Its time over a column in the first lap and in later ones, before pace and lap cut it."""
    lamp: int = 0
    """With a lamp the leg is dark, and only this many columns astern are lit."""
    shore: str = "shore"
    calm_blurb: str = ""
    """This stands in for a blurb that speaks of the storm."""

    storm_catches_up: ClassVar[bool] = True
    storm_warning: ClassVar[str] = N_("The storm is upon you. Open a way east!")
    danger_seconds: ClassVar[int] = 6

    def blurb_at(self, pace: Pace) -> str:
        return (pace == "calm" and self.calm_blurb) or self.blurb

    def deal(self, rng: Random) -> Layout:
        return deal_passage(self.grid, self.mines, self.grade, True, rng)

    def is_won(self, leg: Water) -> bool:
        return leg.board.cleared or leg.ship.cell == leg.layout.goal

    def progress(self, leg: Water) -> float:
        return leg.ship.cell.x / (leg.layout.grid.width - 1)

    def task_left(self, leg: Water) -> str:
        """Say what remains to be done, if the gauge should show that in place of the leg's name."""
        return ""

    def in_sight(self, leg: Water) -> range:
        x, width = leg.ship.cell.x, leg.layout.grid.width
        return range(max(0, x - (self.lamp or ASTERN)), min(width, x + AHEAD + 1))

    def storm_target(self, leg: Water) -> int:
        """Give the column that the storm strikes on crossing."""
        return leg.ship.cell.x

    def storm_progress(self, leg: Water, front: float) -> float:
        return front / leg.layout.grid.width


class Clearance(LegKind, frozen=True):
    """A field that is all in sight, and must be cleared before the storm reaches its edge."""

    storm_catches_up, storm_warning, danger_seconds = False, "", 15

    def deal(self, rng: Random) -> Layout:
        return deal_passage(self.grid, self.mines, self.grade, False, rng)

    def progress(self, leg: Water) -> float:
        return leg.board.opened / leg.board.safe_count

    def task_left(self, leg: Water) -> str:
        return _("Safe cells left: {n}", n=leg.board.safe_count - leg.board.opened)

    def in_sight(self, leg: Water) -> range:
        return range(leg.layout.grid.width)

    def storm_target(self, leg: Water) -> int:
        return -1

    def storm_progress(self, leg: Water, front: float) -> float:
        return 1 + front / self.head_start


def chance(seed: int, number: int, purpose: str) -> Random:
    """Give a leg's own stream for its mines, crates or offers, so that play changes none."""
    return Random(f"{seed} {number} {purpose}")


@lru_cache(maxsize=32)
def deal_leg(kind: LegKind, seed: int, number: int) -> Layout:
    return replace(kind.deal(chance(seed, number, "mines")), kind=kind.key)
