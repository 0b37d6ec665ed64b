"""A replay's timeline, with its marks standing over it."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import pygame

from game.ui.painter import Painter
from game.ui.widgets.areas import cut_left
from game.ui.widgets.base import Action, Control, Position, Widget
from game.ui.widgets.inputs import draw_bar


class Pin(NamedTuple):
    """How a kind of mark looks. Each has a shape of its own, for eyes that confuse the colours."""

    colour: str
    corners: int
    """The corners of its head. With none, it is a small mark that has no head."""
    turn: float = 0

    def draw(
        self, surface: pygame.Surface, painter: Painter, x: float, top: int, foot: int
    ) -> None:
        px, colour = painter.px, painter.colours[self.colour]
        top += px(5 if self.corners else 8)
        surface.fill(colour, (x, top, max(1, px(1)), foot - top))
        if self.corners:
            reach, middle = painter.scale * (3.8 + 5 / self.corners), x + px(1) // 2
            angles = (math.tau * (n + self.turn) / self.corners for n in range(self.corners))
            head = [(middle + reach * math.sin(a), top + reach * math.cos(a)) for a in angles]
            pygame.draw.polygon(surface, colour, head)
            pygame.draw.aalines(surface, colour, True, head)


@dataclass(eq=False)
class PinKey(Widget):
    """One entry of the legend."""

    pin: Pin
    text: str
    size: float

    def draw(self, surface: pygame.Surface, painter: Painter) -> None:
        area = self.area.copy()
        head = painter.to_pixels(cut_left(area, 12, 3))
        top = head.top + painter.px(2 if self.pin.corners else -4)
        self.pin.draw(surface, painter, head.centerx, top, head.bottom - painter.px(2))
        painter.text(surface, self.text, painter.to_pixels(area), self.size)


@dataclass(eq=False)
class ScrubBar(Control):
    share: Callable[[], float]
    marks: list[tuple[float, Pin]]
    on_seek: Callable[[float], object]
    on_mark: Callable[[int], object]
    on_step: Callable[[int], object]
    on_activate: Action

    @property
    def _track(self) -> pygame.Rect:
        rect = self.rect
        return rect.inflate(-2 * (rect.height // 3), -(rect.height // 2)).move_to(
            bottom=rect.bottom
        )

    def _mark_at(self, position: Position) -> int | None:
        if position[1] >= self._track.top or not self.marks:
            return None
        gaps = [abs(self._x(at) - position[0]) + 3 * (not pin.corners) for at, pin in self.marks]
        return gaps.index(min(gaps)) if min(gaps) <= self.rect.height / 3 else None

    def _x(self, share: float) -> float:
        return self._track.left + share * self._track.width

    def drag(self, position: Position) -> None:
        if (mark := self._mark_at(position)) is not None:
            self.on_mark(mark)
        else:
            self.on_seek(min(max((position[0] - self._track.left) / self._track.width, 0), 1))

    def click(self, position: Position) -> None:
        """Do nothing, as the press has already sought."""

    def activate(self) -> None:
        self.on_activate()

    def steer(self, dx: int, dy: int) -> bool:
        if dx:
            self.on_step(dx)
        return bool(dx)

    def scroll(self, steps: int) -> None:
        self.on_step(1 if steps > 0 else -1)

    def draw(self, surface: pygame.Surface, painter: Painter) -> None:
        for share, pin in sorted(self.marks, key=lambda mark: bool(mark[1].corners)):
            pin.draw(surface, painter, self._x(share), self.rect.top, self._track.centery)
        draw_bar(surface, painter, self._track, self.share(), "accent" if self.focused else "text")
