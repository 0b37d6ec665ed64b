"""A screen that shows a game on the console, with a dock of words and buttons under it."""

import math
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.play.game import Game
from game.rules.board import Outcome
from game.rules.grid import Cell
from game.ui.board.camera import ZOOM_STEP
from game.ui.board.console import DOCK_HEIGHT, console_for
from game.ui.board.stage import Stage
from game.ui.commands import PANS, Command
from game.ui.platform.audio import sound_of
from game.ui.scenes.scene import Scene
from game.ui.widgets.base import Position

if TYPE_CHECKING:
    from game.ui.app import App


class StagedScene(Scene):
    dock_height = DOCK_HEIGHT
    starts_readable = False
    """Whether a big board starts zoomed in, or whole."""

    def __init__(self, app: "App", game: Game) -> None:
        super().__init__(app)
        self.focus = None
        self.game = game
        self._stage: Stage | None = None
        self._panning: tuple[int, Position] | None = None

    def time_ms(self, now: float) -> int:
        raise NotImplementedError

    def widest_cell(self) -> int | None:
        return self.app.settings.cell_size

    @property
    def stage(self) -> Stage:
        stage = self._stage
        if stage is None or stage.painter is not self.app.painter:
            before, app = stage, self.app
            console = console_for(
                app.painter, self.game.board.grid, self.dock_height, self.widest_cell()
            )
            whole_board = not self.starts_readable
            stage = self._stage = Stage(
                self.game, app.painter, console, app.settings.motion, whole_board
            )
            if before:
                stage.take_over_from(before)
        return stage

    def act_out(self, outcome: Outcome) -> None:
        self.stage.show(outcome)
        if sound := sound_of(outcome, self.game):
            self.app.audio.play(sound)

    @property
    def animating(self) -> bool:
        return self.stage.moving

    def step(self) -> None:
        self.stage.effects.step()

    def blend(self, fraction: float) -> None:
        self.stage.blend(fraction)

    def tick(self, now: float) -> float:
        for rect in self.stage.prepare(self.time_ms(now)):
            self.app.damage(rect)
        return math.inf

    def repaint(self) -> None:
        self.app.damage(self.stage.console.dock)

    @property
    def holding(self) -> bool:
        """The camera stays put while a button is down on the board, or its cell would change."""
        return False

    def attention(self) -> Cell:
        """Where the player is looking."""
        return self.stage.camera.middle()

    def let_go(self) -> None:
        self._panning = None
        super().let_go()

    def point(self, position: Position) -> None:
        if self._panning:
            button, (x, y) = self._panning
            self.stage.camera.pan(position[0] - x, position[1] - y)
            self._panning = (button, position)
            return
        if self.control_at(position) is None and self._held is None:
            self.move_focus(None)
        super().point(position)

    def press(self, button: int, position: Position) -> bool:
        with_ctrl = self.app.devices.ctrl_held
        if not self._panning and with_ctrl and self.stage.camera.view.collidepoint(position):
            self._panning = (button, position)
        return self._panning is not None or super().press(button, position)

    def release(self, button: int, position: Position) -> None:
        if self._panning and self._panning[0] == button:
            self._panning = None
        super().release(button, position)

    def scroll(self, lines: float, position: Position) -> None:
        if not self.stage.camera.view.collidepoint(position):
            super().scroll(lines, position)
        elif not self.holding:
            self.stage.camera.zoom(ZOOM_STEP ** -min(max(lines, -8), 8), position)

    def pinch(self, factor: float, position: Position) -> None:
        self.let_go()  # The first finger was taken for a press.
        self.stage.camera.zoom(factor, position)

    def obey(self, command: Command) -> None:
        camera = self.stage.camera
        if command not in (*PANS, Command.ZOOM_IN, Command.ZOOM_OUT, Command.FIT):
            super().obey(command)
        elif self.holding:
            return
        elif command in PANS:
            camera.pan(*(-way * camera.view.height / 8 for way in PANS[command]))
        elif command is Command.FIT:
            camera.fit()
        else:
            factor = ZOOM_STEP if command is Command.ZOOM_IN else 1 / ZOOM_STEP
            camera.zoom(factor, camera.rect_of(self.attention()).center)

    def dock_area(self) -> FRect:
        return self.app.painter.to_units(self.stage.console.dock).inflate(-24, -16)

    def draw_behind(self, surface: pygame.Surface) -> None:
        self.stage.draw(surface)
        self.app.painter.panel(surface, self.stage.console.dock)

    def draw_notice(self, surface: pygame.Surface) -> None:
        """Notices go in the dock, where they cover nothing."""
