"""Which part of the board is on screen, and how large."""

import pygame

from game.play.events import OFF_BOARD, Spot
from game.rules.grid import Cell, Grid
from game.ui.board.shapes import shape_for


class Camera:
    def __init__(self, grid: Grid, view: pygame.Rect, cell_width: float) -> None:
        self.grid = grid
        self.view = view
        self.shape = shape_for(grid, cell_width)
        self.origin = (
            pygame.Rect((0, 0), self.shape.extent(grid)).move_to(center=view.center).topleft
        )
        """Where the board's corner is in the window."""

    def spot_at(self, position: tuple[int, int]) -> Spot:
        spot = self.shape.spot_at(position[0] - self.origin[0], position[1] - self.origin[1])
        out_of_sight = spot.cell in self.grid and not self.view.collidepoint(position)
        return OFF_BOARD if out_of_sight else spot

    def position_of(self, spot: Spot) -> tuple[float, float]:
        x, y = self.shape.position_of(spot)
        return x + self.origin[0], y + self.origin[1]

    def rect_of(self, cell: Cell) -> pygame.Rect:
        x, y = self.position_of(Spot.middle_of(cell))
        width, height = self.shape.tile_size
        return pygame.Rect(round(x - width / 2), round(y - height / 2), width, height)

    def visible(self) -> pygame.Rect:
        """The columns and rows that show, and a margin of one."""
        shape, (x, y) = self.shape, self.origin
        left = int((self.view.left - x) // shape.width) - 1
        top = int((self.view.top - y) // shape.row_height) - 1
        size = (
            int(self.view.width / shape.width) + 4,
            int(self.view.height / shape.row_height) + 4,
        )
        return pygame.Rect((left, top), size).clip(0, 0, self.grid.width, self.grid.height)

    def middle(self) -> Cell:
        """The cell at the middle of what is in view."""
        return Cell(*self.visible().center)
