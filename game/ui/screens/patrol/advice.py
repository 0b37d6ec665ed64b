"""The line under the sea, which teaches each rule at the moment when it first matters."""

from collections.abc import Mapping

from game.language import N_, _
from game.patrol.crates import Crate
from game.patrol.run import Run

_CRATE_ADVICE = {
    "sonar": N_("Point at covered water and press {key}: sonar shows it safely."),
    "calm": N_("Press {key} when the storm is near, and it stands still."),
    "repair": N_("Press {key} to mend your hull."),
}
_CRATE_IS_NEAR = 9


def advice(run: Run, ms: float, keys: Mapping[Crate, str]) -> str:
    leg = run.leg
    if run.over:
        return ""
    if run.phase == "harbour":
        coming = run.next_kind
        return _(
            "Next is {name}. {about}", name=_(coming.title), about=_(coming.blurb_at(run.pace))
        )
    if run.phase == "sailing" and leg.ms_to_storm(ms) < 5000 and leg.kind.storm_warning:
        if run.can_use("calm"):
            return _(_CRATE_ADVICE["calm"], key=keys["calm"])
        return _(leg.kind.storm_warning)
    if run.can_use("repair"):
        return _(_CRATE_ADVICE["repair"], key=keys["repair"])
    if leg.number > 1:
        return _(leg.kind.blurb_at(run.pace))
    if run.phase == "ready":
        return _("A number counts the mines that touch it. Open a cell that must be safe.")
    if run.clicks.total() < 4:
        return _(leg.kind.blurb_at(run.pace))
    if leg.progress > 0.8:
        return _("Reach the lifebuoy by the lighthouse. The rest may stay covered.")
    if usable := next(filter(run.can_use, run.cargo), None):
        return _(_CRATE_ADVICE[usable], key=keys[usable])
    if any(0 <= cell.x - leg.ship.cell.x < _CRATE_IS_NEAR for cell in leg.crates):
        return _("A crate floats on safe water. Open a way to it, and it is yours.")
    return _("Quick safe moves raise your combo, which multiplies your points.")
