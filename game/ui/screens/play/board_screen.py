"""The base of every screen with a board, and its two parts: a source of moves and a panel."""

import math

import pygame
from pygame import FRect, Rect, Surface

from game.play.game import Game
from game.play.session import Session
from game.rules.board import Outcome
from game.rules.grid import Cell
from game.ui.board.console import NO_ROOM, Room
from game.ui.board.effects import Effects
from game.ui.board.outline import Outline
from game.ui.commands import Command
from game.ui.platform import memory
from game.ui.platform.devices import Position
from game.ui.screens.play.board_view import BoardView, PanelShape
from game.ui.screens.screen import Context, Responder, Screen
from game.ui.widgets.base import Widget


class ScreenPart(Responder):
    """A part of a board's screen, which passes each event to its source and then to its panel."""

    screen: Screen
    view: BoardView

    def __init__(self, ui: Context) -> None:
        self.ui = ui

    def obey(self, command: Command) -> bool:
        """Return whether the command was used up."""
        return False

    def point(self, position: Position) -> None:
        pass

    def animate(self) -> None:
        pass

    def outlines(self) -> list[Outline]:
        return []


class Panel(ScreenPart):
    """The words and buttons under the board, or beside it."""

    shape = PanelShape()

    def __init__(self, source: "Source") -> None:
        super().__init__(source.ui)
        self.source, source.panel = source, self

    def room(self) -> Room:
        """Give the room that it wants round the board, whenever the window's look changes."""
        return NO_ROOM

    @property
    def animating(self) -> bool:
        return False

    @property
    def dock(self) -> Rect:
        return self.view.stage.console.dock

    @property
    def caption(self) -> str:
        raise NotImplementedError

    @property
    def keeps_off_board(self) -> bool:
        """Say whether all of its widgets are clear of the cells."""
        return False

    def claims(self, command: Command) -> bool:
        return False

    def build(self, area: FRect) -> list[Widget]:
        raise NotImplementedError

    def after(self, outcome: Outcome) -> None:
        """Respond to a move that the source has made."""

    def on_face(self) -> None:
        """Respond to a click on the captain."""

    def draw_over_board(self, surface: Surface) -> None:
        pass


class Source(ScreenPart):
    """What makes the moves: the player's input, a replay or the bot."""

    panel: Panel
    session: Session
    animating = is_player = False

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def holding(self) -> bool:
        """Say whether a button is down on the board, so that the camera must stay put."""
        return False

    def time_ms(self, now: float) -> int:
        return self.session.time_ms(now)

    def clock_ms(self, now: float) -> int:
        """Give the time by which the game's events are stamped."""
        return self.session.log_ms(now)

    @property
    def playable(self) -> bool:
        """Say whether the player can make a move."""
        return False

    def attention(self) -> Cell:
        """Say where the player is looking."""
        return self.view.stage.camera.middle()

    def allows_wheel(self) -> bool:
        return True

    def press(self, button: int, position: Position) -> None:
        pass

    def release(self, button: int, position: Position) -> None:
        pass

    def draw(self, surface: Surface) -> None:
        """Draw what it shows over everything else."""


class BoardScreen(Screen):
    grows_for_fingers = False

    def __init__(self, panel: Panel, view: BoardView) -> None:
        super().__init__(panel.ui)
        self.source, self.panel = self.parts = (panel.source, panel)
        self.focus, self.view = None, view
        for part in (self.source, panel):
            part.screen, part.view = self, view

    @property
    def caption(self) -> str:
        return self.panel.caption

    @property
    def keeps_focus(self) -> bool:
        """Say whether a button keeps the focus when the pointer leaves it."""
        return False

    def lay_out(self) -> None:
        super().lay_out()
        if self.ui.painter.forget_pages():
            self.ui.display.later(memory.give_back)

    @property
    def effects(self) -> Effects:
        return self.view.stage.effects

    def aim(self, position: Position) -> Position:
        """Give the point that a finger means. No button reaches out over a board in play."""
        is_on_board = self.source.playable and self.view.stage.camera.view.collidepoint(position)
        face = self.view.stage.console.face
        if face and not is_on_board and math.dist(face.center, position) < self._finger / 2:
            return face.center
        return position if is_on_board else super().aim(position)

    @property
    def _finger(self) -> float:
        return self.ui.devices.fingers.target

    def point(self, position: Position) -> None:
        self.view.stage.pointer = position
        if not self.source.holding:
            self.point_at_controls(position)
        self.source.point(position)
        self.panel.point(position)

    def point_at_controls(self, position: Position) -> None:
        if self.control_at(position) is None and self._held is None and not self.keeps_focus:
            self.move_focus(None)
        super().point(position)

    def press(self, button: int, position: Position) -> bool:
        self.view.stage.pointer = position
        if self.source.holding or not super().press(button, position):
            self.source.press(button, position)
        return True

    def release(self, button: int, position: Position) -> None:
        self.source.release(button, position)
        super().release(button, position)

    def claims(self, command: Command) -> bool:
        return self.panel.claims(command)

    def obey(self, command: Command) -> None:
        self.view.stage.pointer = None
        if not (self.source.obey(command) or self.panel.obey(command)):
            self.obey_the_rest(command)

    def obey_the_rest(self, command: Command) -> None:
        """Obey a command that neither the source nor the panel had a use for."""
        super().obey(command)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        self.source.draw(surface)

    def draw_notice(self, surface: pygame.Surface) -> None:
        """Draw nothing, as notices go in the panel, where they cover nothing."""
