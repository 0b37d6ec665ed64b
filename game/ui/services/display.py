"""The frame in hand: its time, its painter, and what must be drawn again."""

from collections import deque

import pygame

from game.ui.painter import Painter
from game.ui.services.jobs import Action

_MOST_PARTS = 4
"""Each part is one pass over the screen."""


class Display:
    def __init__(self, painter: Painter, now: float) -> None:
        self.painter, self.now = painter, now
        self.chores: deque[Action] = deque()
        self._parts: list[pygame.Rect] = []

    def later(self, chore: Action) -> None:
        """Do this once the window is up to date."""
        if chore not in self.chores:
            self.chores.append(chore)

    def damage(self, part: pygame.Rect | None = None) -> None:
        """Have this part of the window, or all of it, drawn again, in the order given."""
        whole = pygame.Rect((0, 0), self.painter.size)
        rect = whole if part is None else part.clip(whole)
        if (touched := rect.collidelist(self._parts)) >= 0:
            self._parts[touched].union_ip(rect)
        elif len(self._parts) >= _MOST_PARTS:
            self._parts = [rect.unionall(self._parts)]
        elif rect:
            self._parts.append(rect)

    def take_damage(self) -> list[pygame.Rect]:
        parts, self._parts = self._parts, []
        return parts
