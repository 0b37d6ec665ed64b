"""A ship that sails over open water by itself, and leaves a wake."""

import math
from collections import deque
from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import Vector2

from game.rules.board import Board
from game.rules.grid import Cell, Grid
from game.rules.view import OUTSIDE
from game.storage.settings import Motion
from game.themes.theme import Theme, kept_with_theme
from game.ui.board.camera import Camera
from game.ui.board.shapes import Shape

_LENGTH, _ASTERN = 1.3, 0.15
"""In cells. A longer ship would flash as she passed over large cells."""
_SLOWEST, _EAGERNESS = 2.5, 2.2
"""She makes this many cells a second, and this many more for each cell that she has to go."""
_TURN_RATE, _HEADINGS = 11, 72
_WAKE_SECONDS, _GAP = 0.9, 0.15


def place_of(grid: Grid, cell: Cell) -> Vector2:
    """The middle of a cell in columns and rows, which hold at any zoom."""
    if grid.tiling == "hex":
        return Vector2(cell.x + 0.5 + cell.y % 2 / 2, cell.y + 2 / 3)
    return Vector2(cell.x + 0.5, cell.y + 0.5)


def on_screen(camera: Camera, place: Vector2) -> Vector2:
    return Vector2(place.x * camera.shape.width, place.y * camera.shape.row_height) + camera.origin


@kept_with_theme(16)
def _hull(theme: Theme, length: int, heading: int) -> pygame.Surface:
    return pygame.transform.rotozoom(theme.sprite("ship", (length, length)), -heading, 1)


@kept_with_theme(16)
def _haloed(theme: Theme, shape: Shape, number: int) -> pygame.Surface:
    """A number with a rim of its own cell's colour, which can be read over anything."""
    mark = theme.sprite(str(number), shape.mark_size, "snug")
    ground = theme.sprite(theme.choose(f"open_{number}", "open"), shape.mark_size, "stretch")
    ink = pygame.transform.average_color(ground)[:3]
    rim = pygame.mask.from_surface(mark).to_surface(setcolor=ink, unsetcolor=(0, 0, 0, 0))
    image = pygame.Surface(mark.size, pygame.SRCALPHA, 32)
    reach = Vector2(max(1.0, shape.width / 18), 0)
    image.fblits([*((rim, reach.rotate(angle)) for angle in range(0, 360, 30)), (mark, (0, 0))])
    return image


class ShipPicture:
    """The rules move a ship at once. Her picture follows, along the cells that she passed."""

    def __init__(self, grid: Grid, course: Sequence[Cell], heading: float = 0) -> None:
        self._grid, self._course, self.heading = grid, course, heading
        self._wake: deque[tuple[Vector2, float, float]] = deque()
        self._seconds, self._bearing = 0.0, heading
        self.put_at(len(course) - 1)

    def put_at(self, step: int) -> None:
        self.place, self._next = place_of(self._grid, self._course[step]), step + 1

    def follow(self, course: Sequence[Cell]) -> None:
        """The new course begins with the old one."""
        self._course = course

    @property
    def under_way(self) -> bool:
        return self._next < len(self._course)

    @property
    def moving(self) -> bool:
        return self.under_way or bool(self._wake) or self.heading != self._bearing

    def sail(self, seconds: float, motion: Motion, as_far_as: float = math.inf) -> None:
        """She waits rather than pass `as_far_as`, which is in columns."""
        self._seconds, before = self._seconds + seconds, self.place
        to_go = min(len(self._course) - self._next, 6)
        way = self._grid.size if motion == "off" else seconds * (_SLOWEST + _EAGERNESS * to_go)
        while self.under_way and way > 0:
            mark = place_of(self._grid, self._course[self._next])
            moved = self.place.move_towards(mark, way)
            if moved.x > max(as_far_as, self.place.x):
                break
            way, self.place = way - self.place.distance_to(mark), moved
            self._next += way >= 0
        moved_by, stern = self.place - before, self._behind(1)
        bearing = moved_by.as_polar()[1] if moved_by and motion != "off" else self._bearing
        turn = (bearing - self.heading + 180) % 360 - 180
        self.heading = (
            self.heading + turn * min(1, _TURN_RATE * seconds) if abs(turn) > 2 else bearing
        )
        has_left_last = not self._wake or stern.distance_to(self._wake[-1][0]) > _GAP
        if moved_by and motion == "full" and has_left_last:
            self._wake.append((stern, self._seconds, self.heading))
        while self._wake and self._seconds - self._wake[0][1] >= _WAKE_SECONDS:
            self._wake.popleft()

    def _behind(self, cells: float) -> Vector2:
        return self.place - Vector2(cells, 0).rotate(self.heading)

    def area(self, camera: Camera) -> pygame.Rect:
        """Give the part of the window that she and her wake cover."""
        places = (self.place, *(place for place, *_ in self._wake))
        first, *rest = (pygame.Rect(on_screen(camera, place), (1, 1)) for place in places)
        return first.unionall([first, *rest]).inflate([4 * max(camera.shape.width, 12)] * 2)

    def draw(self, surface: pygame.Surface, camera: Camera, theme: Theme, sunk: float = 0) -> None:
        width = max(round(camera.shape.width), 12)
        for side, colour in ((-1, "wake"), (1, "wake"), (0, "wave")):
            crests = []
            for place, born, heading in self._wake:
                spent = (self._seconds - born) / _WAKE_SECONDS
                aside = Vector2(0, side * (0.14 + 0.36 * spent)).rotate(heading)
                crests.append((on_screen(camera, place + aside), round((1 - spent) * width / 9)))
            for (start, thickness), (end, _) in pairwise(crests):
                pygame.draw.line(surface, theme.colours[colour], start, end, thickness)
        step = 360 // _HEADINGS
        hull = _hull(theme, round(width * _LENGTH), round(self.heading / step) % _HEADINGS * step)
        if sunk:
            hull = pygame.transform.rotozoom(hull, 50 * sunk, 1 - 0.5 * sunk)
            hull.set_alpha(round(255 * (1 - sunk**2)))
        surface.blit(hull, hull.get_rect(center=on_screen(camera, self._behind(_ASTERN))))

    def show_numbers(
        self, surface: pygame.Surface, camera: Camera, theme: Theme, board: Board
    ) -> None:
        """She lies where the play is, so the numbers under her are drawn again on top."""
        if not camera.shape.has_sprites:
            return
        places = (on_screen(camera, self._behind(cells)) for cells in (-0.4, 0, 0.4, 0.8, 1.2))
        for cell in {camera.spot_at((int(x), int(y))).cell for x, y in places}:
            if 0 < (number := board.shows(cell)) < OUTSIDE:
                image = _haloed(theme, camera.shape, number)
                surface.blit(image, image.get_rect(center=camera.rect_of(cell).center))
