"""A titled panel on the sea, with a way back."""

from functools import partial

import pygame
from pygame import FRect

from game.language import _
from game.ui.commands import Command
from game.ui.screens.screen import Screen
from game.ui.widgets.areas import columns, cut_right, cut_top
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label


class Page(Screen):
    tabs: tuple[str, ...] = ()
    tab = 0
    size: tuple[float, float] | None = None
    """With a size, the panel does not grow with the window."""

    def body(self, area: FRect) -> list[Widget]:
        raise NotImplementedError

    @property
    def panel(self) -> FRect:
        """It is as small as the smallest window needs, and roomier where there is room."""
        page = self.ui.painter.page
        size = (min(max(page.width - 120, 628), 780), min(max(page.height - 100, 468), 560))
        return FRect((0, 0), self.size or size).move_to(center=page.center)

    def build(self) -> list[Widget]:
        area = self.panel.inflate(-36, -32)
        heading = cut_top(area, 34, 10)
        back = Button(
            cut_right(heading, 88), _("Back"), self.ui.go.back, key=self.ui.prompt(Command.BACK)
        )
        tabs: list[Widget] = [
            Button(place, _(name), partial(self.open_tab, n), n == self.tab)
            for n, (name, place) in enumerate(zip(self.tabs, self._tab_areas(area), strict=True))
        ]
        return [Label(heading, _(self.title), 24, display=True), *tabs, *self.body(area), back]

    def _tab_areas(self, area: FRect) -> list[FRect]:
        return columns(cut_top(area, 30, 12), len(self.tabs), 6) if self.tabs else []

    def open_tab(self, tab: int) -> None:
        self.tab = tab
        self.refresh()

    def draw_behind(self, surface: pygame.Surface) -> None:
        painter = self.ui.painter
        surface.blit(painter.scenery("backdrop"))
        painter.box(surface, "page", painter.to_pixels(self.panel))
