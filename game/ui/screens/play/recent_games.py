"""The player's standing on this kind of board, for the wing beside it."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import starmap, zip_longest
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game import wording
from game.errors import UserError
from game.language import N_, _
from game.play.game import Game
from game.play.recipe import Recipe
from game.storage.history import History
from game.ui.painter import Painter, mix
from game.ui.services.jobs import Action, Jobs
from game.ui.widgets.areas import cut_left, cut_right, cut_top, rows
from game.ui.widgets.base import Widget
from game.ui.widgets.labels import Label, figure_row

if TYPE_CHECKING:
    from game.storage.entries import Entry
    from game.storage.statistics import ShelfRecords

_LATEST = 5
_RESULTS = {
    "won": (N_("Won"), "good", "flag"),
    "lost": (N_("Lost"), "bad", "mine"),
    "unfinished": (N_("Unfinished"), "quiet_text", "question"),
}
_Found = tuple["ShelfRecords", list["Entry"]]


def _read(history: History, game: Game, playing: str | None) -> _Found | None:
    from game.storage.statistics import standing_and_latest

    with suppress(UserError):  # The history has given its own warning.
        standing, latest = history.ask(standing_and_latest, game.setup.recipe, _LATEST + 1).result()
        return standing, [entry for entry in latest if entry.uid != playing][:_LATEST]
    return None


@dataclass(eq=False, repr=False)
class _GameRow(Widget):
    """A ruled line of the log, with a game on it or none."""

    text: str = ""
    colour: str = "text"
    mark: str = ""
    value: str = ""

    def draw(self, surface: pygame.Surface, painter: Painter) -> None:
        rule = mix(painter.colours["panel"], painter.colours["text"], 0.18)
        surface.fill(rule, self.rect.move_to(height=max(1, painter.px(1))))
        if self.mark:
            area = self.area.inflate(0, -4).move(0, 0.5)
            cell = painter.to_pixels(cut_left(area, area.height))
            for name in ("open" if self.mark == "mine" else "covered", self.mark):
                surface.blit(painter.theme.sprite(name, (cell.height, cell.height)), cell)
            time = painter.to_pixels(cut_right(area, 62, 2))
            painter.text(surface, self.value, time, 13, "text", "right")
            painter.text(surface, self.text, painter.to_pixels(area), 13, self.colour)


def _row(area: FRect, entry: "Entry | None") -> _GameRow:
    if entry is None:
        return _GameRow(area)
    words, colour, mark = _RESULTS[entry.summary.result]
    if entry.assisted and entry.summary.result == "won":
        words, colour = N_("Won with help"), "text"
    return _GameRow(area, _(words), colour, mark, wording.duration(entry.summary.time_ms))


class RecentGames:
    """The standing and the last few games, read before a game and after it but never during it.

    It outlives each game, or it would go blank for a moment at every new one.
    """

    def __init__(self, history: History, jobs: Jobs) -> None:
        self._history, self._jobs = history, jobs
        self._recipe: Recipe | None = None
        self._page: _Found | None = None

    def turn_to(self, recipe: Recipe) -> None:
        self._jobs.forget()
        if recipe != self._recipe:
            self._recipe, self._page = recipe, None

    def read(self, game: Game, on_change: Action) -> None:
        def show(page: _Found | None) -> None:
            self._page = page
            on_change()

        self.turn_to(game.setup.recipe)
        playing = None if game.over else game.record.id
        self._jobs.start(partial(_read, self._history, game, playing), show)

    def widgets(self, area: FRect) -> list[Widget]:
        heading = Label(cut_top(area, 22, 4), _("Recent games"), 16, "accent", display=True)
        values, latest = ["", "", ""], None
        if self._page:
            standing, latest = self._page
            best = wording.duration(standing.best[0].summary.time_ms) if standing.best else "-"
            values = [best, wording.count(standing.streak), wording.percent(standing.win_rate)]
        captions = (_("Best time"), _("Streak"), _("Win rate"))
        figures = dict(zip(captions, values, strict=True))
        widgets = [heading, *figure_row(cut_top(area, 40, 6), figures)]
        if latest == []:
            words = _("No games on this board yet. Win one, and there is a time to beat.")
            return [*widgets, Label(area, words, 14, "quiet_text", "centre")]
        return widgets + list(starmap(_row, zip_longest(rows(area, _LATEST, 0), latest or ())))
