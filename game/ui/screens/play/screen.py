"""The screen on which a single board is played or watched."""

import math
from collections.abc import Iterator

import pygame
from pygame import Vector2

from game.activities.catalogue import activity_of
from game.ui.board.camera import ZOOM_STEP
from game.ui.board.stage import Stage
from game.ui.commands import Command
from game.ui.platform.devices import Position
from game.ui.screens.play.board_screen import BoardScreen, Panel
from game.ui.screens.play.board_view import CAMERA_COMMANDS, BoardView
from game.ui.services.preferences import Preferences
from game.ui.widgets.base import Widget


class PlayScreen(BoardScreen):
    def __init__(self, preferences: Preferences, panel: Panel) -> None:
        game = panel.source.game
        super().__init__(panel, BoardView(panel.ui, preferences, game, panel.shape, panel.room))
        self._preferences = preferences
        self._counters = activity_of(game).counters
        self._panning: tuple[int, Position] | None = None
        self._drawn_dock: pygame.Rect | None = None

    @property
    def stage(self) -> Stage:
        return self.view.stage

    @property
    def music(self) -> str:
        return "sailing" if self._preferences.now.music_in_games else ""

    @property
    def animating(self) -> bool:
        moving = self.stage.moving or self.view.flares.moving
        return moving or self.source.animating or self.panel.animating

    def groundwork(self) -> Iterator[object]:
        yield None
        yield self.stage.console.still
        self.ui.display.later(self._warm_up)

    def _warm_up(self) -> None:
        if self.is_on_top and self.panel.shape.starts_readable and self.stage.warm_up():
            self.ui.display.later(self._warm_up)

    def animate(self, fraction: float) -> None:
        self.source.animate()
        self.stage.blend(fraction)
        for rect in self.view.flares.advance(self.ui.display.now):
            self.ui.display.damage(rect)
        self.panel.animate()

    def tick(self, now: float) -> float:
        due = min(self.source.tick(now), self.panel.tick(now))
        source, stage = self.source, self.stage
        stage.outlines = self.panel.outlines() + source.outlines()
        on_stage = stage.prepare(self._counters(source.game, source.time_ms(now)))
        # The player is looking at the board, so it is shown before the panel.
        for rect in on_stage + self.ui.display.take_damage():
            self.ui.display.damage(rect)
        return due

    def let_go(self) -> None:
        self._panning = None
        super().let_go()

    def point_at_controls(self, position: Position) -> None:
        if self._panning:
            button, (x, y) = self._panning
            self.stage.camera.pan(position[0] - x, position[1] - y)
            self._panning = (button, position)
        else:
            super().point_at_controls(position)

    def press(self, button: int, position: Position) -> bool:
        may_pan = self.ui.devices.ctrl_held and not (self._panning or self.source.holding)
        if may_pan and self.stage.camera.view.collidepoint(position):
            self._panning = (button, position)
        return bool(self._panning) or super().press(button, position)

    def release(self, button: int, position: Position) -> None:
        if self._panning and self._panning[0] == button:
            self._panning = None
        super().release(button, position)

    def scroll(self, lines: float, position: Position) -> None:
        if not self.stage.camera.view.collidepoint(position):
            super().scroll(lines, position)
        elif self.source.allows_wheel() and not self.source.holding:
            self.stage.camera.zoom(ZOOM_STEP ** -min(max(lines, -8), 8), position)

    def _is_on_board(self, position: Position) -> bool:
        return self.stage.camera.view.collidepoint(position) and self.control_at(position) is None

    def slide(self, way: Vector2, position: Position | None) -> bool:
        camera, before = self.stage.camera, self.stage.camera.origin
        if camera.shows_all or not self._is_on_board(self._touched):
            return super().slide(way, position)
        camera.pan(way.x, way.y)
        return camera.origin != before

    def pinch(self, factor: float, way: Vector2, position: Position) -> None:
        camera, self._touched = self.stage.camera, position
        if camera.view.collidepoint(position):
            camera.zoom(factor, position)
            camera.pan(way.x, way.y)
            self.ui.devices.fingers.cell_width = 0 if camera.shows_all else camera.cell_width

    def enter(self, first: bool) -> None:
        super().enter(first)
        devices = self.ui.devices
        if first and devices.in_use == "touch" and devices.fingers.knows_size:
            self._zoom_for_finger()

    def _zoom_for_finger(self) -> None:
        """Make the cells as wide as a finger, unless the player has chosen smaller ones."""
        is_free = self.panel.shape.starts_readable and not self._preferences.now.cell_size
        if is_free and self.source.is_player:
            camera, game = self.stage.camera, self.source.game
            width = min(math.ceil(self._finger), self.ui.devices.fingers.cell_width)
            if width > camera.cell_width:
                start = game.required_start or self.source.attention()
                camera.zoom(width / camera.cell_width, camera.view.center)
                camera.centre_on(start)

    def obey_the_rest(self, command: Command) -> None:
        if command is Command.OPEN and self.focus is None and self._is_result:
            self.move_focus(0)  # The first button leads to the next board.
        if command not in CAMERA_COMMANDS:
            super().obey_the_rest(command)
        elif not self.source.holding:
            self.view.move_camera(command, self.source.attention())

    @property
    def _is_result(self) -> bool:
        return self.source.game.over and self.source.is_player

    def build(self) -> list[Widget]:
        return self.panel.build(self.ui.painter.to_units(self.panel.dock).inflate(-24, -16))

    def repaint(self) -> None:
        dock = self.panel.dock
        self.ui.display.damage(dock.union(self._drawn_dock or dock))

    def draw(self, surface: pygame.Surface) -> None:
        """Draw the screen, or only the board if that is all that changed, so that no cell waits."""
        is_board = self.stage.camera.view.contains(surface.get_clip())
        if is_board and self.panel.keeps_off_board and not self.overlay:
            self.draw_behind(surface)
            self.source.draw(surface)
        else:
            super().draw(surface)

    def draw_behind(self, surface: pygame.Surface) -> None:
        self.stage.draw(surface)
        self.view.flares.draw(surface)
        self._drawn_dock = self.panel.dock
        self.ui.painter.panel(surface, self._drawn_dock)
        self.panel.draw_over_board(surface)
