"""Which game is on the table: starting one, resuming one, and never losing the last."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from game.errors import UserError
from game.places import user_folder
from game.play import daily
from game.play.game import Game
from game.play.recipe import Recipe
from game.play.record import Record, Setup
from game.play.session import Session
from game.rules.grid import Tiling
from game.rules.layout import Layout
from game.storage import first_tries
from game.storage.history import History
from game.ui.autosave import Autosave
from game.ui.commands import Command
from game.ui.jobs import Job
from game.ui.scenes.table import Table

if TYPE_CHECKING:
    from game.storage.logbook import Logbook
    from game.ui.app import App

LOADING = "Loading your history..."
_NOTICEABLE_SECONDS, _SECONDS_AT_LAUNCH = 0.15, 1
_Answer = TypeVar("_Answer")


class Games:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.history = History(user_folder(), app.warn)
        self._session: Session | None = None
        self._left_behind: Session | None = None
        self._autosave: Autosave | None = None
        self._looking: tuple[Job[Any], float, Callable[[], object]] | None = None
        self._first_click = app.settings.first_click

    def new(self, recipe: Recipe, seed: int | None = None) -> None:
        if recipe.rules.chooses_board:
            self._show_chart(recipe.grid.tiling)
            return
        recipe = replace(recipe, first_click=self._app.settings.first_click)
        self.start(Game(Setup.of(recipe, seed)))

    def _show_chart(self, tiling: Tiling) -> None:
        from game.ui.scenes.chart import ChartPage

        app = self._app
        if not app.scenes:
            app.show_menu()
        if not isinstance(app.scene, ChartPage):
            app.show(ChartPage(app, tiling))

    def read_logbook(self, then: Callable[["Logbook"], None]) -> None:
        from game.storage.logbook import read_logbook

        self.save()
        self._app.jobs.start(partial(read_logbook, self.history), then)

    def again(self) -> None:
        """With the game's own first-click rule, unless the setting has changed since it began."""
        settings = self._app.settings
        setup = self._session.game.setup if self._session else None
        last = setup.recipe if setup else settings.usual_board
        if mode := last.rules.goes_on_as:
            last = last.in_mode(mode, last.grade)
        same_rule = setup and setup.was_chosen and self._first_click == settings.first_click
        if same_rule and not last.rules.chooses_board:
            self.start(Game(Setup.of(last)))
        else:
            self.new(last)

    def retry(self) -> None:
        game = self._session.game if self._session else None
        if game and game.started_ms is not None:
            self.start(Game(replace(game.setup, origin="retried"), game.board.layout))

    def daily(self) -> None:
        self.start(Game(*daily.daily(daily.today())))

    def look_up(
        self,
        work: Callable[[], _Answer],
        then: Callable[[_Answer], object],
        if_slow: Callable[[], object] | None = None,
    ) -> None:
        """Wait for the history on another thread. Only the latest answer is wanted."""
        app = self._app
        self._stop_looking()
        job = app.jobs.start(work, then)
        self._looking = (job, app.now + _NOTICEABLE_SECONDS, if_slow or partial(app.tell, LOADING))
        if not app.scenes:
            job.wait(_SECONDS_AT_LAUNCH)
            try:
                job.deliver()
            except UserError as error:
                app.warn(str(error))

    def _stop_looking(self) -> None:
        if self._looking:
            self._looking[0].forget()

    def start(self, game: Game) -> None:
        layout = game.board.layout
        if not (game.setup.counts_once and layout):
            self._begin(game)
            return

        def begin(known: first_tries.Acquaintance) -> None:
            if known.first_try and known.first_try[1] == "unfinished":
                self.resume(known.first_try[0])
            elif known.first_try or known.was_shown:
                again = Game(replace(game.setup, origin="retried"), layout)
                self._begin(again, "Only your first try at this board sets a record.")
            else:
                self._begin(game)

        self.save()
        self.look_up(
            self.history.ask(first_tries.acquaintance, game.setup.seed, layout).result, begin
        )

    def note_watched(self, record: Record) -> None:
        """A replay of the daily board gives its mines away."""
        if record.setup.origin == "loaded" and daily.could_be_one(record.layouts[0]):
            self.history.note(partial(first_tries.note_watched, layout=record.layouts[0]))

    def _begin(self, game: Game, news: str = "") -> None:
        app, interrupts = self._app, self._session and self._session.game.running
        self._seat(Session(game))
        if game.setup.was_chosen and game.setup.recipe != app.settings.last_board:
            app.change_settings(last_board=game.setup.recipe)
        if interrupts:
            undo = app.prompt(Command.UNDO)
            news = f"{news or 'New game.'} {undo} or the history brings the last one back."
        if news:
            app.tell(news)

    def take_over(self, game: Game, first_layout: Layout) -> None:
        """Play on from a moment of a replay."""
        if game.started_ms is None:
            self.start(Game(game.setup, first_layout))
            return
        session = Session(game, game.record.events[-1].ms)
        session.pause(self._app.now)
        session.resume(self._app.now)
        self._seat(session)

    def take_back(self) -> None:
        """Return to the game that a new one pushed aside."""
        if session := self._left_behind:
            self._seat(session)
            session.resume(self._app.now)

    def resume(self, uid: str, then: Callable[[Session], None] = lambda _: None) -> None:
        def seat(session: Session) -> None:
            self._seat(session)
            then(session)

        for session in (self._session, self._left_behind):
            if session and session.game.record.id == uid:
                self.save()
                self.look_up(partial(self._checked, session), seat)
                return
        loading = self.history.resume(uid)
        self.look_up(lambda: self._checked(Session.restored(*loading.result())), seat)

    def _checked(self, session: Session) -> Session:
        """A shared board may have been seen elsewhere while its game waited."""
        setup, layout = session.game.setup, session.game.record.layouts[0]
        if setup.counts_once:
            known = self.history.ask(first_tries.acquaintance, setup.seed, layout).result()
            if known.was_shown:
                session.note_help(self._app.now)
        return session

    def watch_unfinished(self, uid: str) -> None:
        """A review shows what was safe, so it counts as help."""

        def watch(session: Session) -> None:
            session.note_help(self._app.now)
            self._app.opener.watch(session.game.copy().record)

        self.resume(uid, watch)

    def resume_last(self, otherwise: Callable[[], None]) -> None:
        latest = self.history.resume_latest()

        def restore() -> Session | None:
            return self._checked(Session.restored(*found)) if (found := latest.result()) else None

        def seat(session: Session | None) -> None:
            if len(self._app.scenes) <= 1:
                self._seat(session) if session else otherwise()

        self.look_up(restore, seat)

    def _seat(self, session: Session) -> None:
        app, before = self._app, self._session
        self._stop_looking()
        if app.scenes:
            app.scene.leave()
        if before and before is not session:
            self.save(on_table=False)
            if before.game.running:
                self._left_behind = before
        if self._left_behind is session:
            self._left_behind = None
        self._session, self._first_click = session, app.settings.first_click
        self._autosave = Autosave(self.history, session)
        self._claim()
        app.replace_scenes(Table(app, session))

    def _claim(self) -> None:
        sessions = (self._session, self._left_behind)
        self.history.keep_in_play({session.game.record.id for session in sessions if session})

    def save(self, on_table: bool = True) -> None:
        if self._session and self._autosave and self._autosave.save(self._app.now, on_table):
            self._part_with_left_behind(self._session.game)

    def _part_with_left_behind(self, begun: Game) -> None:
        """Once the new game has begun, the old one is only in the history."""
        if behind := self._left_behind:
            if behind.game.board.layout is begun.record.layouts[0]:
                behind.note_help(self._app.now)  # The retry is showing its mines.
                Autosave(self.history, behind).save(self._app.now, on_table=False)
            self._left_behind = None
            self._claim()

    def tick(self, now: float) -> float:
        """Autosave, and say when to come back."""
        due = math.inf
        if self._looking and self._looking[0].pending:
            job, due, if_slow = self._looking
            if now >= due:
                self._looking, due = (job, math.inf, if_slow), now
                if_slow()
        if self._autosave and now >= self._autosave.due(now):
            self.save()
        return min(due, self._autosave.due(now) if self._autosave else math.inf)

    def close(self) -> bool:
        """Returns whether a game in progress is safely stored."""
        self.save()
        return self.history.close() and self._session is not None and self._session.game.running
