"""A rule set is all the data by which a run is dealt, played and scored."""

from collections.abc import Mapping

from msgspec import Struct

from game.patrol.combo import ComboRules
from game.patrol.crates import CrateRules
from game.patrol.equipment import Equipment, Figures
from game.patrol.legs import LegKind, Pace


class StormRules(Struct, frozen=True):
    pace_percent: Mapping[Pace, int]
    """A pace scales the time that the storm takes. One that is left out has no storm."""
    lap_percent: int
    quickest_ms: int
    most_lead: int
    """It hurries when it is further behind the ship than this."""
    respite_ms: int
    """It waits this long after a strike."""

    def column_ms(self, kind: LegKind, lap: int, pace: Pace) -> int:
        """Give the storm's time over a column, or 0 if there is no storm."""
        percent = self.pace_percent.get(pace, 0)
        ms: int = kind.column_ms[lap > 1] * percent * self.lap_percent ** (lap - 1) // 100**lap
        return percent and max(self.quickest_ms, ms)


class RuleSet(Struct, frozen=True):
    """A released set never changes, as stored runs are replayed through it. Add a new one."""

    number: int
    route: tuple[LegKind, ...]
    """One lap of it completes the Patrol."""
    figures: Figures
    ship: Equipment
    refits: Mapping[str, Equipment]
    """The keys are the ids that logs store, and name the refits' pictures."""
    offers: int
    spare_refits: tuple[str, ...]
    """These can be taken again, and fill a harbour's offers when the others run out."""
    crates: CrateRules
    combo: ComboRules
    storm: StormRules

    @property
    def kinds(self) -> dict[str, LegKind]:
        return {kind.key: kind for kind in self.route}

    def kind_at(self, number: int) -> LegKind:
        return self.route[(number - 1) % len(self.route)]

    def lap_of(self, number: int) -> int:
        return (number - 1) // len(self.route) + 1
