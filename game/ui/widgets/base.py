"""What every control has in common, and ways to share out an area."""

from collections.abc import Callable
from dataclasses import dataclass, field

import pygame
from pygame import FRect

from game.ui.brush import Brush, mix
from game.ui.lettering import Align

Action = Callable[[], object]
Position = tuple[int, int]


def columns(area: FRect, count: int, gap: float = 8) -> list[FRect]:
    width = (area.width - gap * (count - 1)) / count
    return [FRect(area.x + n * (width + gap), area.y, width, area.height) for n in range(count)]


def rows(area: FRect, count: int, gap: float = 8) -> list[FRect]:
    height = (area.height - gap * (count - 1)) / count
    return [FRect(area.x, area.y + n * (height + gap), area.width, height) for n in range(count)]


def grid_of(area: FRect, across: int, down: int, gap: float = 8) -> list[FRect]:
    return [cell for row in rows(area, down, gap) for cell in columns(row, across, gap)]


def cut_top(area: FRect, height: float, gap: float = 8) -> FRect:
    """Take a strip off the area, which is left smaller."""
    strip = FRect(area.topleft, (area.width, height))
    area.update(area.x, area.y + height + gap, area.width, area.height - height - gap)
    return strip


def cut_bottom(area: FRect, height: float, gap: float = 8) -> FRect:
    strip = FRect(area.x, area.bottom - height, area.width, height)
    area.height -= height + gap
    return strip


def cut_left(area: FRect, width: float, gap: float = 8) -> FRect:
    strip = FRect(area.topleft, (width, area.height))
    area.update(area.x + width + gap, area.y, area.width - width - gap, area.height)
    return strip


def cut_right(area: FRect, width: float, gap: float = 8) -> FRect:
    strip = FRect(area.right - width, area.y, width, area.height)
    area.width -= width + gap
    return strip


@dataclass(eq=False)
class Widget:
    area: FRect
    """In units."""
    rect: pygame.Rect = field(init=False)
    """In pixels; the scene fills it in."""
    focused: bool = field(default=False, init=False)
    held: bool = field(default=False, init=False)

    def draw(self, surface: pygame.Surface, brush: Brush) -> None:
        raise NotImplementedError


@dataclass(eq=False)
class Control(Widget):
    """A widget that takes the focus. The mouse, the keyboard and the gamepad share one focus."""

    def activate(self) -> None:
        pass

    def click(self, position: Position) -> None:
        self.activate()

    def hover(self, position: Position) -> bool:
        """Returns whether it looks different now."""
        return False

    def drag(self, position: Position) -> None:
        pass

    def steer(self, dx: int, dy: int) -> bool:
        """Use an arrow key, or return False to let it move the focus."""
        return False

    def scroll(self, lines: int) -> None:
        pass

    def type_key(self, key: str) -> bool:
        return False

    def draw_plate(self, surface: pygame.Surface, brush: Brush, fill: str = "button") -> None:
        colour = brush.colours[fill]
        edge = mix(colour, brush.colours["text"], 0.22)
        if self.held or self.focused:
            colour = mix(colour, (0, 0, 0) if self.held else (255, 255, 255), 0.14)
            edge = brush.colours["text" if fill == "accent" else "accent"]
        brush.plate(surface, self.rect, colour, edge, edge_width=2 if self.focused else 1)


@dataclass(eq=False)
class Label(Widget):
    text: str
    size: float = 14
    colour: str = "text"
    align: Align = "left"

    def draw(self, surface: pygame.Surface, brush: Brush) -> None:
        brush.text(surface, self.text, self.rect, self.size, self.colour, self.align)


@dataclass(eq=False)
class Figure(Widget):
    """A value over its caption."""

    caption: str
    value: str
    size: float = 17
    colour: str = "text"

    def draw(self, surface: pygame.Surface, brush: Brush) -> None:
        value = self.area.copy()
        caption = brush.to_pixels(cut_bottom(value, 13, 0))
        brush.text(surface, self.value, brush.to_pixels(value), self.size, self.colour, "centre")
        brush.text(surface, self.caption, caption, 10.5, "quiet_text", "centre")


@dataclass(eq=False)
class Image(Widget):
    render: Callable[[tuple[int, int]], pygame.Surface]
    _image: pygame.Surface | None = field(default=None, init=False)

    def draw(self, surface: pygame.Surface, brush: Brush) -> None:
        self._image = self._image or self.render(self.rect.size)
        surface.blit(self._image, self._image.get_rect(center=self.rect.center))
