"""Patrol as a mode, one for each rule set, and beginning a run."""

from datetime import date
from functools import partial

from game.deal.no_guess import Grade
from game.language import N_, _
from game.patrol.first_rules import FIRST_RULES
from game.patrol.legs import PACE_OF, PACES, Pace
from game.patrol.rule_set import RuleSet
from game.patrol.run import Run
from game.play.mode import Mode
from game.play.recipe import Recipe
from game.play.record import Setup
from game.rules.grid import Grid
from game.rules.layout import Layout


class PatrolMode(Mode):
    name, tag, promises_logic = "patrol", N_("patrol"), True
    has_one_board, keeps_score = False, True

    def __init__(self, rules: RuleSet) -> None:
        self.rules, self.version, self.make_game = rules, rules.number, partial(Run, rules)
        first = rules.route[0]
        self.recipes = {
            pace: Recipe(first.grid, first.mines, mode=self, grade=grade)
            for grade, pace in PACE_OF.items()
            if grade
        }

    def at_version(self, version: int) -> Mode | None:
        return MODES.get(version)

    def title_at(self, grade: Grade | None) -> str:
        return _("Patrol, {pace}", pace=_(PACES[PACE_OF[grade]]))

    def grid_of(self, first: Grid, place: int) -> Grid:
        return self.rules.kind_at(place + 1).grid

    def accepts(self, first: Grid, layout: Layout) -> bool:
        return layout.start is not None and layout.kind in ("", *self.rules.kinds)


MODES = {rules.number: PatrolMode(rules) for rules in (FIRST_RULES,)}
PATROL = MODES[max(MODES)]
"""New runs are sailed under the latest rules."""
RECIPES = PATROL.recipes


def run_of(setup: Setup) -> Run:
    run = Run.of(setup)
    assert isinstance(run, Run)
    run.lay(0, run.next_layout())
    return run


def new_run(pace: Pace = "normal", seed: int | None = None) -> Run:
    return run_of(Setup.of(RECIPES[pace], seed))


def daily_run(day: date) -> Run:
    """Begin a day's run. The history tells shared games apart by seed, so no board has this one."""
    recipe = RECIPES["normal"]
    return run_of(Setup(recipe, recipe.mines, int(f"{day:%Y%m%d}8"), "daily"))
