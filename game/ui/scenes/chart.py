"""The Voyage on a sea chart: the run so far, and what comes next."""

import math
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.play.game import Game
from game.play.record import Setup
from game.rules.grid import Tiling
from game.storage.logbook import Logbook
from game.themes.art import Size
from game.ui.painter import gradient, mix
from game.ui.scenes.page import Page
from game.ui.widgets.areas import cut_bottom, cut_right
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Image, Label, figure_row, placeholder

if TYPE_CHECKING:
    from game.ui.app import App

READING = "Reading your logbook..."
_LEGS_SHOWN = 11


class Chart:
    def __init__(self, app: "App", on_read: Callable[[], None]) -> None:
        self.app, self._on_read = app, on_read
        self._logbook: Logbook | None = None
        app.games.read_logbook(self._read)

    def _read(self, logbook: Logbook) -> None:
        self._logbook = logbook
        self._on_read()

    def _draw_chart(self, size: Size) -> pygame.Surface:
        assert self._logbook
        painter, legs = self.app.painter, self._logbook.legs
        colours, px, (width, height) = painter.colours, painter.px, size
        chart = gradient(size, colours["sea_top"], colours["sea_bottom"])
        faint = mix(colours["sea_top"], colours["text"], 0.14)
        for x in range(0, width, px(44)):
            pygame.draw.line(chart, faint, (x, 0), (x, height))
        for y in range(0, height, px(44)):
            pygame.draw.line(chart, faint, (0, y), (width, y))
        first = max(0, len(legs) - _LEGS_SHOWN + 3)

        def place(leg: float) -> tuple[float, float]:
            swing = 0.2 * math.sin(leg * 0.9) + 0.07 * math.sin(leg * 2.1 + 1)
            return width * (leg - first + 0.7) / (_LEGS_SHOWN + 0.4), height * (0.5 + swing)

        for leg in range(first, first + _LEGS_SHOWN, 2):
            across, down = place(leg + 0.4)
            side = min(px(54 + leg * 7 % 26), height // 3)
            spot = pygame.Rect(0, 0, side, side)
            spot.center = (round(across), round(height * (0.86 if down < height / 2 else 0.14)))
            chart.blit(painter.theme.sprite("island", spot.size), spot.clamp(chart.get_rect()))
        for dot in range(8 * first - 6, 8 * (first + _LEGS_SHOWN)):
            sailed = dot <= 8 * len(legs)
            if dot >= 0:
                pygame.draw.aacircle(
                    chart,
                    colours["accent" if sailed else "quiet_text"],
                    place(dot / 8),
                    px(1.2 + sailed),
                )
        for leg, result in enumerate(legs[first:], first):
            won, centre = result == "won", place(leg)
            pygame.draw.aacircle(chart, colours["good" if won else "bad"], centre, px(17))
            mark = painter.theme.sprite("flag" if won else "mine", (px(26),) * 2)
            chart.blit(mark, mark.get_rect(center=centre))
            inwards = px(26) if centre[1] < height / 2 else -px(26)
            number = pygame.Rect(0, 0, px(40), px(14)).move_to(
                center=(centre[0], centre[1] + inwards)
            )
            painter.text(chart, str(leg + 1), number, 11, "text", "centre")
        ship = painter.theme.sprite("ship", (px(60),) * 2)
        chart.blit(ship, ship.get_rect(center=place(len(legs))))
        return chart

    def _sail(self, tiling: Tiling) -> None:
        if self._logbook:
            self.app.games.start(Game(Setup.of(self._logbook.voyage.next.recipe.on(tiling))))

    def widgets(self, area: FRect, tiling: Tiling) -> list[Widget]:
        row = cut_bottom(area, 46)
        # There from the first, so that the focus does not shift once the logbook is read.
        sail = Button(cut_right(row, 150), "Set sail", partial(self._sail, tiling), True, size=17)
        if self._logbook is None:
            return [sail, placeholder(area, READING)]
        voyage, legs = self._logbook
        recipe = voyage.next.recipe
        figures = {
            "Next board": f"{recipe.grid.width} x {recipe.grid.height}",
            "Mines": str(recipe.mines),
            "Grade": str(recipe.grade).capitalize(),
            "Won": f"{legs.count('won')} of {len(legs)}",
            "Rating": str(voyage.next.rating),
        }
        from_history = not legs and len(voyage.plans) > 1
        words = (
            "A first board, chosen from your past games." if from_history else voyage.what_changed()
        )
        why = Label(cut_bottom(area, 34, 2), words, 13.5, "text", "centre")
        return [
            sail,
            Image(area, self._draw_chart),
            why,
            *figure_row(row.inflate(0, -6), figures),
        ]


class ChartPage(Page):
    title = "Voyage"

    def __init__(self, app: "App", tiling: Tiling) -> None:
        super().__init__(app)
        self._chart, self._tiling = Chart(app, self.refresh), tiling

    def body(self, area: FRect) -> list[Widget]:
        return self._chart.widgets(area, self._tiling)
