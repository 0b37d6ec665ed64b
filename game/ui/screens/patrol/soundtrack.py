"""Which tune suits each moment of a run, and how strongly its layers play."""

from game.patrol.run import Run


def tune_of(run: Run) -> str:
    """The tune's name, which is empty for silence."""
    if run.over:
        return ""
    if run.phase == "harbour":
        return "homecoming" if run.at_ending else "harbour"
    region = run.leg.kind.look.region
    return "sailing" if region == "home" else region


def levels_of(run: Run, ms: int) -> tuple[float, float]:
    """How near the storm is and how high the combo, each from 0 to 1."""
    if run.phase != "sailing":
        return 0, 0
    return run.leg.threat(ms), (run.combo.multiplier(ms) - 1) / (run.top_combo - 1)
