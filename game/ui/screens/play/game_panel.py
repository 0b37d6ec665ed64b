"""The panel under a game that counts: its status, its help and, at the end, its result."""

import math
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game import wording
from game.activities.catalogue import activity_of
from game.language import _
from game.play.events import Act
from game.play.mouse import Move
from game.rules.board import Outcome
from game.ui.board.outline import Outline
from game.ui.commands import Command
from game.ui.platform import clipboard
from game.ui.screens.play import panel_parts
from game.ui.screens.play.assists import Assists
from game.ui.screens.play.hands import Hands
from game.ui.screens.play.logbook import Logbook
from game.ui.screens.play.panel_parts import PanelButton
from game.ui.screens.play.parts import Panel
from game.ui.screens.play.status import status_of
from game.ui.screens.screen import Context
from game.ui.services.files import Files
from game.ui.services.games import Games
from game.ui.services.jobs import Jobs
from game.ui.widgets.areas import cut_left
from game.ui.widgets.base import Widget
from game.ui.widgets.labels import Label

if TYPE_CHECKING:
    from game.ui.screens.play.result import Result

_TALL_DOCK = 328


class GamePanel(Panel):
    starts_readable = may_have_wings = True

    def __init__(
        self, ui: Context, hands: Hands, games: Games, files: Files, jobs: Jobs, logbook: Logbook
    ) -> None:
        super().__init__(ui)
        self._hands, self._games, self._files, self._jobs = hands, games, files, jobs
        self._session, self._game, self._activity = (
            hands.session,
            hands.game,
            activity_of(hands.game),
        )
        self._assists = Assists(self._game, jobs, self._advised)
        self._logbook = logbook
        self._log_is_read = False
        self._result: Result | None = None
        self._was_running, self._paused_to_leave = self._game.running, False
        self._showing: object = None

    @property
    def caption(self) -> str:
        game, title = self._game, self._game.setup.title
        if game.over:
            return panel_parts.with_result(title, game.result)
        if self._session.paused:
            return _("{title}, paused", title=title)
        return _("{title}, playing", title=title) if game.running else title

    @property
    def animating(self) -> bool:
        return bool(self._result and self._result.moving)

    @property
    def dock(self) -> pygame.Rect:
        """In a wing it grows for a result or a hint, and its buttons stay where they are."""
        console = self.view.stage.console
        if console.wings and (self._result or self._assists.advice):
            return console.foot_of(console.wings[1], _TALL_DOCK)
        return console.dock

    @property
    def _log_panel(self) -> pygame.Rect | None:
        console = self.view.stage.console
        return console.wings and console.dock.move_to(left=console.wings[0].left)

    def start(self) -> None:
        self._logbook.turn_to(self._game.setup.recipe)

    def enter(self) -> None:
        if self._log_panel and not self._log_is_read:
            self.ui.display.later(self._read_log)

    def _read_log(self) -> None:
        if self._games.session is self._session:
            self._log_is_read = True
            self._logbook.read(self._game, self._logged)

    def come_back(self) -> None:
        """A game that was paused before it was covered stays so."""
        if self._paused_to_leave:
            self._set_paused(False)
        self._log_is_read = False  # The history may have been erased or added to.
        self.enter()

    def close(self) -> None:
        if self._result:
            self._result.close()

    def blend(self) -> None:
        if self._result:
            self._result.advance()

    def _logged(self) -> None:
        if self._games.session is self._session and (panel := self._log_panel):
            self.screen.refresh()
            self.ui.display.damage(panel)

    def leave(self) -> None:
        self._paused_to_leave = not self._session.paused
        self._set_paused(True)

    def _set_paused(self, paused: bool) -> None:
        self.screen.let_go()
        (self._session.pause if paused else self._session.resume)(self.ui.display.now)
        self.screen.focus = None
        self.screen.refresh()
        self.ui.display.damage()

    def on_face(self) -> None:
        self._games.again()

    def after(self, outcome: Outcome) -> None:
        game = self._game
        if not outcome:
            missed = game.counted.move is Move.OPEN and game.pointer.cell in game.board.grid
            if missed and game.required_start:
                self.ui.notices.tell(_("Begin at the marked cell: the rest follows from there."))
            return
        self._assists.board_changed(outcome.undone or bool(outcome.rings or outcome.exploded))
        if game.over or game.running != self._was_running:
            if self._result:
                self._result.close()
                self.ui.display.damage()
            self._was_running, self._result = game.running, None
            self.ui.notices.clear()
            if game.over:
                self.screen.let_go()
                self.screen.focus = 0 if self.ui.devices.has_no_pointer else self.screen.focus
                from game.ui.screens.play.result import Result

                self._result = Result(self, game)
                self._result.work_out(self._games, self._jobs)
                self._log_is_read = False
            self.screen.enter()

    def obey(self, command: Command) -> bool:
        paused = self._session.paused
        match command:
            case Command.PAUSE:
                self._set_paused(not paused)
            case Command.OPEN if paused and self.screen.focus is None:
                self._set_paused(False)
            case Command.BACK:
                self.ui.go.menu()
            case Command.NEW_GAME:
                self._games.again()
            case Command.RETRY:
                self._games.retry()
            case Command.UNDO:
                self._undo()
            case Command.HINT | Command.ODDS:
                self._ask_for_help(command)
            case Command.COPY:
                self._copy()
            case _:
                return False
        return True

    def _undo(self) -> None:
        if self._game.started_ms is None:
            self._games.take_back()
        elif self._game.can_undo and self._activity.allows_help and not self._session.paused:
            self.screen.let_go()
            self._hands.moves.send(Act.UNDO, self._game.pointer)

    def _ask_for_help(self, command: Command) -> None:
        if self._hands.moves.laying or not (self._hands.playable and self._activity.allows_help):
            return
        if not self._game.board.opened:
            self.ui.notices.tell(_("Open a cell first: there is nothing to go on yet."))
            return
        self._game.note_help()
        self.ui.notices.clear()
        if command is Command.ODDS:
            self._assists.toggle_odds()
        else:
            self._assists.ask_for_hint(self._hands.attention())

    def _advised(self) -> None:
        advice = self._assists.advice
        if advice and advice.outlines and not self._hands.holding:
            self.view.stage.camera.bring_into_view(advice.outlines[-1][0])
        self.screen.refresh()

    def _copy(self) -> None:
        board, tell = self._game.board, self.ui.notices.tell
        if self._session.paused:
            tell(_("A paused board stays hidden. Resume to copy it."))
            return
        from game.formats import board_text

        layout = board.layout if self._game.over else None
        clipboard.copy(board_text.write(layout or board.view()))
        tell(_("Copied the board with its mines.") if layout else _("Copied the position."))

    def outlines(self) -> list[Outline]:
        if self._result:
            return self._result.outlines
        advice, start = self._assists.advice, self._game.required_start
        return [(start, "accent")] if start else advice.outlines if advice else []

    def tick(self, now: float) -> float:
        stage, camera, game = self.view.stage, self.view.stage.camera, self._game
        self._assists.keep_odds_live(camera)
        stage.tint(self._assists.tints.sites, self._assists.tints.looks)
        mapped = None if camera.shows_all else (camera.origin, camera.shape, game.board.opened)
        showing = (mapped, game.assisted, status_of(self._hands, self._assists))
        if showing != self._showing:
            self._showing = showing
            self.screen.refresh()
        return math.inf

    def _toggle_numbers(self) -> None:
        stage = self.view.stage
        stage.shows_numbers = not stage.shows_numbers
        stage.catch_up()
        self.screen.refresh()

    def _button(self, text: str, command: Command, lit: bool = False) -> PanelButton:
        return PanelButton(text, partial(self.screen.obey, command), command, lit)

    def _closing_buttons(self) -> list[PanelButton]:
        """Undo keeps its place, so that a hand on its way there finds it."""
        game, go, lost = self._game, self.ui.go, self._game.result == "lost"
        share = PanelButton(_("Share"), lambda: go.share(game.copy().record))
        show_all = PanelButton(
            _("Show all"), self._toggle_numbers, None, self.view.stage.shows_numbers
        )
        can_undo = game.can_undo and self._activity.allows_help
        return [
            self._button(_(self._activity.again), Command.NEW_GAME, True),
            PanelButton(_("Review"), lambda: self._files.watch(game.copy().record, at_end=True)),
            self._button(_("Undo"), Command.UNDO) if can_undo else share,
            self._button(_("Retry"), Command.RETRY),
            show_all if lost else PanelButton(_("Records"), partial(go.history, game.setup.recipe)),
        ]

    def _playing_buttons(self) -> list[PanelButton]:
        paused = self._session.paused
        helps = [
            self._button(_("Hint"), Command.HINT),
            self._button(_("Odds"), Command.ODDS, self._assists.shows_odds),
            self._button(_("Undo"), Command.UNDO),
        ]
        return [
            *(helps if self._activity.allows_help else []),
            self._button(_("Flags"), Command.FLAG_MODE, self._hands.flag_mode),
            self._button(_("Resume") if paused else _("Pause"), Command.PAUSE, paused),
        ]

    def build(self, area: FRect) -> list[Widget]:
        buttons = self._closing_buttons() if self._result else self._playing_buttons()
        menu = PanelButton(_("Menu"), self.ui.go.menu, Command.BACK)
        widgets = panel_parts.buttons(self.ui, area, [*buttons, menu])
        widgets += self._result.widgets(area) if self._result else self._status(area)
        if panel := self._log_panel:
            widgets += self._logbook.widgets(self.ui.painter.to_units(panel).inflate(-24, -20))
        return widgets

    def _status(self, area: FRect) -> list[Widget]:
        game, camera, paused = self._game, self.view.stage.camera, self._session.paused
        widgets: list[Widget] = []
        if not (camera.shows_all or paused):
            side = min(area.height, 68)
            from game.ui.widgets.minimap import Minimap

            widgets.append(Minimap(cut_left(area, side), camera, game.board.cells))
        if (advice := self._assists.advice) and not (paused or self.ui.notices.current):
            return [*widgets, Label(area, advice.words, 14)]
        title, status = game.setup.title, status_of(self._hands, self._assists)
        heading = _("{title}, assisted", title=title) if game.assisted else title
        if (interior := self._assists.tints.interior) is not None and not paused:
            heading = _("Other covered cells: {percent}", percent=wording.percent(interior))
        return widgets + panel_parts.words(self.ui, area, heading, status)

    def draw_over_board(self, surface: pygame.Surface) -> None:
        painter, view = self.ui.painter, self.view.stage.camera.view
        if self._result:
            self._result.draw(surface)
        if panel := self._log_panel:
            painter.panel(surface, panel)
        if self._session.paused and view.colliderect(surface.get_clip()):
            from game.ui.screens.play.hatch import draw_hatch

            draw_hatch(surface, painter, view, self.ui.prompt(Command.PAUSE))
