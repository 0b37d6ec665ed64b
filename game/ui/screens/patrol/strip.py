"""Where a leg's strip of sea lies in the window, and the camera that slides along it."""

import pygame

from game.rules.grid import Grid
from game.ui.board.camera import Camera
from game.ui.board.console import Console
from game.ui.board.shapes import shape_for
from game.ui.painter import Painter

TOP_BAR, BOTTOM_BAR = 62, 50
_COLUMNS, _ROWS = 25.5, 14.9
"""The window holds at least this many cells, the coasts included."""
_NORTH, _LEAST_SOUTH = 2.55, 0.3
"""These rows are for the sky and the far coast, and for the water below the cells."""


def bars(painter: Painter) -> tuple[pygame.Rect, pygame.Rect, pygame.Rect]:
    """Give the top bar, the scene and the bottom bar."""
    (width, height), top, bottom = painter.size, painter.px(TOP_BAR), painter.px(BOTTOM_BAR)
    return (
        pygame.Rect(0, 0, width, top),
        pygame.Rect(0, top, width, height - top - bottom),
        pygame.Rect(0, height - bottom, width, bottom),
    )


class Strip(Console):
    """A console with no frame, counters or captain: the board runs from edge to edge."""

    def __init__(self, painter: Painter, grid: Grid) -> None:
        super().__init__(painter, grid, dock_height=0)
        self.header, self.frame, self.dock = bars(painter)
        width = min(self.frame.width / _COLUMNS, self.frame.height / _ROWS)
        self.cell_width = self.readable_width = width
        height = shape_for(grid, width).extent(grid)[1]
        spare = self.frame.height - height
        north = min(max(_NORTH * width, 0.55 * spare), spare - _LEAST_SOUTH * width)
        self.view = self.frame.move_to(height=height).move(0, north)
        self.face = pygame.Rect()


class StripCamera(Camera):
    def _move_to(self, origin: tuple[float, float]) -> None:
        """Do nothing, so that only `scroll_to` can shift a cell under the pointer."""

    @property
    def columns(self) -> float:
        return self.view.width / self.shape.width

    def scroll_to(self, left: float) -> None:
        self.origin = (-round(left * self.shape.width), self.view.top)

    def x_of(self, column: float) -> int:
        return self.origin[0] + round(column * self.shape.width)
