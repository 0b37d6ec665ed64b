"""A recorded player's pointer, and the trail behind it."""

import pygame

from game.ui.painter import Painter

TRAIL_MS = 450
_ARROW = [(0, 0), (0, 17), (4.4, 13.2), (7.4, 19.6), (10.2, 18.3), (7.3, 12.2), (12.8, 12.2)]

Path = list[tuple[float, float]]


def area_of(path: Path, painter: Painter) -> pygame.Rect:
    rects = [pygame.Rect(point, (1, 1)) for point in path]
    return rects[0].unionall(rects).inflate(painter.px(48), painter.px(48))


def draw_pointer(surface: pygame.Surface, path: Path, painter: Painter) -> None:
    for n in range(1, len(path)):
        width = max(1, round(painter.px(4) * n / len(path)))
        pygame.draw.line(surface, painter.colours["fire"], path[n - 1], path[n], width)
    arrow = [pygame.Vector2(path[-1]) + pygame.Vector2(corner) * painter.scale for corner in _ARROW]
    pygame.draw.polygon(surface, "white", arrow)
    pygame.draw.lines(surface, "black", True, arrow, max(1, painter.px(1.5)))
