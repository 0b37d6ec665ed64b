from game.patrol.mode import PATROL, new_run
from game.ui.screens.patrol.advice import advice


def test_calm_never_speaks_of_a_storm():
    assert not any("storm" in kind.blurb_at("calm") for kind in PATROL.rules.route)
    for pace in ("calm", "normal"):
        run = new_run(pace, 5)
        run.legs_done, run.phase = 1, "harbour"
        assert ("storm" in advice(run, 0, {})) == (pace == "normal")
