"""What every widget and control has in common."""

from collections.abc import Callable
from dataclasses import dataclass, field

import pygame
from pygame import FRect

from game.ui.painter import Painter, mix

Action = Callable[[], object]
Position = tuple[int, int]


@dataclass(eq=False)
class Widget:
    area: FRect
    """In units."""
    rect: pygame.Rect = field(init=False)
    """In pixels; the scene fills it in."""
    focused: bool = field(default=False, init=False)
    held: bool = field(default=False, init=False)

    def draw(self, surface: pygame.Surface, painter: Painter) -> None:
        raise NotImplementedError


@dataclass(eq=False)
class Control(Widget):
    """A widget that takes the focus. The mouse, the keyboard and the gamepad share one focus."""

    steps_a_line = 1
    """How far one line of the wheel scrolls it."""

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

    def scroll(self, steps: int) -> None:
        pass

    def type_key(self, key: str) -> bool:
        return False

    def draw_plate(self, surface: pygame.Surface, painter: Painter, fill: str = "button") -> None:
        colour = painter.colours[fill]
        edge = mix(colour, painter.colours["text"], 0.22)
        if self.held or self.focused:
            colour = mix(colour, (0, 0, 0) if self.held else (255, 255, 255), 0.14)
            edge = painter.colours["text" if fill == "accent" else "accent"]
        painter.plate(surface, self.rect, colour, edge, edge_width=2 if self.focused else 1)
