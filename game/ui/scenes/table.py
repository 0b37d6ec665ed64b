"""The screen on which a game is played."""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import pygame
from pygame import FRect

from game.formats import board_text
from game.play.events import Act, Spot
from game.play.mouse import Move
from game.play.session import Session
from game.rules.board import Outcome
from game.rules.grid import Cell
from game.rules.layout import Layout
from game.ui.advisor import Advisor
from game.ui.board.outline import Outline
from game.ui.commands import Command
from game.ui.jobs import Job
from game.ui.scenes import dock
from game.ui.scenes.dealing import Dealing
from game.ui.scenes.debrief import Debrief
from game.ui.scenes.dock import DockButton
from game.ui.scenes.hands_on import HandsOn
from game.ui.scenes.status import status_of
from game.ui.widgets.areas import cut_left
from game.ui.widgets.base import Widget
from game.ui.widgets.labels import Label
from game.ui.widgets.minimap import Minimap

if TYPE_CHECKING:
    from game.ui.app import App

_QUIET_WAIT_SECONDS = 0.15
"""Words about a shorter wait would only flash by."""


class Table(HandsOn):
    starts_readable = True

    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(app, session)
        self._advisor = Advisor(self.game, app.jobs, self._advised)
        self._debrief: Debrief | None = None
        self._undealt_start = self.game.required_start if self.game.board.layout is None else None
        self._paused_to_leave = False
        self._in_dock: object = None
        self._laying: Job[Any] | None = None
        """The search for a layout, once it has outlasted its frame."""
        self._unseen_deal: Dealing | None = None
        self._quiet_until = math.inf

    @property
    def caption(self) -> str:
        state = "paused" if self.session.paused else "playing" if self.game.running else ""
        state = self.game.result if self.game.over else state
        return self.game.setup.title + (f", {state}" if state else "")

    def close(self) -> None:
        if self._laying:
            self._laying.forget()
            self._stop_waiting()
        super().close()

    def leave(self) -> None:
        if self._unseen_deal:
            self._unseen_deal.leave()
        if not (self._laying and self._laying.pending):
            self._stop_waiting()
        self._paused_to_leave = not self.session.paused
        self._pause()

    def come_back(self) -> None:
        """A game that was paused before it was covered stays so."""
        if self._paused_to_leave:
            self.resume()

    def _pause(self) -> None:
        self.let_go()
        self.session.pause(self.app.now)
        self._changed_state()

    def resume(self) -> None:
        self.session.resume(self.app.now)
        self._changed_state()

    def _changed_state(self) -> None:
        self.focus = None
        self.refresh()
        self.app.damage()

    def go_back(self) -> None:
        self.app.show_menu()

    def on_face(self) -> None:
        self.app.games.again()

    def send(self, act: Act, spot: Spot) -> None:
        game, session, now = self.game, self.session, self.app.now
        if self._laying or session.paused:
            return
        # Only a board for logic can take long enough to deal to need a thread.
        if game.setup.recipe.rules.promises_logic and game.awaits_deal(act, spot.cell):
            session.hold_back(act, spot, now)
            self._deal(spot.cell, self._land)
        elif relay := game.relaying(act, spot.cell):
            session.hold_back(act, spot, now)
            if self._wait_for(self.app.jobs.start(relay, self._land)):
                session.note_wait(now)
        else:
            self._show_move(game.running, session.send(act, spot, now))

    def _deal(self, start: Cell, then: Callable[[Layout], None]) -> None:
        dealing = Dealing(self.app, self.game.setup, start, then)
        if self._wait_for(dealing.job):
            self._unseen_deal = dealing

    def _wait_for(self, job: Job[Any]) -> bool:
        """Returns whether the layout is still to come. Until it does, the board takes no move."""
        if job.is_slow():
            self._laying, self._quiet_until = job, self.app.now + _QUIET_WAIT_SECONDS
        return job.pending

    def _land(self, layout: Layout | None) -> None:
        self._show_move(self.game.running, self.session.land(layout, self.app.now))

    def _stop_waiting(self) -> None:
        """The layout has come, or never will. Presses and releases were ignored meanwhile."""
        self._laying, self._unseen_deal, self._quiet_until = None, None, math.inf
        if self.session.waiting:
            self.session.stop_waiting(self.app.now)
        self.let_go()
        self.follow_settings()

    def _follow_wait(self, now: float) -> None:
        if self._laying and self._laying.pending:
            if now >= self._quiet_until:
                dealing, self._unseen_deal, self._quiet_until = self._unseen_deal, None, math.inf
                self.app.show(dealing) if dealing else self.refresh()
        elif self._laying or self.session.waiting:
            self._stop_waiting()
            self.refresh()

    def _show_move(self, was_running: bool, outcome: Outcome) -> None:
        game = self.game
        self.act_out(outcome)
        if not outcome:
            missed = game.counted.move is Move.OPEN and game.pointer.cell in game.board.grid
            if missed and game.required_start:
                self.app.tell("Begin at the marked cell: the rest follows from there.")
            return
        self._advisor.board_changed(outcome.undone or bool(outcome.rings or outcome.exploded))
        if game.over or game.running != was_running:
            self.app.clear_notice()
            self.let_go() if game.over else self.follow_settings()
            self._debrief = Debrief(self.app, game, self.refresh) if game.over else None
            self.refresh()

    def _lay(self, layout: Layout) -> None:
        self.session.lay(layout, self.app.now)
        self.stage.catch_up()
        self.stage.camera.bring_into_view(layout.start or layout.grid.centre)
        self.refresh()

    def obey(self, command: Command) -> None:
        match command:
            case Command.PAUSE:
                self.resume() if self.session.paused else self._pause()
            case Command.OPEN if self.session.paused and self.focus is None:
                self.resume()
            case Command.RETRY:
                self.app.games.retry()
            case Command.UNDO:
                self._undo()
            case Command.HINT | Command.ODDS:
                self._ask_for_help(command)
            case Command.COPY:
                self._copy()
            case _:
                super().obey(command)

    def _undo(self) -> None:
        if self.game.started_ms is None:
            self.app.games.take_back()
        elif self.game.can_undo and not self.session.paused:
            self.let_go()
            self.send(Act.UNDO, self.game.pointer)

    def _ask_for_help(self, command: Command) -> None:
        if self._laying or not self.playable:
            return
        if not self.game.board.opened:
            self.app.tell("Open a cell first: there is nothing to go on yet.")
            return
        self.session.note_help(self.app.now)
        self.app.clear_notice()
        if command is Command.ODDS:
            self._advisor.toggle_odds()
        else:
            self._advisor.ask_for_hint(self.attention())

    def _advised(self) -> None:
        advice = self._advisor.advice
        if advice and advice.outlines and not self.holding:
            self.stage.camera.bring_into_view(advice.outlines[-1][0])
        self.refresh()

    def _copy(self) -> None:
        board = self.game.board
        if self.session.paused:
            self.app.tell("A paused board stays hidden. Resume to copy it.")
            return
        layout = board.layout if self.game.over else None
        pygame.scrap.put_text(board_text.write(layout or board.view()))
        self.app.tell("Copied the board with its mines." if layout else "Copied the position.")

    def outlines(self) -> list[Outline]:
        if self._debrief:
            return self._debrief.outlines
        advice, start = self._advisor.advice, self.game.required_start
        return [(start, "accent")] if start else advice.outlines if advice else []

    def tick(self, now: float) -> float:
        if self._undealt_start:
            start, self._undealt_start = self._undealt_start, None
            self._deal(start, self._lay)
        self._follow_wait(now)
        stage = self.stage
        self._advisor.keep_odds_live(stage.camera)
        stage.tint(self._advisor.tints.sites, self._advisor.tints.looks)
        due = super().tick(now)
        camera = stage.camera
        mapped = None if camera.shows_all else (camera.origin, camera.shape, self.game.board.opened)
        in_dock = (mapped, self.game.assisted, status_of(self, self._advisor))
        if in_dock != self._in_dock:
            self._in_dock = in_dock
            self.refresh()
        return min(due, self._quiet_until)

    def _toggle_numbers(self) -> None:
        self.stage.shows_numbers = not self.stage.shows_numbers
        self.stage.catch_up()
        self.refresh()

    def _review(self) -> None:
        self.app.opener.watch(self.game.copy().record, at_end=True)

    def _share(self) -> None:
        from game.ui.scenes.share import SharePage

        self.app.show(SharePage(self.app, self.game.copy().record))

    def _show_records(self) -> None:
        from game.ui.scenes.history.page import HistoryPage

        self.app.show(HistoryPage(self.app, self.game.setup.recipe))

    def _closing_buttons(self) -> list[DockButton]:
        """Undo keeps its place, so that a hand on its way there finds it."""
        lost, stage = self.game.result == "lost", self.stage
        show_all = DockButton("Show all", self._toggle_numbers, lit=stage.shows_numbers)
        return [
            self.command_button(self.game.setup.recipe.rules.again, Command.NEW_GAME, True),
            DockButton("Review", self._review),
            self.command_button("Undo", Command.UNDO) if lost else DockButton("Share", self._share),
            self.command_button("Retry", Command.RETRY),
            show_all if lost else DockButton("Records", self._show_records),
        ]

    def _playing_buttons(self) -> list[DockButton]:
        paused = self.session.paused
        return [
            self.command_button("Hint", Command.HINT),
            self.command_button("Odds", Command.ODDS, self._advisor.shows_odds),
            self.command_button("Undo", Command.UNDO),
            self.command_button("Flags", Command.FLAG_MODE, self.flag_mode),
            self.command_button("Resume" if paused else "Pause", Command.PAUSE, paused),
        ]

    def build(self) -> list[Widget]:
        area = self.dock_area()
        buttons = self._closing_buttons() if self._debrief else self._playing_buttons()
        menu = DockButton("Menu", self.go_back, Command.BACK)
        widgets = dock.buttons(self.app, area, [*buttons, menu])
        return widgets + (self._debrief.widgets(area) if self._debrief else self._status(area))

    def _status(self, area: FRect) -> list[Widget]:
        widgets: list[Widget] = []
        if not (self.stage.camera.shows_all or self.session.paused):
            widgets.append(
                Minimap(cut_left(area, area.height), self.stage.camera, self.game.board.cells)
            )
        advice, game = self._advisor.advice, self.game
        if advice and not (self.session.paused or self.app.notice):
            return [*widgets, Label(area, advice.words, 14)]
        heading = game.setup.title + ", assisted" * game.assisted
        overdue = self._laying and self._quiet_until == math.inf
        words = "Weighing your guess. The clock has stopped." if overdue else ""
        return widgets + dock.words(
            self.app, area, heading, words or status_of(self, self._advisor)
        )

    def draw_behind(self, surface: pygame.Surface) -> None:
        super().draw_behind(surface)
        if self.session.paused:
            brush, view = self.app.brush, self.stage.camera.view
            surface.fill(brush.colours["panel"], view)
            brush.text(surface, "Paused", view, 40, "text", "centre")
            below = view.move(0, brush.px(42))
            if view.height > brush.px(110):
                words = f"Press {self.app.prompt(Command.PAUSE)} or Resume to go on."
                brush.text(surface, words, below, 14, "quiet_text", "centre")
