"""What a run tells its screen."""

from typing import Literal, NamedTuple

from game.patrol.crates import Crate
from game.rules.grid import Cell

# fmt: off
Kind = Literal[
    "points", "combo", "mine", "glance", "storm", "settled", "swept", "wrong flag",
    "crate", "crate lost", "used", "free", "harbour", "leg", "sunk",
    "feat", "setback", "blow", "surge", "refit",
]
# fmt: on


class Happening(NamedTuple):
    kind: Kind
    ms: int
    cell: Cell
    points: int = 0
    crate: Crate | None = None
    note: str = ""


class TallyLine(NamedTuple):
    """One line of a harbour's tally."""

    caption: str
    count: int  # type: ignore[assignment]
    points: int
