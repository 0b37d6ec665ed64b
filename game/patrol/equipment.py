"""Ships and refits. Each adds to a run's figures, or acts through hooks that the run calls."""

from collections.abc import Callable
from operator import add
from typing import Protocol

from msgspec import Struct
from msgspec.structs import astuple

from game.patrol.crates import Crate
from game.patrol.leg import Leg
from game.rules.grid import Cell


class Figures(Struct, frozen=True):
    """The numbers that equipment can change. A run has its rule set's, plus each piece's."""

    hull: int = 0
    hold: int = 0
    crates_a_leg: int = 0
    sonar_reach: int = 0
    calm_ms: int = 0
    combo_slowness: int = 0
    cleared_points: int = 0
    swept_points: int = 0
    wrong_flag_points: int = 0
    crate_points: int = 0
    spare_crate_points: int = 0
    harbour_points: int = 0
    lead_points: int = 0
    unharmed_points: int = 0

    def __add__(self, other: "Figures") -> "Figures":
        return Figures(*map(add, astuple(self), astuple(other)))


class Hooked(Protocol):
    """What a hook may read of a run, and do to it."""

    leg: Leg
    hull: int
    figures: Figures

    @property
    def multiplier(self) -> int: ...
    def pay(self, line: str, points: int, count: int = 1) -> int: ...
    def award(self, line: str, points: int, count: int) -> None: ...
    def stow(self, *crates: Crate) -> bool: ...
    def mend(self, points: int) -> None: ...
    def hold_storm(self, for_ms: int) -> None: ...


class Equipment(Struct, frozen=True):
    """A ship or a refit. It keeps no state, so a replay can be wound back without copying it."""

    title: str = ""
    blurb: str = ""
    adds: Figures = Figures()
    is_offered: Callable[[Hooked], object] = lambda run: True
    on_fitting: Callable[[Hooked], object] = lambda run: None
    on_new_leg: Callable[[Hooked], object] = lambda run: None
    on_advance: Callable[[Hooked, int], object] = lambda run, columns: None
    """The player's move has gained the ship these columns."""
    on_sweep: Callable[[Hooked, int], object] = lambda run, mines: None
    """The storm has passed over this many flagged mines."""
    move_factor: Callable[[Hooked, Cell, int], int] = lambda run, cell, cells_opened: 1
    """This multiplies the points for a safe click or chord."""
    storm_delay: Callable[[Hooked, int], int] = lambda run, column_ms: 0
    """The storm takes this much longer over its next column, unless it is catching up."""
    spares_hull: Callable[[Hooked], bool] = lambda run: False
    """If so, the mine just hit does no damage."""
