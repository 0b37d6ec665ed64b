"""Small charts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import pygame
from numpy.typing import ArrayLike

from game.language import _
from game.ui.painter import Painter
from game.ui.widgets.areas import cut_bottom, cut_left, cut_top
from game.ui.widgets.base import Widget
from game.ui.widgets.labels import Placeholder


@dataclass(eq=False)
class _Chart(Widget):
    symbol = "rating"
    title: str
    spell: Callable[[float], str]

    def draw_ground(self, surface: pygame.Surface, painter: Painter, empty: bool) -> pygame.FRect:
        area = self.area.copy()
        title = painter.to_pixels(cut_top(area, 18, 5))
        painter.text(surface, self.title, title, 12, "accent", "left", True)
        if empty:
            Placeholder(area, _("Too few to draw yet"), self.symbol).draw(surface, painter)
        return area


@dataclass(eq=False)
class Trend(_Chart):
    """Each value as a dot, and a running mean through them."""

    values: Sequence[float]
    smoothing: int = 10

    def draw(self, surface: pygame.Surface, painter: Painter) -> None:
        values = self.values
        area = self.draw_ground(surface, painter, len(values) < 2)
        if len(values) < 2:
            return
        low, high = min(values), max(values)
        scale = cut_left(area, 46, 6)
        for value, label in ((high, cut_top(scale, 13)), (low, cut_bottom(scale, 13))):
            painter.text(
                surface, self.spell(value), painter.to_pixels(label), 10, "quiet_text", "right"
            )
        plot = painter.to_pixels(area.inflate(-6, -12))

        for step in range(5):
            level = plot.top + plot.height * step // 4
            surface.fill(painter.colours["panel_edge"], (plot.x, level, plot.width, painter.px(1)))

        def point(n: int, value: float) -> tuple[float, float]:
            across = n / (len(values) - 1)
            up = (value - low) / (high - low) if high > low else 0.5
            return plot.left + across * plot.width, plot.bottom - up * plot.height

        means = []
        for n, value in enumerate(values):
            pygame.draw.aacircle(
                surface, painter.colours["quiet_text"], point(n, value), painter.px(2.4)
            )
            window = values[max(0, n + 1 - self.smoothing) : n + 1]
            means.append(point(n, sum(window) / len(window)))
        for lift in range(painter.px(3)):
            pygame.draw.aalines(
                surface,
                painter.colours["accent"],
                False,
                [(x, y + painter.px(1) - lift) for x, y in means],
            )


@dataclass(eq=False)
class Histogram(_Chart):
    symbol = "figures"
    ordered: ArrayLike

    def draw(self, surface: pygame.Surface, painter: Painter) -> None:
        values = np.asarray(self.ordered)
        area = self.draw_ground(surface, painter, values.size < 2)
        if values.size < 2:
            return
        # One game left running over lunch should not squash the rest into a single bar.
        low, high = values[0], values[-1 - values.size // 50]
        counts = np.histogram(np.minimum(values, high), 20, (low, max(high, low + 1)))[0]
        scale = painter.to_pixels(cut_bottom(area, 13, 2))
        painter.text(surface, self.spell(low), scale, 10, "quiet_text")
        painter.text(surface, self.spell(high), scale, 10, "quiet_text", "right")
        width = area.width / counts.size
        for n, count in enumerate(counts):
            height = max(1, area.height * count / counts.max())
            bar = pygame.FRect(area.x + n * width, area.bottom - height, width - 2, height)
            surface.fill(
                painter.colours["accent" if count else "panel_edge"], painter.to_pixels(bar)
            )
