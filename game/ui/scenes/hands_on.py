"""A screen whose board takes input: presses, keys and the gamepad become acts of the game."""

import math
from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.play.events import Act, Spot
from game.play.mouse import Hold
from game.play.session import Session
from game.rules.grid import Cell
from game.ui.board.outline import Outline
from game.ui.commands import DIRECTIONS, Command
from game.ui.scenes.dock import DockButton
from game.ui.scenes.staged import StagedScene
from game.ui.widgets.base import Position

if TYPE_CHECKING:
    from game.ui.app import App

LONG_PRESS_SECONDS = 0.4
_DOUBLE_CLICK_SECONDS = 0.4
_ACTS = {
    pygame.BUTTON_LEFT: (Act.LEFT_DOWN, Act.LEFT_UP),
    pygame.BUTTON_MIDDLE: (Act.MIDDLE_DOWN, Act.MIDDLE_UP),
    pygame.BUTTON_RIGHT: (Act.RIGHT_DOWN, Act.RIGHT_UP),
}
_SWAPPED = {pygame.BUTTON_LEFT: pygame.BUTTON_RIGHT, pygame.BUTTON_RIGHT: pygame.BUTTON_LEFT}


class HandsOn(StagedScene):
    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(app, session.game)
        self.session = session
        self.flag_mode = False
        self.cursor: Cell | None = None
        """Where the keys act. It shows from the first key until the mouse is next used."""
        self._releases: dict[int, Act] = {}
        self._face_held = False
        self._on_dock = False
        self._legible_from = -math.inf
        self._long_press: tuple[Cell, float] | None = None

    def send(self, act: Act, spot: Spot) -> None:
        raise NotImplementedError

    def on_face(self) -> None:
        raise NotImplementedError

    def outlines(self) -> list[Outline]:
        raise NotImplementedError

    def time_ms(self, now: float) -> int:
        return self.session.time_ms(now)

    @property
    def playable(self) -> bool:
        return not (self.game.over or self.session.paused)

    @property
    def holding(self) -> bool:
        return bool(self._releases)

    def command_button(self, text: str, command: Command, lit: bool = False) -> DockButton:
        return DockButton(text, partial(self.app.obey, command), command, lit)

    def enter(self) -> None:
        self.follow_settings()
        super().enter()

    def follow_settings(self) -> None:
        settings = self.app.settings
        self.session.keeps_trail = settings.pointer_trail
        self.session.use_controls(settings.question_marks, settings.left_chords, self.app.now)

    def let_go(self) -> None:
        super().let_go()
        self._releases.clear()
        self.session.let_go(self.app.now)
        self._face_held = self.stage.face_pressed = False
        self._long_press = None
        self.stage.picture.press([])

    def point(self, position: Position) -> None:
        if not self.holding:
            super().point(position)
        stage = self.stage
        stage.face_pressed = self._face_held and stage.console.face.collidepoint(position)
        if self.playable:
            self.session.point(stage.camera.spot_at(position), self.app.now)
            stage.picture.press(self.game.sunken())

    def press(self, button: int, position: Position) -> bool:
        stage = self.stage
        if not self.holding:
            if super().press(button, position):
                return True
            if stage.console.face.collidepoint(position):
                self._face_held = stage.face_pressed = button == pygame.BUTTON_LEFT
                return True
        spot = stage.camera.spot_at(position)
        if self._zoom_in_to_read(spot.cell, position):
            return True
        # A stray click on the sea before the game has begun should not count against it.
        if self.playable and (self.holding or self.game.running or spot.cell in stage.camera.grid):
            self._press_board(button, spot)
        return True

    def _zoom_in_to_read(self, cell: Cell, position: Position) -> bool:
        """With no number legible, a move could only be a blind one, as is the rest of a double
        click that zoomed in."""
        camera = self.stage.camera
        blind = self.game.running and self.playable and not camera.shape.has_sprites
        if blind and cell in camera.grid and not self.holding:
            camera.zoom(self.stage.console.readable_width / camera.cell_width, position)
            self._legible_from = self.app.now + _DOUBLE_CLICK_SECONDS
        return self.app.now < self._legible_from

    def scroll(self, lines: float, position: Position) -> None:
        """A slip of the wheel during a middle click must not crop a board in play."""
        console = self.stage.console
        at_ease = self.stage.camera.shows_all and console.cell_width == console.readable_width
        if self.app.devices.ctrl_held or not (self.game.running and at_ease):
            super().scroll(lines, position)

    def _press_board(self, button: int, spot: Spot) -> None:
        settings, devices = self.app.settings, self.app.devices
        swapped = settings.swap_buttons and devices.in_use != "touch"
        down, self._releases[button] = _ACTS[_SWAPPED.get(button, button) if swapped else button]
        self.cursor, self._on_dock, self._long_press = None, False, None
        if down is Act.LEFT_DOWN and (self.flag_mode or devices.modifiers & pygame.KMOD_SHIFT):
            down = Act.SHIFT_LEFT_DOWN
        elif down is Act.LEFT_DOWN and settings.long_press in ("always", devices.in_use):
            self._long_press = (spot.cell, self.app.now + LONG_PRESS_SECONDS)
        self.stage.reveal_around(spot.cell)
        self.send(down, spot)

    def release(self, button: int, position: Position) -> None:
        self._long_press = None
        if (up := self._releases.pop(button, None)) is not None:
            self.send(up, self.stage.camera.spot_at(position))
        if self._face_held and button == pygame.BUTTON_LEFT:
            self._face_held = self.stage.face_pressed = False
            if self.stage.console.face.collidepoint(position):
                self.app.audio.play("menu")
                self.on_face()
        super().release(button, position)

    def _flag_if_held_long(self, now: float) -> float:
        if self._long_press is None:
            return math.inf
        cell, due = self._long_press
        if now < due:
            return due
        self._long_press, game = None, self.game
        if game.hold is Hold.LEFT and game.pointer.cell == cell and not game.board.is_open(cell):
            self.let_go()
            self.send(Act.KEY_FLAG, game.pointer)
        return math.inf

    def obey(self, command: Command) -> None:
        on_dock, self._on_dock = self._on_dock and self.focus is not None, False
        if command is Command.FLAG_MODE:
            self.flag_mode = not self.flag_mode
            self.refresh()
        elif self.playable and not on_dock and command in (*DIRECTIONS, Command.OPEN, Command.FLAG):
            self.move_focus(None)
            self._use_cursor(command)
        elif on_dock and command is Command.BACK:
            self.move_focus(None)
        elif command is Command.BACK:
            self.go_back()
        else:
            self._on_dock = self.playable and command in (
                *DIRECTIONS,
                Command.NEXT,
                Command.PREVIOUS,
            )
            super().obey(command)
            if on_dock and not self._on_dock:
                self.move_focus(None)

    def go_back(self) -> None:
        self.app.back()

    def _use_cursor(self, command: Command) -> None:
        camera = self.stage.camera
        if self.cursor is None or not camera.visible().collidepoint(self.cursor):
            # The first key only shows the cursor, so that nothing is opened blind.
            self.cursor = self.game.required_start or self.attention()
        elif command in DIRECTIONS:
            dx, dy = DIRECTIONS[command]
            moved = Cell(self.cursor.x + dx, self.cursor.y + dy)
            self.cursor = moved if moved in camera.grid else self.cursor
        elif not self._zoom_in_to_read(self.cursor, camera.rect_of(self.cursor).center):
            self.stage.reveal_around(self.cursor)
            act = Act.KEY_OPEN if command is Command.OPEN else Act.KEY_FLAG
            self.send(act, Spot.middle_of(self.cursor))
        camera.bring_into_view(self.cursor)

    def attention(self) -> Cell:
        cell, camera = self.cursor or self.game.pointer.cell, self.stage.camera
        return cell if camera.visible().collidepoint(cell) else camera.middle()

    def tick(self, now: float) -> float:
        due = self._flag_if_held_long(now)
        self.stage.hidden = self.session.paused
        cursor = [(self.cursor, "cursor")] if self.cursor and self.playable else []
        self.stage.outlines = self.outlines() + cursor
        super().tick(now)
        if self.game.running and not self.session.paused:
            return min(due, now + (1000 - self.time_ms(now) % 1000) / 1000)
        return due
