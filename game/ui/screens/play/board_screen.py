"""What every screen with a board does: it shares the input among a source, a panel and buttons."""

import pygame

from game.ui.board.effects import Effects
from game.ui.commands import Command
from game.ui.platform import memory
from game.ui.platform.devices import Position
from game.ui.screens.play.board_view import BoardView
from game.ui.screens.play.parts import Panel, Source
from game.ui.screens.screen import Context, Screen


class BoardScreen(Screen):
    def __init__(self, ui: Context, source: Source, panel: Panel, view: BoardView) -> None:
        super().__init__(ui)
        self.focus, self.source, self.panel, self.parts = None, source, panel, (source, panel)
        self.view = source.view = panel.view = view
        source.screen, panel.screen, source.panel = self, self, panel

    @property
    def caption(self) -> str:
        return self.panel.caption

    @property
    def keeps_focus(self) -> bool:
        """If so, a button keeps the focus when the pointer leaves it."""
        return False

    def lay_out(self) -> None:
        super().lay_out()
        if self.ui.painter.forget_pages():
            self.ui.display.later(memory.give_back)

    @property
    def effects(self) -> Effects:
        return self.view.stage.effects

    def point(self, position: Position) -> None:
        if not self.source.holding:
            self.point_at_controls(position)
        self.source.point(position)
        self.panel.point(position)

    def point_at_controls(self, position: Position) -> None:
        if self.control_at(position) is None and self._held is None and not self.keeps_focus:
            self.move_focus(None)
        super().point(position)

    def press(self, button: int, position: Position) -> bool:
        if self.source.holding or not super().press(button, position):
            self.source.press(button, position)
        return True

    def release(self, button: int, position: Position) -> None:
        self.source.release(button, position)
        super().release(button, position)

    def obey(self, command: Command) -> None:
        if not (self.source.obey(command) or self.panel.obey(command)):
            self.obey_the_rest(command)

    def obey_the_rest(self, command: Command) -> None:
        """Neither the source nor the panel had a use for it."""
        super().obey(command)

    def draw_notice(self, surface: pygame.Surface) -> None:
        """Notices go in the panel, where they cover nothing."""
