"""The ring that picks out a cell."""

from functools import lru_cache

import pygame

from game.rules.grid import Cell
from game.themes.manifest import Colour
from game.ui.board.shapes import Shape
from game.ui.brush import SMOOTHING

Outline = tuple[Cell, str]
"""A cell, and the name of a theme colour."""
_SMALLEST = 14


@lru_cache(maxsize=32)
def outline_image(shape: Shape, colour: Colour, rim: Colour) -> pygame.Surface:
    """The dark rim keeps a light ring visible on a light cell."""
    tile = pygame.Vector2(shape.tile_size)
    zoom = max(1.0, _SMALLEST / tile.x)
    size = (round(tile.x * zoom * 1.16), round(tile.y * zoom * 1.16))
    large = pygame.Surface((size[0] * SMOOTHING, size[1] * SMOOTHING), pygame.SRCALPHA, 32)
    large.fill((*rim, 0))
    for share, ink in ((1.14, rim), (1.07, colour), (0.83, rim), (0.79, (*colour, 60))):
        corners = ((corner - tile / 2) * zoom * share * SMOOTHING for corner in shape.outline())
        pygame.draw.polygon(large, ink, [corner + large.get_rect().center for corner in corners])
    return pygame.transform.smoothscale(large, size)
