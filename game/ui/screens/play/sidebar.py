"""What stands to the left of a game: the live figures, the recent games, or both."""

import math
from typing import TYPE_CHECKING

import pygame

from game.activities.catalogue import activity_of
from game.ui.board.console import COLUMN_HEIGHTS
from game.ui.screens.play.player_input import PlayerInput
from game.ui.screens.play.recent_games import RecentGames
from game.ui.screens.screen import Responder
from game.ui.services.games import Games
from game.ui.widgets.base import Widget

if TYPE_CHECKING:
    from game.ui.screens.play.figure_column import FigureColumn


class Sidebar(Responder):
    def __init__(self, player: PlayerInput, games: Games, recent: RecentGames) -> None:
        self._player, self._games, self._recent = player, games, recent
        self._ui, self._game = player.ui, player.game
        self._column: FigureColumn | None = None
        self._log_panel: pygame.Rect | None = None
        self._log_is_read = self._just_moved = False

    def enter(self, first: bool) -> None:
        if first:
            self._recent.turn_to(self._game.setup.recipe)
        self._log_is_read = False  # The history may have been erased or added to.

    def lay_out(self) -> None:
        """Share out the room. In a low wing, the figures take the place of the log."""
        console, px = self._player.view.stage.console, self._ui.painter.px
        self._log_panel = console.wings and console.dock.move_to(left=console.wings[0].left)
        if activity_of(self._game).chooses_board:
            self._log_panel = None  # Each of its boards is a new size, with no time to beat.
        if self._player.preferences.now.is_speed_player:
            self._log_panel = None
        if room := console.column:
            if (log := self._log_panel) and log.top - room.top >= px(COLUMN_HEIGHTS[0]):
                room = room.move_to(height=log.top - px(6) - room.top)
            else:
                self._log_panel = None
            height = min(room.height, px(COLUMN_HEIGHTS[1]))
            self._figures().place(room.move_to(height=height).move_to(bottom=room.bottom))
        elif self._column:
            self._column.conceal()
            self._column = None
        if self._log_panel and not self._log_is_read:
            self._ui.display.later(self._read_log)

    def _figures(self) -> "FigureColumn":
        if self._column is None:
            from game.ui.screens.play.figure_column import FigureColumn

            game = self._game
            self._column = FigureColumn(self._ui, game.record, game.started_ms)
            if game.over:
                self._column.reveal(game)
        return self._column

    def _read_log(self) -> None:
        if self._games.session is self._player.session:
            self._log_is_read = True
            self._recent.read(self._game, self._logged)

    def _logged(self) -> None:
        if self._games.session is self._player.session and self._log_panel:
            self._player.screen.refresh()
            self._ui.display.damage(self._log_panel)

    def moved(self) -> None:
        self._just_moved = True

    def ended_or_reopened(self) -> None:
        self._log_is_read &= not self._game.over
        if self._column:
            self._column.reveal(self._game) if self._game.over else self._column.conceal()

    def tick(self, now: float) -> float:
        if self._column is None:
            return math.inf
        if self._just_moved:
            # This frame belongs to the click, and the figures follow in the next.
            self._just_moved = False
            return now
        session = self._player.session
        runs = self._game.running and not (session.paused or session.waiting)
        return self._column.follow(self._game, session.log_ms(now), runs)

    @property
    def _table_is_control(self) -> bool:
        """Say whether the table takes the focus. In play, a stray pointer must redraw nothing."""
        return not self._game.running or self._player.session.paused

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = []
        if self._column and self._table_is_control:
            widgets.append(self._column.table)
        if panel := self._log_panel:
            widgets += self._recent.widgets(self._ui.painter.to_units(panel).inflate(-24, -20))
        return widgets

    def draw(self, surface: pygame.Surface) -> None:
        if self._log_panel:
            self._ui.painter.panel(surface, self._log_panel)
        if self._column:
            self._column.draw(surface, with_table=not self._table_is_control)
