"""Patrol's front page: the paces, the daily run and the top tens. One press sets sail."""

from datetime import UTC, datetime
from functools import partial

from pygame import FRect

from game.language import N_, _
from game.patrol.legs import PACES, PLANS, Pace
from game.patrol.mode import daily_run, new_run
from game.storage import scores
from game.ui.screens.page import Page
from game.ui.screens.patrol.tables import top_ten
from game.ui.screens.patrol.warming import prepare_leg
from game.ui.screens.screen import Context
from game.ui.services.games import Games
from game.ui.services.jobs import Jobs
from game.ui.widgets.areas import columns, cut_bottom, cut_top
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Card
from game.ui.widgets.labels import Ground, Label

_CHOICES: dict[Pace, tuple[str, str]] = {
    "normal": ("pace_normal", N_("Eight legs, and a storm astern.")),
    "calm": ("pace_calm", N_("No storm, and no hurry.")),
    "gale": ("pace_gale", N_("A faster storm, for quick hands.")),
}


class PatrolPage(Page):
    title = N_("Patrol")

    def __init__(self, ui: Context, games: Games, jobs: Jobs) -> None:
        super().__init__(ui)
        self._games, self._jobs = games, jobs
        self._scores: dict[Pace, list[scores.Score]] = {}

    def start(self) -> None:
        self._games.save()
        for pace in _CHOICES:
            self._jobs.start(
                self._games.history.ask(scores.top_ten, pace), partial(self._list, pace)
            )

    def warm_up(self) -> None:
        prepare_leg(self.ui.display, PLANS[0])

    def _list(self, pace: Pace, best: list[scores.Score]) -> None:
        self._scores[pace] = best
        self.refresh()

    def _sail(self, pace: Pace) -> None:
        self._games.start(new_run(pace))

    def _sail_daily(self) -> None:
        self._games.start(daily_run(datetime.now(UTC).date()))

    def body(self, area: FRect) -> list[Widget]:
        sprite = self.ui.painter.theme.sprite
        daily = _("Daily run: the same seas for everyone today")
        button = Button(cut_bottom(area, 34, 10), daily, self._sail_daily, size=15)
        widgets: list[Widget] = []
        for column, (pace, (picture, note)) in zip(
            columns(area, 3, 14), _CHOICES.items(), strict=True
        ):
            name, sail = _(PACES[pace]), partial(self._sail, pace)
            place, table = cut_top(column, column.height * 0.43), column.inflate(-16, -12)
            widgets += [
                Card(place, name, _(note), partial(sprite, picture), sail, pace == "normal"),
                Ground(column, "well"),
                Label(cut_top(table, 18, 2), _("Top ten"), 14, "accent", "centre", True),
                *top_ten(table, self._scores.get(pace, [])),
            ]
        return [*widgets, button]
