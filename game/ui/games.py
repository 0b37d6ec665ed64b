"""Which game is on the table: starting one, resuming one, and never losing the last."""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.errors import UserError
from game.places import user_folder
from game.play import daily
from game.play.game import Game, Result
from game.play.recipe import Recipe
from game.play.record import Setup
from game.play.session import Session
from game.rules.grid import Tiling
from game.rules.layout import Layout
from game.storage import games
from game.storage.history import History, OpenElsewhereError
from game.ui.autosave import Autosave
from game.ui.commands import Command
from game.ui.scenes.table import Table

if TYPE_CHECKING:
    from game.storage.logbook import Logbook
    from game.ui.app import App


class Games:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.history = History(user_folder(), app.warn)
        self._session: Session | None = None
        self._left_behind: Session | None = None
        self._autosave: Autosave | None = None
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

    def _earlier_try(self, setup: Setup) -> tuple[str, Result] | None:
        if setup.counts_once:
            self.save()
            with suppress(UserError):
                return self.history.ask(games.daily_try, setup.seed)
        return None

    def start(self, game: Game) -> None:
        tried = self._earlier_try(game.setup)
        if tried is None:
            self._begin(game)
        elif tried[1] == "unfinished":
            self.resume(tried[0])
        else:
            again = Game(replace(game.setup, origin="retried"), game.board.layout)
            self._begin(again, "Only your first try at this board sets a record.")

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

    def resume(self, uid: str) -> None:
        for session in (self._session, self._left_behind):
            if session and session.game.record.id == uid:
                self._seat(session)
                return
        self._seat(Session.restored(*self.history.resume(uid)))

    def watch_unfinished(self, uid: str) -> None:
        """A review shows what was safe, so it counts as help."""
        self.resume(uid)
        assert self._session
        self._session.note_help(self._app.now)
        self._app.opener.watch(self._session.game.copy().record)

    def resume_last(self) -> bool:
        try:
            for uid in self.history.ask(games.left_on_table):
                try:
                    self.resume(uid)
                    return True
                except OpenElsewhereError:
                    pass
                except games.DamagedLogError as error:
                    self._app.warn(str(error))
                    self.history.ask(games.take_off_table, uid)
        except UserError as error:
            self._app.warn(str(error))
        return False

    def _seat(self, session: Session) -> None:
        app, before = self._app, self._session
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
        if self._autosave is None:
            return math.inf
        if now >= self._autosave.due(now):
            self.save()
        return self._autosave.due(now)

    def close(self) -> bool:
        """Returns whether a game in progress is safely stored."""
        self.save()
        return self.history.close() and self._session is not None and self._session.game.running
