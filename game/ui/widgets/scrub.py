"""A replay's timeline, with its marks standing over it."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame

from game.ui.painter import Painter
from game.ui.widgets.base import Action, Control, Position
from game.ui.widgets.inputs import draw_bar


@dataclass(eq=False)
class ScrubBar(Control):
    share: Callable[[], float]
    marks: list[tuple[float, str, bool]]
    """Where each is, its colour, and whether it is a small one."""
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
        gaps = [abs(self._x(share) - position[0]) + 3 * small for share, _, small in self.marks]
        return gaps.index(min(gaps)) if min(gaps) <= self.rect.height / 3 else None

    def _x(self, share: float) -> float:
        return self._track.left + share * self._track.width

    def drag(self, position: Position) -> None:
        if (mark := self._mark_at(position)) is not None:
            self.on_mark(mark)
        else:
            self.on_seek(min(max((position[0] - self._track.left) / self._track.width, 0), 1))

    def click(self, position: Position) -> None:
        """The press has already sought."""

    def activate(self) -> None:
        self.on_activate()

    def steer(self, dx: int, dy: int) -> bool:
        if dx:
            self.on_step(dx)
        return bool(dx)

    def scroll(self, steps: int) -> None:
        self.on_step(1 if steps > 0 else -1)

    def draw(self, surface: pygame.Surface, painter: Painter) -> None:
        px, rect = painter.px, self.rect
        for share, colour, small in sorted(self.marks, key=lambda mark: not mark[2]):
            x, top = self._x(share), rect.top + px(8 if small else 5)
            surface.fill(
                painter.colours[colour], (x, top, max(1, px(1)), self._track.centery - top)
            )
            if not small:
                pygame.draw.aacircle(surface, painter.colours[colour], (x, top), px(4))
        draw_bar(surface, painter, self._track, self.share(), "accent" if self.focused else "text")
