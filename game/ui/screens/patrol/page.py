"""Patrol's front page: the runs that wait, the paces, the daily run and the top tens."""

from functools import partial

from pygame import FRect

from game.activities import days
from game.language import N_, _
from game.patrol.legs import PACES, Pace
from game.patrol.mode import PATROL, RECIPES, daily_run, new_run
from game.storage import scores
from game.storage.unfinished import Waiting, latest_in
from game.ui.screens.page import Page
from game.ui.screens.patrol.preloading import prepare_leg
from game.ui.screens.patrol.tables import top_ten
from game.ui.screens.screen import Context
from game.ui.screens.waiting import ask_to_give_up, continue_text
from game.ui.services.games import Games
from game.ui.widgets.areas import columns, cut_bottom, cut_right, cut_top
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Card
from game.ui.widgets.labels import Ground, Image, Label

_CHOICES: dict[Pace, tuple[str, str]] = {
    "normal": ("pace_normal", N_("Eight legs, and a storm astern.")),
    "calm": ("pace_calm", N_("No storm, and no hurry.")),
    "gale": ("pace_gale", N_("A faster storm, for quick hands.")),
}
_TIPS = (
    ("harbour", N_("Open a way east"), N_("Your ship follows the water that you open.")),
    ("crate_sonar", N_("Pick up crates"), N_("They hold sonar, calm weather and repairs.")),
    ("hull", N_("Mind your hull"), N_("A mine or the storm costs one of your three shields.")),
)
"""A tip for the room under each pace's scores, until those need it."""
_FEW = 3


class PatrolPage(Page):
    title = N_("Patrol")

    def __init__(self, ui: Context, games: Games) -> None:
        super().__init__(ui)
        self._games = games
        self._scores: dict[Pace, list[scores.Score]] = {}

    def enter(self, first: bool) -> None:
        super().enter(first)
        self._read()

    def _read(self) -> None:
        self._games.find_waiting(self.refresh)
        for pace in _CHOICES:
            self.ui.jobs.start(
                self._games.history.ask(scores.top_ten, RECIPES[pace]), partial(self._list, pace)
            )

    def lay_out(self) -> None:
        super().lay_out()
        prepare_leg(self.ui.display, PATROL.rules.kind_at(1))

    def _list(self, pace: Pace, best: list[scores.Score]) -> None:
        self._scores[pace] = best
        self.refresh()

    def _sail(self, pace: Pace) -> None:
        self._games.start(new_run(pace))

    def _sail_daily(self) -> None:
        self._games.start(daily_run(days.today()))

    def _give_up(self, run: Waiting) -> None:
        ask_to_give_up(self.ui.go, partial(self._games.give_up, run.uid, self._read))

    def _waiting(self, area: FRect) -> list[Widget]:
        """Give a row at the top to the runs that wait, if any do."""
        if not (runs := latest_in(self._games.waiting, "run", "daily run")):
            return []
        widgets: list[Widget] = []
        for place, run in zip(columns(cut_top(area, 36, 10), len(runs), 14), runs, strict=True):
            end = cut_right(place, min(130, place.width * 0.28), 4)
            go_on = partial(self._games.resume, run.uid)
            widgets += [
                Button(place, continue_text(run), go_on, True, size=16),
                Button(end, _("Give up"), partial(self._give_up, run)),
            ]
        return widgets

    def _table(self, area: FRect, pace: Pace) -> list[Widget]:
        best = self._scores.get(pace, [])
        if len(best) > _FEW:
            return top_ten(area, best)
        top = cut_top(area, area.height / 10 * max(1, len(best)), 6)
        invitation = _("No scores yet. Set the first!") if pace in self._scores else ""
        none: list[Widget] = [Label(top, invitation, 13, "quiet_text", "centre")]
        sprite, heading, words = _TIPS[list(_CHOICES).index(pace)]
        size = 15 if area.width > 240 else 12.5
        return [
            *(top_ten(top, best, places=len(best)) if best else none),
            Label(cut_bottom(area, 2.7 * size, 0), _(words), size, "text", "centre"),
            Label(cut_bottom(area, 1.6 * size, 2), _(heading), size + 2, "accent", "centre", True),
            Image(area, partial(self.ui.painter.theme.sprite, sprite)),
        ]

    def body(self, area: FRect) -> list[Widget]:
        sprite = self.ui.painter.theme.sprite
        daily = _("Daily run: the same seas for everyone today")
        button = Button(cut_bottom(area, 34, 10), daily, self._sail_daily, size=15)
        widgets = self._waiting(area)
        usual = "" if widgets else "normal"
        for column, (pace, (picture, note)) in zip(
            columns(area, 3, 14), _CHOICES.items(), strict=True
        ):
            name, sail = _(PACES[pace]), partial(self._sail, pace)
            place, table = cut_top(column, column.height * 0.43), column.inflate(-16, -12)
            widgets += [
                Card(place, name, _(note), partial(sprite, picture), sail, pace == usual),
                Ground(column, "well"),
                Label(cut_top(table, 18, 2), _("Top ten"), 14, "accent", "centre", True),
                *self._table(table, pace),
            ]
        return [*widgets, button]
