"""Widgets that only show something."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

import pygame
from pygame import FRect

from game.ui.lettering import Align
from game.ui.painter import Painter
from game.ui.widgets.areas import columns, cut_bottom
from game.ui.widgets.base import Widget


@dataclass(eq=False)
class Label(Widget):
    text: str
    size: float = 14
    colour: str = "text"
    align: Align = "left"
    display: bool = False
    """In the face for headings and big figures."""

    def draw(self, surface: pygame.Surface, painter: Painter) -> None:
        painter.text(
            surface, self.text, self.rect, self.size, self.colour, self.align, self.display
        )


@dataclass(eq=False)
class Figure(Widget):
    """A value over its caption."""

    caption: str
    value: str
    size: float

    def draw(self, surface: pygame.Surface, painter: Painter) -> None:
        value = self.area.copy()
        caption = painter.to_pixels(cut_bottom(value, 13, 0))
        painter.text(
            surface, self.value, painter.to_pixels(value), self.size, "text", "centre", True
        )
        painter.text(surface, self.caption, caption, 10.5, "quiet_text", "centre")


@dataclass(eq=False)
class Image(Widget):
    render: Callable[[tuple[int, int]], pygame.Surface]
    _image: pygame.Surface | None = field(default=None, init=False)

    def draw(self, surface: pygame.Surface, painter: Painter) -> None:
        self._image = self._image or self.render(self.rect.size)
        surface.blit(self._image, self._image.get_rect(center=self.rect.center))


def figure_row(area: FRect, figures: Mapping[str, str], size: float = 17) -> list[Widget]:
    places = zip(columns(area, len(figures) or 1, 2), figures.items(), strict=False)
    return [Figure(place, *figure, size) for place, figure in places]


def placeholder(area: FRect, text: str) -> Label:
    """In place of what is not there, or not yet."""
    return Label(area, text, 15, "quiet_text", "centre")
