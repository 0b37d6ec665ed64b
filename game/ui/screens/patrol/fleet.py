"""The ships on Patrol's page, with their strengths, weaknesses and the deeds that unlock them."""

from dataclasses import dataclass

import pygame

from game.language import _
from game.patrol.equipment import ShipKind
from game.ui.painter import Painter
from game.ui.widgets.areas import cut_bottom, cut_left, cut_top
from game.ui.widgets.buttons import Card
from game.ui.widgets.labels import ProgressBar
from game.wording import sentences

ROOMY = 180
"""A card this high has room for its words. Under a lower one, the page tells them."""


@dataclass(eq=False, repr=False, kw_only=True)
class ShipCard(Card):
    ship: ShipKind
    progress: tuple[int, int]

    @property
    def is_locked(self) -> bool:
        return self.progress[0] < self.progress[1]

    @property
    def _deed(self) -> str:
        done, wanted = self.progress
        return _(
            "To unlock her: {deed} ({done}/{all})", deed=_(self.ship.deed), done=done, all=wanted
        )

    @property
    def about(self) -> str:
        words = sentences(_(self.ship.blurb), _(self.ship.weakness))
        return f"{words}\n{self._deed}" if self.is_locked else words

    def draw(self, surface: pygame.Surface, painter: Painter) -> None:
        at, fill = painter.to_pixels, "accent" if self.chosen else "button"
        area = self.draw_plate(surface, painter, fill).inflate(-14, -12)
        ink, is_roomy = "accent_text" if self.chosen else "text", self.area.height >= ROOMY
        if is_roomy:
            lines = cut_bottom(area, 52, 0)
            for sign, text, height in (("+", self.ship.blurb, 32), ("-", self.ship.weakness, 20)):
                line = cut_top(lines, height, 0)
                tint = ink if self.chosen else "good" if sign == "+" else "bad"
                painter.text(surface, sign, at(cut_left(line, 12, 3)), 16, tint, "centre", True)
                painter.text(surface, _(text), at(line), 12.5, ink)
        if self.is_locked:
            if is_roomy:
                painter.text(
                    surface, self._deed, at(cut_bottom(area, 30, 1)), 12, "accent", "centre"
                )
            done, wanted = self.progress
            ProgressBar(cut_bottom(area, 5, 2), done / wanted).draw(surface, painter)
        painter.text(surface, self.title, at(cut_bottom(area, 20, 2)), 17, ink, "centre", True)
        self.draw_picture(surface, at(area))
