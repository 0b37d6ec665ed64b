"""A scrolling table that asks only for the rows in sight."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import pygame

from game.language import _
from game.ui.painter import Painter
from game.ui.widgets.base import Control, Position

ROW_HEIGHT = 25
Row = Sequence[tuple[str, str]]
"""The text and colour of each column."""


@dataclass
class Place:
    """Where a list stands. Its scene keeps this, as widgets are built afresh."""

    top: int = 0
    chosen: int = 0
    dragging: bool = False


@dataclass(eq=False)
class Listing(Control):
    headings: dict[str, float]
    """Each with its share of the width."""
    count: int
    fetch: Callable[[int, int], Sequence[Row]]
    on_choose: Callable[[int], object]
    place: Place
    _rows: tuple[int, Sequence[Row]] | None = field(default=None, init=False)
    steps_a_line = 3

    @property
    def _in_sight(self) -> int:
        return max(1, int(self.area.height // ROW_HEIGHT) - 1)

    @property
    def _row_pixels(self) -> float:
        return self.rect.height * ROW_HEIGHT / self.area.height

    def _scroll_to(self, top: int) -> None:
        place = self.place
        place.top = max(0, min(top, self.count - self._in_sight))
        place.chosen = min(max(place.chosen, place.top), place.top + self._in_sight - 1)

    def _row_at(self, position: Position) -> int | None:
        line = int((position[1] - self.rect.top) / self._row_pixels) - 1
        row = self.place.top + line
        return row if 0 <= line < self._in_sight and row < self.count else None

    def scroll(self, steps: int) -> None:
        self._scroll_to(self.place.top + steps)

    def steer(self, dx: int, dy: int) -> bool:
        place = self.place
        chosen = max(0, min(place.chosen + dy + dx * self._in_sight, self.count - 1))
        moved, place.chosen = chosen != place.chosen, chosen
        self._scroll_to(min(max(place.top, chosen - self._in_sight + 1), chosen))
        return moved

    def hover(self, position: Position) -> bool:
        row, before = self._row_at(position), self.place.chosen
        self.place.dragging = False
        self.place.chosen = before if row is None else row
        return self.place.chosen != before

    def drag(self, position: Position) -> None:
        on_bar = (
            position[0] > self.rect.right - self._row_pixels * 0.7 and self.count > self._in_sight
        )
        self.place.dragging |= on_bar
        if self.place.dragging:
            share = (position[1] - self.rect.top - self._row_pixels) / (
                self._row_pixels * self._in_sight
            )
            self._scroll_to(round(share * self.count - self._in_sight / 2))

    def click(self, position: Position) -> None:
        dragged, self.place.dragging = self.place.dragging, False
        if not dragged and (row := self._row_at(position)) is not None:
            self.on_choose(row)

    def activate(self) -> None:
        if self.place.chosen < self.count:
            self.on_choose(self.place.chosen)

    def draw(self, surface: pygame.Surface, painter: Painter) -> None:
        self._scroll_to(self.place.top)
        top, colours = self.place.top, painter.colours
        if self._rows is None or self._rows[0] != top:
            self._rows = top, self.fetch(top, self._in_sight)
        heading = [(_(name), "accent") for name in self.headings]
        scrolls = self.count > self._in_sight
        width = self.area.width - 16 * scrolls
        blanks: list[Row] = [[("", "text")] * len(heading)] * self._in_sight
        for line, row in enumerate([heading, *self._rows[1], *blanks][: self._in_sight + 1]):
            area = pygame.FRect(self.area.x, self.area.y + line * ROW_HEIGHT, width, ROW_HEIGHT)
            rect = painter.to_pixels(area)
            thickness = painter.px(1 if line else 2)
            rule = (rect.x, rect.bottom - thickness, rect.width, thickness)
            surface.fill(colours["panel_edge" if line else "accent"], rule)
            if line and self.focused and top + line - 1 == self.place.chosen:
                painter.plate(surface, rect, colours["button"], colours["accent"], 4, 2)
            left = area.x + 8
            for (text, colour), share in zip(row, self.headings.values(), strict=True):
                cell = pygame.FRect(left, area.y, share * (width - 12) - 4, area.height)
                painter.text(
                    surface,
                    text,
                    painter.to_pixels(cell),
                    13.5 if line else 12,
                    colour,
                    "left",
                    not line,
                )
                left += share * (width - 12)
        if scrolls:
            track = pygame.FRect(
                self.area.right - 10, self.area.y + ROW_HEIGHT, 8, ROW_HEIGHT * self._in_sight
            )
            thumb = track.copy()
            thumb.height = max(24, track.height * self._in_sight / self.count)
            thumb.y += (track.height - thumb.height) * top / (self.count - self._in_sight)
            painter.plate(surface, painter.to_pixels(track), colours["button"], None, 4)
            painter.plate(surface, painter.to_pixels(thumb), colours["quiet_text"], None, 4)
