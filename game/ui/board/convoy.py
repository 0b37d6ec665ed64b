"""The ship and the goal of a convoy. On a win: the search spreads, traces back, and she sails."""

import math

import pygame

from game.play.events import Spot
from game.rules.board import Board
from game.rules.grid import Cell
from game.rules.route import Route, cleared_route
from game.ui.board.camera import Camera
from game.ui.board.effects import Effects
from game.ui.board.finale import Finale
from game.ui.painter import Painter

_SEARCH_MS, _TRACE_MS, _SAIL_MS = 1300, 500, 2600


def finale_for(board: Board) -> Finale:
    layout = board.layout
    if layout and layout.start and layout.goal:
        return ConvoyShow(layout.start, layout.goal, cleared_route(board))
    return Finale()


class ConvoyShow(Finale):
    draws = True

    def __init__(self, harbour: Cell, goal: Cell, route: Route | None) -> None:
        self._harbour, self._goal, self.route = harbour, goal, route
        self._began_ms = -math.inf
        self._age_ms = math.inf

    @property
    def moving(self) -> bool:
        return self._age_ms < _SEARCH_MS + _TRACE_MS + _SAIL_MS

    def begin(self, board: Board, last: Cell, effects: Effects) -> None:
        self.route = cleared_route(board)
        if self.route:
            effects.search(self.route.rings, self._set_out)
        else:
            super().begin(board, last, effects)

    def _set_out(self, now_ms: float) -> float:
        """Returns how long each ring of the search should take."""
        assert self.route
        self._began_ms, self._age_ms = now_ms, 0
        return _SEARCH_MS / len(self.route.rings)

    def advance(self, now_ms: float) -> None:
        self._age_ms = now_ms - self._began_ms

    def draw(self, surface: pygame.Surface, camera: Camera, painter: Painter) -> None:
        cells = self.route.cells if self.route else [self._harbour]
        points = [pygame.Vector2(camera.position_of(Spot.middle_of(cell))) for cell in cells]
        traced = min(max((self._age_ms - _SEARCH_MS) / _TRACE_MS, 0), 1)
        sailed = min(max((self._age_ms - _SEARCH_MS - _TRACE_MS) / _SAIL_MS, 0), 1)
        size = max(round(camera.shape.width), 16)
        drawn = points[round((1 - traced) * len(points)) :]
        for colour, width in (
            (("grout", size // 4 + 2), ("accent", size // 4 - 1)) if len(drawn) > 1 else ()
        ):
            pygame.draw.lines(surface, painter.colours[colour], False, drawn, width)
            for point in drawn:
                pygame.draw.aacircle(surface, painter.colours[colour], point, width * 0.62)
        buoy = painter.theme.sprite("goal", (size, size))
        surface.blit(buoy, buoy.get_rect(center=camera.rect_of(self._goal).center))

        def along(share: float) -> pygame.Vector2:
            leg, part = divmod(min(max(share, 0), len(points) - 1), 1)
            return points[int(leg)].lerp(points[min(int(leg) + 1, len(points) - 1)], part)

        at = (len(points) - 1) * sailed * sailed * (3 - 2 * sailed)
        heading = along(at + 0.7) - along(at - 0.7) or pygame.Vector2(self._goal) - self._harbour
        ship = painter.theme.sprite("ship", (round(size * (1.7 if self.route else 1.15)),) * 2)
        ship = pygame.transform.rotozoom(ship, -heading.as_polar()[1], 1)
        surface.blit(ship, ship.get_rect(center=along(at)))
