"""Beginning a run."""

from datetime import date

from game.deal.no_guess import Grade
from game.language import N_, _
from game.patrol.legs import PACE_OF, PACES, PLANS, Pace, deal_leg, plan_of
from game.patrol.run import Run
from game.play.mode import Mode
from game.play.recipe import Recipe
from game.play.record import Setup
from game.rules.grid import Grid


class _Rules(Mode):
    name, tag, promises_logic, engine = "patrol", N_("patrol"), True, Run

    def title_at(self, grade: Grade | None) -> str:
        return _("Patrol, {pace}", pace=_(PACES[PACE_OF[grade]]))

    def grid_of(self, first: Grid, place: int) -> Grid:
        return plan_of(place + 1).grid


PATROL = _Rules()
RECIPES = {
    pace: Recipe(PLANS[0].grid, PLANS[0].mines, mode=PATROL, grade=grade)
    for grade, pace in PACE_OF.items()
    if grade
}


def run_of(setup: Setup) -> Run:
    return Run(setup, deal_leg(setup.seed, 1))


def new_run(pace: Pace = "normal", seed: int | None = None) -> Run:
    return run_of(Setup.of(RECIPES[pace], seed))


def daily_run(day: date) -> Run:
    """The history tells shared games apart by seed, so this is never a daily board's."""
    recipe = RECIPES["normal"]
    return run_of(Setup(recipe, recipe.mines, int(f"{day:%Y%m%d}8"), "daily"))
