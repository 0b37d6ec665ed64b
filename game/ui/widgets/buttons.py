"""Controls that do one thing when pressed."""

from collections.abc import Callable
from dataclasses import dataclass, field

import pygame

from game.ui.lettering import Align
from game.ui.painter import Painter
from game.ui.widgets.areas import cut_bottom, cut_right
from game.ui.widgets.base import Action, Control


@dataclass(eq=False)
class Button(Control):
    text: str
    action: Action
    lit: bool = False
    """The main choice, the open tab, or a switch that is on."""
    key: str = ""
    size: float = 14

    def activate(self) -> None:
        self.action()

    def draw(self, surface: pygame.Surface, painter: Painter) -> None:
        area = self.draw_plate(surface, painter, "accent" if self.lit else "button")
        # One line high, so that a tight label shrinks instead of wrapping.
        area.inflate_ip(-10, 1.3 * self.size - self.area.height)
        ink = "accent_text" if self.lit else "text"
        if self.key:
            area.inflate_ip(-4, 0)
            key = painter.to_pixels(
                cut_right(area, min(6.2 * len(self.key) + 3, area.width / 2.4), 1)
            )
            painter.text(surface, self.key, key, 9.5, ink if self.lit else "quiet_text", "right")
        align: Align = "left" if self.key else "centre"
        painter.text(surface, self.text, painter.to_pixels(area), self.size, ink, align)


@dataclass(eq=False)
class Card(Control):
    """A picture, a name and a line about it."""

    title: str
    note: str
    picture: Callable[[tuple[int, int]], pygame.Surface]
    action: Action
    chosen: bool = False
    note_lines: int = 1
    _image: pygame.Surface | None = field(default=None, init=False)

    def activate(self) -> None:
        self.action()

    def draw(self, surface: pygame.Surface, painter: Painter) -> None:
        area = self.draw_plate(surface, painter, "accent" if self.chosen else "button")
        area.inflate_ip(-12, -12)
        ink, quiet = ("accent_text",) * 2 if self.chosen else ("text", "quiet_text")
        if self.note:
            note = painter.to_pixels(cut_bottom(area, 14.5 * self.note_lines, 0))
            painter.text(surface, self.note, note, 11, quiet, "centre")
        painter.text(
            surface, self.title, painter.to_pixels(cut_bottom(area, 18, 4)), 14, ink, "centre"
        )
        room = painter.to_pixels(area)
        self._image = self._image or self.picture(room.size)
        surface.blit(self._image, self._image.get_rect(center=room.center))
