"""The Voyage on a sea chart: the run so far, and what comes next."""

import math
from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.activities.voyage import ACTIVITY, Progress
from game.language import N_, _
from game.rules.grid import Tiling
from game.themes.art import Size
from game.ui.screens.page import Page
from game.ui.screens.screen import Context
from game.ui.services.games import Games
from game.ui.widgets.areas import cut_bottom, cut_right
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Ground, Image, Label, blank_sheet, gauges

READING = N_("Reading your logbook...")
GRADES = {None: N_("Any"), "easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard")}
_LEGS_SHOWN = 11


class Chart:
    def __init__(self, ui: Context, games: Games, on_read: Callable[[], None]) -> None:
        self.ui, self._games, self._on_read = ui, games, on_read
        self._progress: Progress | None = None

    def read(self) -> "Chart":
        self._games.save()
        self._games.ask(partial(Progress.read, self._games.past), self._show, self._on_read)
        return self

    def _show(self, progress: Progress) -> None:
        self._progress = progress
        self._on_read()

    def _draw_chart(self, size: Size) -> pygame.Surface:
        assert self._progress
        painter, legs = self.ui.painter.on_paper, self._progress.legs
        colours, px, (width, height) = painter.colours, painter.px, size
        chart = pygame.Surface(size, pygame.SRCALPHA, 32)
        rose = painter.tinted("symbol_compass", (min(px(150), height * 2 // 3),) * 2, "button")
        chart.blit(rose, rose.get_rect(center=(width * 0.78, height / 2)))
        first = max(0, len(legs) - _LEGS_SHOWN + 3)

        def place(leg: float) -> tuple[float, float]:
            swing = 0.2 * math.sin(leg * 0.9) + 0.07 * math.sin(leg * 2.1 + 1)
            return width * (leg - first + 0.7) / (_LEGS_SHOWN + 0.4), height * (0.5 + swing)

        for leg in range(first, first + _LEGS_SHOWN, 2):
            across, down = place(leg + 0.4)
            side = min(px(70 + leg * 7 % 36), height * 2 // 5)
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
                    px(1.6 + sailed),
                )
        for leg in range(len(legs) + 1, first + _LEGS_SHOWN):
            pygame.draw.aacircle(chart, colours["panel"], place(leg), px(10))
            pygame.draw.aacircle(chart, colours["text"], place(leg), px(10), px(1.5))
            number = pygame.Rect(0, 0, px(17), px(14)).move_to(center=place(leg))
            painter.text(chart, str(leg + 1), number, 10.5, "text", "centre")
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
        ship = painter.theme.sprite("ship", (px(70),) * 2)
        chart.blit(ship, ship.get_rect(center=place(len(legs))))
        return chart

    def _sail(self, tiling: Tiling) -> None:
        if self._progress:
            self._games.start(ACTIVITY.new_game(self._progress.next_recipe(tiling)))

    def widgets(self, area: FRect, tiling: Tiling) -> list[Widget]:
        row = cut_bottom(area, 46, 4)
        # There from the first, so that the focus does not shift once the logbook is read.
        sail = Button(
            cut_right(row, 150), _("Set sail"), partial(self._sail, tiling), True, size=17
        )
        if self._progress is None:
            return [sail, *blank_sheet(area, _(READING))]
        voyage, legs = self._progress
        recipe = voyage.next.recipe
        figures = {
            _("Next board"): f"{recipe.grid.width} x {recipe.grid.height}",
            _("Mines"): str(recipe.mines),
            _("Grade"): _(GRADES[recipe.grade]),
            _("Won"): _("{won} of {played}", won=legs.count("won"), played=len(legs)),
            _("Rating"): str(voyage.next.rating),
        }
        words = voyage.what_changed()
        if not legs and len(voyage.plans) > 1:
            words = _("A first board, chosen from your past games.")
        why = Label(
            cut_bottom(area, 24 if area.width > 800 else 34, 2), words, 13.5, "text", "centre"
        )
        return [
            sail,
            Ground(area),
            Image(area.inflate(-14, -14), self._draw_chart),
            why,
            *gauges(row, figures, 16),
        ]


class ChartPage(Page):
    title, symbol = ACTIVITY.title, "compass"
    rises = False
    """It opens in place of a new game."""

    def __init__(self, ui: Context, games: Games, tiling: Tiling) -> None:
        super().__init__(ui)
        self._chart, self._tiling = Chart(ui, games, self.refresh), tiling

    def start(self) -> None:
        self._chart.read()

    def body(self, area: FRect) -> list[Widget]:
        return self._chart.widgets(area, self._tiling)
