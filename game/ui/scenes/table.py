"""The screen on which a game is played."""

import math
from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.formats import board_text
from game.play.events import Act, Spot
from game.play.mouse import Hold
from game.play.session import Session
from game.play.wording import counted
from game.rules.grid import Cell
from game.rules.layout import Layout
from game.ui.advisor import Advisor, Tints
from game.ui.board.stage import Outline, Stage
from game.ui.board_input import BoardInput
from game.ui.commands import Command
from game.ui.scenes.dealing import Dealing
from game.ui.scenes.debrief import Debrief
from game.ui.scenes.staged import DockButton, StagedScene
from game.ui.widgets.base import Label, Position, Widget

if TYPE_CHECKING:
    from game.ui.app import App


class Table(StagedScene):
    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(app, session.game)
        self.session = session
        self._input = BoardInput(app.devices, self.send)
        self._face_held = False
        self._undealt_start = self.game.required_start if self.game.board.layout is None else None
        self._advisor = Advisor(self.game, app.jobs, self.refresh)
        self._tinted: tuple[Stage, Tints] | None = None
        self._debrief: Debrief | None = None

    @property
    def caption(self) -> str:
        state = "paused" if self.session.paused else "playing" if self.game.running else ""
        state = self.game.result if self.game.over else state
        return self.game.setup.recipe.title + (f", {state}" if state else "")

    def time_ms(self, now: float) -> int:
        return self.session.time_ms(now)

    def enter(self) -> None:
        self._follow_settings()
        super().enter()

    def _follow_settings(self) -> None:
        settings = self.app.settings
        self.session.keeps_trail = settings.pointer_trail
        self.session.use_controls(settings.question_marks, settings.left_chords, self.app.now)

    def leave(self) -> None:
        self.pause()

    def let_go(self) -> None:
        super().let_go()
        self._input.let_go()
        self.session.let_go(self.app.now)
        self._face_held = self.stage.face_pressed = False
        self.stage.picture.press([])

    def pause(self) -> None:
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

    def send(self, act: Act, spot: Spot) -> None:
        game = self.game
        if game.awaits_deal(act, spot.cell):
            Dealing(self.app, game.setup, spot.cell, partial(self._open_first, spot))
            return
        was_running = game.running
        outcome = self.session.send(act, spot, self.app.now)
        self.act_out(outcome)
        if outcome:
            if game.setup.recipe.density is not None:
                self.refresh()
            self._advisor.board_changed(outcome.undone or bool(outcome.rings or outcome.exploded))
        if game.running != was_running or (outcome and game.over):
            self.app.clear_notice()
            self._input.let_go() if game.over else self._follow_settings()
            self._debrief = Debrief(self.app, game, self.refresh) if game.over else None
            self.refresh()

    def _open_first(self, spot: Spot, layout: Layout) -> None:
        """A slow deal lets go of the button, and then only the key's act can open the cell."""
        self.session.lay(layout, self.app.now)
        self.send(Act.LEFT_UP if self.game.hold is Hold.LEFT else Act.KEY_OPEN, spot)

    def _lay(self, layout: Layout) -> None:
        self.session.lay(layout, self.app.now)
        self.stage.catch_up()
        self.refresh()

    def _ask_for_help(self, command: Command) -> None:
        if not self.game.running or self.session.paused:
            if self._playable:
                self.app.tell("Open a cell first: there is nothing to go on yet.")
            return
        if not self.game.assisted:
            self.send(Act.HELP, self.game.pointer)
        self.app.clear_notice()
        if command is Command.ODDS:
            self._advisor.toggle_odds()
        else:
            self._advisor.ask_for_hint(self._attention())

    def _attention(self) -> Cell:
        """Where the player is looking."""
        cell, camera = self._input.cursor or self.game.pointer.cell, self.stage.camera
        return cell if camera.visible().collidepoint(cell) else camera.middle()

    def _undo(self) -> None:
        if self.game.started_ms is None:
            self.app.games.take_back()
        elif self.game.can_undo and not self.session.paused:
            self.let_go()
            self.send(Act.UNDO, self.game.pointer)
            self.refresh()

    @property
    def _playable(self) -> bool:
        return not (self.game.over or self.session.paused)

    def point(self, position: Position) -> None:
        if not self._input.holding:
            super().point(position)
        stage = self.stage
        stage.face_pressed = self._face_held and stage.console.face.collidepoint(position)
        if self._playable:
            self.session.point(stage.camera.spot_at(position), self.app.now)
            stage.picture.press(self.game.sunken())

    def press(self, button: int, position: Position) -> bool:
        if self._input.holding:
            self._input.press(self.stage, button, position)
        elif self.stage.console.face.collidepoint(position):
            self._face_held = self.stage.face_pressed = button == pygame.BUTTON_LEFT
        elif not super().press(button, position) and self._playable:
            self._input.press(self.stage, button, position)
        return True

    def release(self, button: int, position: Position) -> None:
        self._input.release(self.stage, button, position)
        if self._face_held and button == pygame.BUTTON_LEFT:
            self._face_held = self.stage.face_pressed = False
            if self.stage.console.face.collidepoint(position):
                self.app.audio.play("menu")
                self.app.games.again()
        super().release(button, position)

    def obey(self, command: Command) -> None:
        if self._playable and self._input.obey(self.stage, command):
            self.move_focus(None)
            return
        match command:
            case Command.BACK:
                self.app.show_menu()
            case Command.PAUSE:
                self.resume() if self.session.paused else self.pause()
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
            case _ if not self._playable:
                super().obey(command)

    def _copy(self) -> None:
        board = self.game.board
        if self.session.paused:
            self.app.tell("A paused board stays hidden. Resume to copy it.")
            return
        layout = board.layout if self.game.over else None
        pygame.scrap.put_text(board_text.write(layout or board.view()))
        self.app.tell("Copied the board with its mines." if layout else "Copied the position.")

    def tick(self, now: float) -> float:
        if self._undealt_start:
            start, self._undealt_start = self._undealt_start, None
            Dealing(self.app, self.game.setup, start, self._lay)
        stage, advisor = self.stage, self._advisor
        stage.hidden = self.session.paused
        stage.outlines = self._outlines()
        advisor.keep_odds_live(stage.camera.middle())
        if not self._tinted or self._tinted[0] is not stage or self._tinted[1] is not advisor.tints:
            self._tinted = stage, advisor.tints
            stage.tint(advisor.tints.sites, advisor.tints.looks)
        super().tick(now)
        if self.game.running and not self.session.paused:
            return now + (1000 - self.time_ms(now) % 1000) / 1000
        return math.inf

    def _outlines(self) -> list[Outline]:
        if self._debrief:
            return self._debrief.outlines
        advice, cursor, start = self._advisor.advice, self._input.cursor, self.game.required_start
        return [
            *([(start, "good")] if start else ()),
            *(advice.outlines if advice else ()),
            *([(cursor, "text")] if cursor else ()),
        ]

    def _toggle_numbers(self) -> None:
        self.stage.shows_numbers = not self.stage.shows_numbers
        self.stage.catch_up()
        self.refresh()

    def _button(self, text: str, command: Command, lit: bool = False) -> DockButton:
        return text, partial(self.app.obey, command), command, lit

    def build(self) -> list[Widget]:
        area, menu = self.dock_area(), self._button("Menu", Command.BACK)
        if self._debrief:
            buttons = [
                self._button(
                    "Sail on" if self.game.setup.recipe.rules.chooses_board else "Play again",
                    Command.NEW_GAME,
                    True,
                ),
                self._button("Retry", Command.RETRY),
            ]
            buttons.append(
                (
                    "Review",
                    lambda: self.app.watch(self.game.copy().record, at_end=True),
                    None,
                    False,
                )
            )
            if self.game.result == "lost":
                buttons.append(self._button("Undo", Command.UNDO))
                buttons.append(("Show board", self._toggle_numbers, None, self.stage.shows_numbers))
            return self.dock_buttons(area, [*buttons, menu]) + self._debrief.widgets(area)
        paused = self.session.paused
        pause = self._button("Resume" if paused else "Pause", Command.PAUSE, paused)
        buttons = [
            self._button("Hint", Command.HINT),
            self._button("Odds", Command.ODDS, self._advisor.shows_odds),
            self._button("Undo", Command.UNDO),
            self._button("New", Command.NEW_GAME),
            pause,
            menu,
        ]
        widgets, advice = self.dock_buttons(area, buttons), self._advisor.advice
        if advice and not paused and not self.app.notice:
            return [*widgets, Label(area, advice.words, 14)]
        setup = self.game.setup
        heading = "Daily board" if setup.origin == "daily" else setup.recipe.title
        return widgets + self.dock_words(
            area, heading + ", assisted" * self.game.assisted, self._advice()
        )

    def _advice(self) -> str:
        if self.session.paused:
            return "The clock is stopped."
        if self._advisor.shows_odds:
            exact = (
                "Exact chances" if self._advisor.tints.exact else "These are estimates: the chances"
            )
            return f"{exact} of a mine, in percent."
        game, board = self.game, self.game.board
        if game.required_start and board.layout is None:
            return "No board was dealt. Start a new game."
        if game.required_start:
            return f"Begin at the marked cell. {game.setup.recipe.rules.advice}"
        if game.setup.recipe.density is not None:
            mines, flags = counted(board.mines, "mine"), counted(board.flags, "flag")
            return f"This draw has {mines}; {flags} placed."
        if game.running:
            return game.setup.recipe.rules.advice
        layout = self.game.board.layout
        if layout is None:
            return "Click any cell to begin. The first is always safe."
        return "The marked cell is safe." if layout.start else "The mines are already laid."

    def draw_behind(self, surface: pygame.Surface) -> None:
        super().draw_behind(surface)
        if self.session.paused:
            brush = self.app.brush
            view = self.stage.camera.view
            brush.plate(surface, view, brush.colours["panel"], None, 2)
            brush.text(surface, "Paused", view, 40, "text", "centre")
