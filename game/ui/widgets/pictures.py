"""Pictures for cards, settings and the help. Each is drawn when its room is known."""

from collections.abc import Callable
from functools import partial

import pygame

from game.rules.board import Board
from game.rules.grid import Tiling
from game.rules.layout import Layout
from game.rules.view import COVERED
from game.themes.art import Size
from game.themes.theme import Theme, kept_with_theme
from game.ui.board.miniature import miniature, sketch
from game.ui.painter import Painter

Picture = Callable[[Size], pygame.Surface]
_sketch = kept_with_theme(32)(sketch)


@kept_with_theme(48)
def _card(theme: Theme, name: str, corner: int, room: Size) -> pygame.Surface:
    image = theme.toned(name).render(room, "cover")
    mask = pygame.Surface(room, pygame.SRCALPHA, 32)
    pygame.draw.rect(mask, "white", mask.get_rect(), border_radius=corner)
    image.blit(mask, special_flags=pygame.BLEND_RGBA_MIN)
    return image


def card(painter: Painter, name: str) -> Picture:
    return partial(_card, painter.theme, name, painter.px(4))


def board(painter: Painter, drawing: str, tiling: Tiling = "square") -> Picture:
    return lambda room: _sketch(painter.theme, drawing, room, tiling)


@kept_with_theme(24)
def opening(theme: Theme, layout: Layout, is_cleared: bool, room: Size) -> pygame.Surface:
    """Picture a board with its features, as it is after its first click or after its last."""
    shown = Board.over(layout)
    shown.open(layout.start or layout.grid.centre)
    if is_cleared:
        shown.open_sites((layout.safe & (shown.cells == COVERED)).nonzero()[0].tolist())
    return miniature(theme, layout.grid, shown.cells, room, features=layout.features)


def symbol(painter: Painter, name: str, colour: str = "accent", share: float = 0.8) -> Picture:
    """Picture a symbol, in this share of the room."""
    return lambda room: painter.tinted(f"symbol_{name}", (round(share * min(room)),) * 2, colour)


def mouse(painter: Painter, *pressed: str) -> Picture:
    def draw(room: Size) -> pygame.Surface:
        size = (min(room[0], room[1] * 3 // 4), min(room[1], room[0] * 4 // 3))
        image = pygame.Surface(size, pygame.SRCALPHA, 32)
        for part in pressed:
            image.blit(painter.tinted(f"mouse_{part}", size, "accent"))
        image.blit(painter.tinted("mouse", size, "text"))
        return image

    return draw


def cause_and_effect(painter: Painter, cause: Picture, effect: Picture) -> Picture:
    def draw(room: Size) -> pygame.Surface:
        gap = min(painter.px(30), room[0] // 6)
        left = cause(((room[0] - gap) * 2 // 5, room[1]))
        right = effect((room[0] - gap - left.width, room[1]))
        image = pygame.Surface((left.width + gap + right.width, room[1]), pygame.SRCALPHA, 32)
        whole = image.get_rect()
        image.blit(left, left.get_rect(midleft=whole.midleft))
        image.blit(right, right.get_rect(midright=whole.midright))
        painter.chevron(image, pygame.Rect(left.width, 0, gap, room[1]), 1, "text")
        return image

    return draw
