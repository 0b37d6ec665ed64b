"""Which game is on the table: starting, resuming and saving it, so that none is ever lost."""

import math
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.errors import UserError
from game.places import user_folder
from game.play import daily
from game.play.game import Game
from game.play.recipe import PRESETS, Recipe
from game.play.record import Setup
from game.play.session import Session
from game.rules.grid import Tiling
from game.rules.layout import Layout
from game.storage import games
from game.storage.games import Snapshot
from game.storage.history import History, OpenElsewhereError
from game.ui.commands import Command
from game.ui.scenes.table import Table

if TYPE_CHECKING:
    from game.storage.logbook import Logbook
    from game.ui.app import App

AUTOSAVE_SECONDS = 0.5


class Games:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.history = History(user_folder(), app.warn)
        self._session: Session | None = None
        self._left_behind: Session | None = None
        self._saved: tuple[int, int] | None = None
        self._due = 0.0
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
        last = self._session.game.setup.recipe if self._session else settings.last_board
        chosen_here = self._session and self._session.game.setup.origin in ("dealt", "seeded")
        if (
            last
            and chosen_here
            and self._first_click == settings.first_click
            and not last.rules.chooses_board
        ):
            self.start(Game(Setup.of(last)))
        else:
            self.new(last or PRESETS["beginner"])

    def retry(self) -> None:
        game = self._session.game if self._session else None
        if game and game.started_ms is not None:
            self.start(Game(replace(game.setup, origin="retried"), game.board.layout))

    def daily(self) -> None:
        self.start(Game(*daily.daily(daily.today())))

    def _after_earlier_try(self, game: Game) -> Game | None:
        """Only the first try at a daily board counts. An unfinished one is taken up again."""
        self.save()
        with suppress(UserError):
            if tried := self.history.ask(games.daily_try, game.setup.seed):
                game = Game(replace(game.setup, origin="retried"), game.board.layout)
                if tried[1] == "unfinished":
                    self.resume(tried[0])
                    return None
        return game

    def start(self, game: Game) -> None:
        if game.setup.origin == "daily":
            if (fresh := self._after_earlier_try(game)) is None:
                return
            game = fresh
        app, interrupts = self._app, self._session and self._session.game.running
        self._seat(Session(game))
        if (
            game.setup.origin in ("dealt", "seeded")
            and game.setup.recipe != app.settings.last_board
        ):
            app.change_settings(last_board=game.setup.recipe)
        if interrupts:
            app.tell(
                f"New game. {app.prompt(Command.UNDO)} or the history brings the last one back."
            )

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
        self._app.watch(self._session.game.copy().record)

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
        self._session, self._saved, self._first_click = session, None, app.settings.first_click
        self._claim()
        app.replace_scenes(Table(app, session))

    def _claim(self) -> None:
        sessions = (self._session, self._left_behind)
        self.history.keep_in_play({session.game.record.id for session in sessions if session})

    def _progress(self) -> tuple[int, int] | None:
        """None until the first cell is opened: a game that was never begun is not kept."""
        session = self._session
        if session is None or session.game.started_ms is None:
            return None
        return len(session.game.record.events), session.log_ms(self._app.now)

    def save(self, on_table: bool = True) -> None:
        session, progress = self._session, self._progress()
        if (
            session
            and progress
            and (progress != self._saved or (session.game.running and not on_table))
        ):
            self._saved = progress
            self._store(session, on_table)
            self._part_with_left_behind(session.game)

    def _store(self, session: Session, on_table: bool) -> None:
        now = self._app.now
        played_at = time.time() - session.time_ms(now) / 1000
        self.history.save(Snapshot.of(session.game, session.log_ms(now), played_at, on_table))

    def _part_with_left_behind(self, begun: Game) -> None:
        """Once the new game has begun, the old one is only in the history."""
        if behind := self._left_behind:
            if behind.game.board.layout is begun.record.layouts[0]:
                behind.note_help(self._app.now)  # The retry is showing its mines.
                self._store(behind, on_table=False)
            self._left_behind = None
            self._claim()

    def tick(self, now: float) -> float:
        """Autosave, and say when to come back."""
        if self._progress() == self._saved:
            return math.inf
        if now >= self._due:
            self._due = now + AUTOSAVE_SECONDS
            self.save()
        return self._due

    def close(self) -> bool:
        """Returns whether a game in progress is safely stored."""
        self.save()
        return self.history.close() and self._session is not None and self._session.game.running
