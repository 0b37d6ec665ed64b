"""The page around the tabs: which board they show, and what choosing a game does."""

from functools import lru_cache, partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.play.recipe import Recipe
from game.play.voyage import Voyage
from game.storage import games, statistics
from game.storage.logbook import Logbook
from game.storage.statistics import Entry
from game.ui.scenes.chart import READING
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.history.games import games_tab
from game.ui.scenes.history.rating import rating_tab
from game.ui.scenes.history.records import records_tab
from game.ui.scenes.page import Page
from game.ui.widgets.areas import cut_top
from game.ui.widgets.base import Widget
from game.ui.widgets.inputs import Choice
from game.ui.widgets.labels import placeholder
from game.ui.widgets.listing import Place

if TYPE_CHECKING:
    from game.ui.app import App


class HistoryPage(Page):
    title = "History and records"
    tabs = ("Records", "Games", "Rating")

    def __init__(self, app: "App", board: Recipe | None = None) -> None:
        super().__init__(app)
        app.games.save()
        self._history = history = app.games.history
        self._kinds = history.ask(statistics.kinds)
        self._standing = lru_cache(maxsize=8)(lambda kind: history.ask(statistics.standing, kind))
        first = board if board in self._kinds else next(iter(self._kinds), None)
        self._shown: list[Recipe | None] = [first, None]
        self._place = Place()
        self._voyage: Voyage | None = None

    def open_tab(self, tab: int) -> None:
        self._place = Place()
        if self.tabs[tab] == "Rating" and self._voyage is None:
            self.app.games.read_logbook(self._read)
        super().open_tab(tab)

    def _read(self, logbook: Logbook) -> None:
        self._voyage = logbook.voyage
        self.refresh()

    def _show(self, recipe: Recipe | None) -> None:
        self._shown[self.tab] = recipe
        self.open_tab(self.tab)

    def body(self, area: FRect) -> list[Widget]:
        tab = self.tabs[self.tab]
        if not self._kinds:
            return [placeholder(area, "Your games will be here once you have played one.")]
        if tab == "Rating":
            return rating_tab(area, self._voyage) if self._voyage else [placeholder(area, READING)]
        recipe = self._shown[self.tab]
        options: dict[Recipe | None, str] = {None: "All boards"} if tab == "Games" else {}
        options |= {kind: kind.full_title for kind in self._kinds}
        chooser = Choice(cut_top(area, 32), "Board", options, recipe, self._show, width=400)
        if tab == "Games":
            return [chooser, *games_tab(area, self._history, recipe, self._place, self._open)]
        return [chooser, *records_tab(area, self._standing(recipe), self._place, self._open)]

    def _open(self, entry: Entry) -> None:
        app = self.app
        if entry.summary.result != "unfinished":
            app.opener.watch(self._history.ask(games.load, entry.uid)[0])
            return
        answers = {
            "Play on": partial(app.games.resume, entry.uid),
            "Watch it": partial(app.games.watch_unfinished, entry.uid),
        }
        text = "Watching shows its review, and so marks the game as assisted."
        app.show(Dialog(app, "This game is unfinished", text, answers))
