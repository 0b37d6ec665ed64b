"""The parts of the window that must be drawn again."""

import pygame

_MOST_PARTS = 4
"""Each part is one pass over the scene."""


class Damage:
    def __init__(self) -> None:
        self._parts: list[pygame.Rect] = []

    def add(self, rect: pygame.Rect) -> None:
        """Separate parts keep their order, so the first thing to change is the first shown."""
        if (touched := rect.collidelist(self._parts)) >= 0:
            self._parts[touched].union_ip(rect)
        elif len(self._parts) >= _MOST_PARTS:
            self._parts = [rect.unionall(self._parts)]
        elif rect:
            self._parts.append(rect)

    def take(self) -> list[pygame.Rect]:
        parts, self._parts = self._parts, []
        return parts
