"""Which tune and cues suit each moment of a run, and how strongly the layers play."""

from game.patrol.happenings import Happening
from game.patrol.run import Run

_SOUNDS = {
    **{"mine": "hit", "glance": "hit", "storm": "thunder", "sunk": "sinking", "harbour": "horn"},
    **{"crate": "crate", "combo": "combo", "swept": "swept", "free": "sonar"},
    **{"feat": "rescue", "setback": "foe", "blow": "hit"},
}


def cue_of(happening: Happening, run: Run) -> str | None:
    """Give the name of a happening's sound, if it has one."""
    if happening.kind == "used":
        return "sonar" if happening.crate == "sonar" else "crate"
    if happening.kind == "feat" and tune_of(run) == "finale":
        return "foe"  # The minelayer sounds her klaxon as she flees from each hit but the last.
    return _SOUNDS.get(happening.kind)


def tune_of(run: Run) -> str:
    """Give the tune's name, which is empty for silence."""
    if run.over:
        return ""
    if run.phase == "harbour":
        return "homecoming" if run.at_ending else "harbour"
    region = run.leg.kind.look.region
    return "sailing" if region == "home" else region


def levels_of(run: Run, ms: int) -> tuple[float, float]:
    """Say how near the storm is and how high the combo, each from 0 to 1."""
    if run.phase != "sailing":
        return 0, 0
    return run.leg.threat(ms), (run.combo.multiplier(ms) - 1) / (run.top_combo - 1)
