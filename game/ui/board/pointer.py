"""A recorded player's pointer, and the trail behind it."""

import pygame

from game.ui.painter import Painter

TRAIL_MS = 450
_SIDE, _TIP = 22, 1
"""The side of the pointer's picture, and how far its tip lies from the top left, in units."""

Path = list[tuple[float, float]]


def area_of(path: Path, painter: Painter) -> pygame.Rect:
    rects = [pygame.Rect(point, (1, 1)) for point in path]
    return rects[0].unionall(rects).inflate(painter.px(48), painter.px(48))


def draw_pointer(surface: pygame.Surface, path: Path, painter: Painter) -> None:
    for n in range(1, len(path)):
        width = max(1, round(painter.px(4) * n / len(path)))
        pygame.draw.line(surface, painter.colours["fire"], path[n - 1], path[n], width)
    arrow = painter.theme.sprite("pointer", (painter.px(_SIDE),) * 2)
    surface.blit(arrow, [along - painter.px(_TIP) for along in path[-1]])
