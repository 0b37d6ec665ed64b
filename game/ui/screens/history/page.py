"""The page around the tabs: which board they show, and what choosing a game does."""

import sqlite3
from functools import partial
from typing import ClassVar, NamedTuple

from pygame import FRect

from game.analysis.voyage_model import Voyage
from game.errors import UserError
from game.language import N_, _
from game.patrol.legs import PACE_OF
from game.play.recipe import Recipe
from game.storage import statistics
from game.storage.games import load
from game.storage.kinds import Kind, kinds_played
from game.storage.scores import Score, top_ten
from game.storage.statistics import Entry, Standing
from game.ui.screens.chart import READING
from game.ui.screens.history.games import Rows, games_tab
from game.ui.screens.history.rating import rating_tab
from game.ui.screens.history.records import records_tab, runs_tab
from game.ui.screens.page import Page
from game.ui.screens.screen import Context
from game.ui.services.files import Files
from game.ui.services.games import LOADING, Games
from game.ui.services.jobs import Job
from game.ui.widgets.areas import cut_top
from game.ui.widgets.base import Widget
from game.ui.widgets.inputs import Choice
from game.ui.widgets.labels import blank_sheet
from game.ui.widgets.listing import Place


class _Answer(NamedTuple):
    kinds: list[Kind]
    kind: Kind | None
    found: Standing | list[Score] | Rows | None


def _records(db: sqlite3.Connection, wanted: Kind | Recipe | None) -> _Answer:
    kinds = kinds_played(db)
    kind = next((k for k in kinds if wanted and wanted in (k, k.recipe)), None)
    kind = kind or next(iter(kinds), None)
    if kind and kind.recipe and kind.recipe.mode.engine:
        return _Answer(kinds, kind, top_ten(db, PACE_OF[kind.recipe.grade]))
    return _Answer(kinds, kind, kind and statistics.standing(db, kind.number))


def _rows(db: sqlite3.Connection, kind: Kind | None, near: int) -> _Answer:
    first = max(0, near - 100)
    rows = Rows(statistics.count(db, kind), first, statistics.latest(db, kind, first, 250))
    return _Answer(kinds_played(db), kind, rows)


class HistoryPage(Page):
    title = N_("History and records")
    symbol = "logbook"
    tabs: ClassVar = {N_("Records"): "cup", N_("Games"): "logbook", N_("Rating"): "rating"}
    _GAMES, _RATING = 1, 2

    def __init__(self, ui: Context, games: Games, files: Files, board: Recipe | None) -> None:
        super().__init__(ui)
        self._games, self._files = games, files
        self._records_of: Kind | Recipe | None = board
        self._games_of: Kind | None = None
        self._place = Place()
        self._voyage: Voyage | None = None
        self._answer: _Answer | str = ""
        self._job: Job | None = None

    def _await(self, job: Job | None) -> None:
        """Only the latest answer is wanted, and none once the page has gone."""
        if self._job:
            self._job.forget()
        self._job = job

    def close(self) -> None:
        self._await(None)

    def start(self) -> None:
        self._games.save()
        self._ask()

    def _ask(self) -> None:
        """What is showing stays until the answer comes, unless that takes long enough to notice."""
        history = self._games.history
        if self.tab == self._GAMES:
            future = history.ask(_rows, self._games_of, self._place.top)
        else:
            future = history.ask(_records, self._records_of)

        def answer() -> _Answer | str:
            try:
                return future.result()
            except UserError as error:
                return str(error)

        self._await(self._games.ask(answer, self._show, partial(self._show, _(LOADING))))

    def _show(self, answer: _Answer | str) -> None:
        self._answer = answer
        self.refresh()

    def open_tab(self, tab: int) -> None:
        self._place = Place()
        super().open_tab(tab)
        self._ask()
        if tab == self._RATING and self._voyage is None:
            self._games.ask(lambda: Voyage(self._games.past.evidence()), self._read, self.refresh)

    def _read(self, voyage: Voyage) -> None:
        self._voyage = voyage
        self.refresh()

    def _choose(self, kind: Kind | None) -> None:
        if self.tab == self._GAMES:
            self._games_of = kind
        else:
            self._records_of = kind
        self.open_tab(self.tab)

    def body(self, area: FRect) -> list[Widget]:
        if isinstance(answer := self._answer, str):
            return blank_sheet(area, answer)
        if not answer.kinds:
            return blank_sheet(
                area, _("Your games will be here once you have played one."), "logbook"
            )
        if self.tab == self._RATING:
            return rating_tab(area, self._voyage) if self._voyage else blank_sheet(area, _(READING))
        options: dict[Kind | None, str] = {None: _("All boards")} if self.tab == self._GAMES else {}
        options |= {kind: kind.full_title for kind in answer.kinds}
        chooser = Choice(
            cut_top(area, 36), _("Board"), options, answer.kind, self._choose, width=400
        )
        if isinstance(answer.found, Standing):
            return [chooser, *records_tab(area, answer.found, self._place, self._open)]
        if isinstance(answer.found, list):
            return [chooser, *runs_tab(area, answer.found, self._place, self._watch)]
        assert answer.found
        return [chooser, *games_tab(area, answer.found, self._place, self._ask, self._open)]

    def _watch(self, uid: str) -> None:
        loading = self._games.history.ask(load, uid)
        self._await(self._games.ask(loading, lambda got: self._files.watch(got[0])))

    def _open(self, entry: Entry) -> None:
        games = self._games
        if entry.summary.result != "unfinished":
            self._watch(entry.uid)
            return
        answers = {
            _("Play on"): partial(games.resume, entry.uid),
            _("Watch it"): partial(games.resume, entry.uid, self._watch_unfinished),
        }
        text = _("Watching shows its review, and so marks the game as assisted.")
        if entry.score is not None:
            text = _("Watching lets you study the sea, so the run then sets no high score.")
        self.ui.go.ask(_("This game is unfinished"), text, answers)

    def _watch_unfinished(self) -> None:
        if session := self._games.session:
            session.game.note_help()
            self._files.watch(session.game.copy().record)
