"""The page around the tabs: which board they show, and what choosing a game does."""

import sqlite3
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from game.analysis.voyage_model import Voyage
from game.errors import UserError
from game.play.recipe import Recipe
from game.storage import games, statistics
from game.storage.kinds import Kind, kinds_played
from game.storage.logbook import Logbook
from game.storage.statistics import Entry, Standing
from game.ui.games import LOADING
from game.ui.scenes.chart import READING
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.history.games import Rows, games_tab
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


class _Answer(NamedTuple):
    kinds: list[Kind]
    kind: Kind | None
    found: Standing | Rows | None


def _records(db: sqlite3.Connection, wanted: Kind | Recipe | None) -> _Answer:
    kinds = kinds_played(db)
    kind = next((k for k in kinds if wanted and wanted in (k, k.recipe)), None)
    kind = kind or next(iter(kinds), None)
    return _Answer(kinds, kind, kind and statistics.standing(db, kind.number))


def _games(db: sqlite3.Connection, kind: Kind | None, near: int) -> _Answer:
    first = max(0, near - 100)
    rows = Rows(statistics.count(db, kind), first, statistics.latest(db, kind, first, 250))
    return _Answer(kinds_played(db), kind, rows)


class HistoryPage(Page):
    title = "History and records"
    tabs = ("Records", "Games", "Rating")

    def __init__(self, app: "App", board: Recipe | None = None) -> None:
        super().__init__(app)
        app.games.save()
        self._records_of: Kind | Recipe | None = board
        self._games_of: Kind | None = None
        self._place = Place()
        self._voyage: Voyage | None = None
        self._answer: _Answer | str = ""
        self._ask()

    def _ask(self) -> None:
        """What is showing stays until the answer comes, unless that takes long enough to notice."""
        history = self.app.games.history
        if self.tab == 1:
            future = history.ask(_games, self._games_of, self._place.top)
        else:
            future = history.ask(_records, self._records_of)

        def answer() -> _Answer | str:
            try:
                return future.result()
            except UserError as error:
                return str(error)

        self.app.games.look_up(answer, self._show, partial(self._show, LOADING))

    def _show(self, answer: _Answer | str) -> None:
        self._answer = answer
        self.refresh()

    def open_tab(self, tab: int) -> None:
        self._place = Place()
        if tab == 2 and self._voyage is None:
            self.app.games.read_logbook(self._read)
        super().open_tab(tab)
        self._ask()

    def _read(self, logbook: Logbook) -> None:
        self._voyage = logbook.voyage
        self.refresh()

    def _choose(self, kind: Kind | None) -> None:
        if self.tab == 1:
            self._games_of = kind
        else:
            self._records_of = kind
        self.open_tab(self.tab)

    def body(self, area: FRect) -> list[Widget]:
        if isinstance(answer := self._answer, str):
            return [placeholder(area, answer)]
        if not answer.kinds:
            return [placeholder(area, "Your games will be here once you have played one.")]
        if self.tab == 2:
            return rating_tab(area, self._voyage) if self._voyage else [placeholder(area, READING)]
        options: dict[Kind | None, str] = {None: "All boards"} if self.tab == 1 else {}
        options |= {kind: kind.full_title for kind in answer.kinds}
        chooser = Choice(cut_top(area, 32), "Board", options, answer.kind, self._choose, width=400)
        if isinstance(answer.found, Standing):
            return [chooser, *records_tab(area, answer.found, self._place, self._open)]
        assert answer.found
        return [chooser, *games_tab(area, answer.found, self._place, self._ask, self._open)]

    def _open(self, entry: Entry) -> None:
        app = self.app
        if entry.summary.result != "unfinished":
            loading = app.games.history.ask(games.load, entry.uid)
            app.games.look_up(loading.result, lambda loaded: app.opener.watch(loaded[0]))
            return
        answers = {
            "Play on": partial(app.games.resume, entry.uid),
            "Watch it": partial(app.games.watch_unfinished, entry.uid),
        }
        text = "Watching shows its review, and so marks the game as assisted."
        app.show(Dialog(app, "This game is unfinished", text, answers))
