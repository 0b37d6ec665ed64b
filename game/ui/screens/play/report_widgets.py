"""The small widgets of a report's column."""

from dataclasses import dataclass

from pygame import FRect, Surface, Vector2

from game.ui.board.annotations import draw_badge, draw_click
from game.ui.painter import Painter
from game.ui.widgets.areas import cut_left, cut_right
from game.ui.widgets.base import Action, Pressable, Widget
from game.ui.widgets.buttons import Tab
from game.ui.widgets.figures import Explained


class NarrowTab(Tab):
    """A tab whose word may fill it."""

    def draw(self, surface: Surface, painter: Painter) -> None:
        area = self.draw_plate(surface, painter, "accent" if self.lit else "button")
        line = painter.to_pixels(area.inflate(-3, 1.3 * self.size - area.height))
        ink = "accent_text" if self.lit else "text"
        painter.text(surface, self.text, line, self.size, ink, "centre")


@dataclass(eq=False, repr=False)
class StretchRow(Pressable):
    """A costly stretch: its number on the board, its name and the time that it lost."""

    rank: int
    title: str
    value: str
    action: Action
    lit: bool

    def draw(self, surface: Surface, painter: Painter) -> None:
        area = self.draw_plate(surface, painter, "accent" if self.lit else "button").inflate(-8, -2)
        ink, size = "accent_text" if self.lit else "text", min(13, area.width / 11)
        badge = painter.to_pixels(cut_left(area, 16, 4))
        draw_badge(surface, painter, str(self.rank), Vector2(badge.center))
        value = cut_right(area, painter.width_of(self.value, size), 1)
        painter.text(surface, self.value, painter.to_pixels(value), size, ink, "right")
        painter.text(surface, self.title, painter.to_pixels(area), size, ink)


@dataclass(eq=False, repr=False)
class SplitBar(Widget):
    """A bar in two colours, of which the first has this share."""

    share: float

    def draw(self, surface: Surface, painter: Painter) -> None:
        bar = painter.to_pixels(self.area.inflate(0, 6 - self.area.height))
        painter.plate(surface, bar, painter.colours["fire"], radius=3)
        if (width := round(self.share * bar.width)) > 1:
            painter.plate(surface, bar.move_to(width=width), painter.colours["accent"], radius=3)


@dataclass(eq=False, repr=False)
class CountRow(Explained):
    """A caption with a figure or two, after the sign that it has on the board."""

    caption: str
    values: tuple[str, ...]
    meaning: str = ""
    sign: str = ""
    """A click's action, or a ring's colour."""
    is_filled: bool = False

    def draw(self, surface: Surface, painter: Painter) -> None:
        area, size = self.area.copy(), min(13, self.area.width / 11)
        self.draw_focus(surface, painter, area.inflate(6, 0))
        if self.sign:
            self._draw_sign(surface, painter, cut_left(area, 12, 3))
        for value in reversed(self.values):
            width = max(2.4 * size, painter.width_of(value, size))
            place = painter.to_pixels(cut_right(area, width, 0))
            painter.text(surface, value, place, size, "text", "right")
        painter.text(surface, self.caption, painter.to_pixels(area), size, "quiet_text")

    def _draw_sign(self, surface: Surface, painter: Painter, area: FRect) -> None:
        box = painter.to_pixels(area.inflate(-1, 11 - area.height))
        if self.sign in painter.colours:
            edge = painter.colours[self.sign]
            painter.plate(
                surface, box, edge if self.is_filled else painter.colours["grout"], edge, 2, 2
            )
        else:
            draw_click(surface, painter, self.sign, Vector2(box.center), 4.4 * painter.scale)
