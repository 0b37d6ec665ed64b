"""The player as a source of moves: presses, keys and the gamepad become acts of the game."""

import math

import pygame

from game.play.events import Act, Spot
from game.play.game import Game
from game.play.mouse import Hold
from game.play.session import Session
from game.rules.board import Outcome
from game.rules.grid import Cell
from game.rules.layout import Layout
from game.ui.board.outline import Outline
from game.ui.commands import DIRECTIONS, Command
from game.ui.platform.devices import DOUBLE_CLICK_SECONDS, Position
from game.ui.screens.play.moves import Moves
from game.ui.screens.play.parts import Source
from game.ui.screens.screen import Context
from game.ui.services.jobs import Jobs
from game.ui.services.preferences import Preferences

LONG_PRESS_SECONDS = 0.4
_ACTS = {
    pygame.BUTTON_LEFT: (Act.LEFT_DOWN, Act.LEFT_UP),
    pygame.BUTTON_MIDDLE: (Act.MIDDLE_DOWN, Act.MIDDLE_UP),
    pygame.BUTTON_RIGHT: (Act.RIGHT_DOWN, Act.RIGHT_UP),
}
_SWAPPED = {pygame.BUTTON_LEFT: pygame.BUTTON_RIGHT, pygame.BUTTON_RIGHT: pygame.BUTTON_LEFT}


class Hands(Source):
    def __init__(self, ui: Context, preferences: Preferences, jobs: Jobs, session: Session) -> None:
        super().__init__(ui)
        self.preferences, self.session = preferences, session
        self.moves = Moves(ui, jobs, session, self._moved)
        self.flag_mode = False
        self.cursor: Cell | None = None
        """The keys act here. It shows from the first key until the mouse is next used."""
        self._undealt_start = self.game.required_start if self.game.board.layout is None else None
        self._releases: dict[int, Act] = {}
        self._face_held = self._on_panel = False
        self._legible_from = -math.inf
        self._long_press: tuple[Cell, float] | None = None

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def playable(self) -> bool:
        return not (self.game.over or self.session.paused)

    @property
    def holding(self) -> bool:
        return bool(self._releases)

    def time_ms(self, now: float) -> int:
        return self.session.time_ms(now)

    def outlines(self) -> list[Outline]:
        return [(self.cursor, "cursor")] if self.cursor and self.playable else []

    def _moved(self, outcome: Outcome) -> None:
        self.view.act_out(outcome)
        self.panel.after(outcome)

    def _lay(self, layout: Layout) -> None:
        self.session.lay(layout, self.ui.display.now)
        self.view.stage.catch_up()
        self.view.stage.camera.bring_into_view(layout.start or layout.grid.centre)
        self.screen.refresh()

    def start(self) -> None:
        """A player who came by keys or gamepad finds the cursor ready."""
        if self.ui.devices.has_no_pointer:
            self.cursor = self.game.required_start or self.attention()

    def enter(self) -> None:
        """Follow the player's settings."""
        settings = self.preferences.now
        self.session.keeps_trail = settings.pointer_trail
        self.session.use_controls(
            settings.question_marks, settings.left_chords, self.ui.display.now
        )

    def leave(self) -> None:
        self.moves.cancel_deal()
        self.moves.stop_waiting()

    def close(self) -> None:
        if self.moves.stop_waiting(even_if_pending=True):
            self.let_go()

    def let_go(self) -> None:
        self._releases.clear()
        self.session.let_go(self.ui.display.now)
        self._face_held = self.view.stage.face_pressed = False
        self._long_press = None
        self.view.stage.picture.press([])

    def point(self, position: Position) -> None:
        stage = self.view.stage
        stage.face_pressed = self._face_held and stage.console.face.collidepoint(position)
        if self.playable:
            self.session.point(stage.camera.spot_at(position), self.ui.display.now)
            stage.picture.press(self.game.sunken())

    def press(self, button: int, position: Position) -> None:
        stage = self.view.stage
        spot = stage.camera.spot_at(position)
        if not self.holding and stage.console.face.collidepoint(position):
            self._face_held = stage.face_pressed = button == pygame.BUTTON_LEFT
            return
        # A stray click on the sea before the game has begun should not count against it.
        counts = self.holding or self.game.running or spot.cell in stage.camera.grid
        if self.playable and not self._zoom_in_to_read(spot.cell, position) and counts:
            self._press_board(button, spot)

    def _zoom_in_to_read(self, cell: Cell, position: Position) -> bool:
        """With no number legible a move would be blind, as would the rest of a double click."""
        stage, camera, now = self.view.stage, self.view.stage.camera, self.ui.display.now
        blind = self.game.running and not camera.shape.has_sprites
        if blind and cell in camera.grid and not self.holding:
            camera.zoom(stage.console.readable_width / camera.cell_width, position)
            self._legible_from = now + DOUBLE_CLICK_SECONDS
        return now < self._legible_from

    def allows_wheel(self) -> bool:
        """A slip of the wheel during a middle click must not crop a board in play."""
        camera, console = self.view.stage.camera, self.view.stage.console
        at_ease = camera.shows_all and console.cell_width == console.readable_width
        return self.ui.devices.ctrl_held or not (self.game.running and at_ease)

    def _press_board(self, button: int, spot: Spot) -> None:
        settings, devices = self.preferences.now, self.ui.devices
        swapped = settings.swap_buttons and devices.in_use != "touch"
        down, self._releases[button] = _ACTS[_SWAPPED.get(button, button) if swapped else button]
        self.cursor, self._on_panel, self._long_press = None, False, None
        if down is Act.LEFT_DOWN and (self.flag_mode or devices.modifiers & pygame.KMOD_SHIFT):
            down = Act.SHIFT_LEFT_DOWN
        elif down is Act.LEFT_DOWN and settings.long_press in ("always", devices.in_use):
            self._long_press = (spot.cell, self.ui.display.now + LONG_PRESS_SECONDS)
        self.view.stage.reveal_around(spot.cell)
        self.moves.send(down, spot)

    def release(self, button: int, position: Position) -> None:
        stage, self._long_press = self.view.stage, None
        if (up := self._releases.pop(button, None)) is not None:
            self.moves.send(up, stage.camera.spot_at(position))
        if self._face_held and button == pygame.BUTTON_LEFT:
            self._face_held = stage.face_pressed = False
            if stage.console.face.collidepoint(position):
                self.ui.audio.play("menu")
                self.panel.on_face()

    def _flag_if_held_long(self, now: float) -> float:
        if self._long_press is None:
            return math.inf
        cell, due = self._long_press
        if now < due:
            return due
        self._long_press, game = None, self.game
        if game.hold is Hold.LEFT and game.pointer.cell == cell and not game.board.is_open(cell):
            self.screen.let_go()
            self.moves.send(Act.KEY_FLAG, game.pointer)
        return math.inf

    def obey(self, command: Command) -> bool:
        screen, travels = self.screen, command in (*DIRECTIONS, Command.NEXT, Command.PREVIOUS)
        on_panel, self._on_panel = self._on_panel and screen.focus is not None, False
        if command is Command.FLAG_MODE:
            self.flag_mode = not self.flag_mode
            screen.refresh()
        elif (
            self.playable and not on_panel and command in (*DIRECTIONS, Command.OPEN, Command.FLAG)
        ):
            screen.move_focus(None)
            self._use_cursor(command)
        elif on_panel and not (self.playable and travels):
            if command is Command.OPEN:
                screen.press_focused()
            screen.move_focus(None)
            return command in (Command.OPEN, Command.BACK)
        else:
            self._on_panel = self.playable and travels
            return False
        return True

    def _use_cursor(self, command: Command) -> None:
        camera = self.view.stage.camera
        if self.cursor is None or not camera.visible().collidepoint(self.cursor):
            # The first key only shows the cursor, so that nothing is opened blind.
            self.cursor = self.game.required_start or self.attention()
        elif command in DIRECTIONS:
            dx, dy = DIRECTIONS[command]
            moved = Cell(self.cursor.x + dx, self.cursor.y + dy)
            self.cursor = moved if moved in camera.grid else self.cursor
        elif not self._zoom_in_to_read(self.cursor, camera.rect_of(self.cursor).center):
            self.view.stage.reveal_around(self.cursor)
            act = Act.KEY_OPEN if command is Command.OPEN else Act.KEY_FLAG
            self.moves.send(act, Spot.middle_of(self.cursor))
        camera.bring_into_view(self.cursor)

    def attention(self) -> Cell:
        cell, camera = self.cursor or self.game.pointer.cell, self.view.stage.camera
        return cell if camera.visible().collidepoint(cell) else camera.middle()

    def tick(self, now: float) -> float:
        if start := self._undealt_start:
            self._undealt_start = None
            self.moves.deal(start, self._lay)
        if self.moves.stop_waiting():
            # Presses and releases were ignored meanwhile.
            self.screen.let_go()
            self.screen.enter()
        if self.session.ms_left(now) <= 0:
            self.moves.send(Act.TIME_UP, self.game.pointer)
        due = self._flag_if_held_long(now)
        self.view.stage.hidden = self.session.paused
        if self.game.running and not self.session.paused:
            ms = min(1000 - self.time_ms(now) % 1000, max(1, self.session.ms_left(now)))
            return min(due, now + ms / 1000)
        return due
