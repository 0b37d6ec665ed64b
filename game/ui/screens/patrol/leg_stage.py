"""One leg on screen: its water, coast, ship, crates and weather. It never changes the run."""

import math
from collections.abc import Iterator
from functools import cached_property
from itertools import chain

import numpy as np
import pygame

from game.patrol.legs import AHEAD, ASTERN
from game.patrol.run import Run
from game.rules.board import Outcome
from game.rules.grid import Codes
from game.ui.board.finale import Finale
from game.ui.board.outline import outline_image
from game.ui.board.scrolling import Scrolling
from game.ui.board.ship import ShipPicture, on_screen
from game.ui.board.stage import Stage
from game.ui.painter import Painter
from game.ui.screens.patrol import weather
from game.ui.screens.patrol.blur import Streaks
from game.ui.screens.patrol.coast import QUAY_CELLS, draw_coast
from game.ui.screens.patrol.floating_text import FloatingText
from game.ui.screens.patrol.strip import Strip, StripCamera

_SLACK = 4
"""The ship may gain this many columns before the view follows."""
_SINKING_SECONDS = 1.5


class LegStage(Stage):
    camera_type = StripCamera
    camera: StripCamera

    def __init__(self, run: Run, painter: Painter) -> None:
        self.run, self.leg = run, run.leg
        super().__init__(run, painter, Strip(painter, run.leg.grid), painter.motion, False)
        self.scene, self._theme = self.console.frame, painter.theme
        self.ship = ShipPicture(self.leg.grid, self.leg.ship.wake)
        if run.phase == "ready" and painter.motion != "off" and self._course()[0] <= 0:
            self.ship.put_at(0)
        self.floating_text = FloatingText(rises=painter.motion != "off")
        self.scrolling = Scrolling(self._course()[1], jumps=painter.motion == "off")
        self.camera.scroll_to(self.scrolling.left)
        self._streaks: Streaks | None = None
        self._seconds, self._sunk = 0.0, float(run.sunk)
        self._settled = self.leg.storm.column if self.leg.storm else 0
        self._front = float(self._settled)

    def _truth(self) -> Codes:
        return self.leg.picture()

    def _set_finale(self) -> None:
        """Set an empty finale, as a leg ends in its harbour and not in a show on the board."""
        self.finale = Finale()

    @cached_property
    def _preparing(self) -> Iterator[object]:
        cell, bolts = int(self.camera.shape.width), len(self._theme.arts("lightning"))
        lightning = (weather.lightning(self._theme, cell, n) for n in range(bolts))
        return chain(self.canvas.prepare(), self.effects.prepare(), lightning)

    def _course(self) -> tuple[float, float]:
        """Give the least and the best column for the window's left edge."""
        columns, width, x = self.camera.columns, self.leg.grid.width, self.leg.ship.cell.x
        if len(self.leg.in_sight) == width or columns >= width + 2 * QUAY_CELLS:
            return ((width - columns) / 2,) * 2
        astern = min(max(columns - AHEAD - 1 - _SLACK, ASTERN), AHEAD)
        needed = max(x + AHEAD + 1.5 - columns, x - astern - _SLACK)
        first, last = 1 - QUAY_CELLS, width + QUAY_CELLS - columns
        return min(max(needed, first), last), min(max(needed, x - astern, first), last)

    @property
    def moving(self) -> bool:
        blowing = self.leg.storm and self.run.phase == "sailing"
        sinking = self.run.sunk and self._sunk < 1
        parts = (self.effects, self.floating_text, self.scrolling, self.ship)
        return not self.hidden and bool(blowing or sinking or any(part.moving for part in parts))

    @property
    def at_rest(self) -> bool:
        """Say whether the ship has docked or gone down."""
        return self._sunk >= 1 if self.run.sunk else not self.ship.under_way

    def show(self, outcome: Outcome) -> None:
        """Act out a move, and show at once whatever else the storm has changed."""
        picture, truth = self.picture, self._truth()
        changed = picture.truth != truth
        picture.truth[:] = truth
        picture.press(self.run.sunken())
        self.effects.move(outcome)
        changed[outcome.opened] = changed[outcome.marked] = False
        picture.show(np.flatnonzero(changed))
        self.ship.follow(self.leg.ship.wake)
        self.scrolling.follow(*self._course())

    def place_storm(self, ms: float) -> None:
        """It moves only in whole frames, or a part drawn between them would not match the rest."""
        if storm := self.leg.storm:
            self._front, self._settled = storm.front(ms), storm.column

    def advance(self, now: float, seconds: float, held: bool) -> None:
        camera, before = self.camera, self.camera.origin[0]
        self._seconds += seconds
        self.scrolling.advance(now, seconds, held)
        camera.scroll_to(self.scrolling.left)
        self.effects.particles.shift(camera.origin[0] - before)
        # She waits for the view, so that the columns ahead of her are always in the window.
        right = self.scrolling.left + camera.columns
        limit = math.inf if right >= self.leg.grid.width + 0.5 else right - AHEAD - 0.5
        still = self.painter.motion == "off"
        self.ship.sail(seconds, self.painter.motion, limit)
        self.floating_text.advance(seconds)
        if self.run.sunk:
            self._sunk = min(1, self._sunk + (1 if still else seconds / _SINKING_SECONDS))
        self._damage.append(self.scene)

    def redraw(self) -> None:
        self._damage.append(self.scene)

    def prepare(self, counters: tuple[int, int | None] = (0, 0)) -> list[pygame.Rect]:
        damage, self._damage = self._damage, []
        self.light_landmarks()
        if painted := self.canvas.paint():
            damage.append(painted)
        if self.outlines != self._drawn_outlines:
            self._drawn_outlines = list(self.outlines)
            damage.append(self.camera.view)
        return [rect.clip(self.scene) for rect in damage]

    def draw(self, surface: pygame.Surface) -> None:
        theme, camera, leg, clip = self._theme, self.camera, self.leg, surface.get_clip()
        if not clip.colliderect(self.scene):
            return
        surface.set_clip(clip.clip(self.scene))
        if self.hidden:
            surface.fill(theme.colours["sea_bottom"], camera.view)
        else:
            surface.blit(self.canvas.surface, camera.view)
        draw_coast(surface, theme, camera, leg, self.scene)
        if self.scrolling.is_gliding and not self.hidden:
            if clip.contains(self.scene):
                sea = surface.subsurface(self.scene)
                self._streaks = Streaks(sea, camera.origin[0], int(camera.shape.width))
            if self._streaks:
                self._streaks.draw(surface, self.scene)
        if not self.hidden:
            self._draw_afloat(surface)
        surface.set_clip(clip)

    def _draw_afloat(self, surface: pygame.Surface) -> None:
        theme, camera, leg = self._theme, self.camera, self.leg
        cell, lively = int(camera.shape.width), self.painter.motion == "full"
        if (goal := leg.layout.goal) and not leg.board.is_open(goal):
            buoy = theme.sprite("goal", (cell, cell))
            surface.blit(buoy, buoy.get_rect(center=camera.rect_of(goal).center))
        if leg.kind.lamp:
            ship = on_screen(camera, self.ship.place)
            weather.draw_night(surface, theme, cell, ship, leg.kind.lamp)
        for place, crate in leg.crates.items():
            # Once its cell is open or flagged, it makes room for what the cell shows.
            rect, is_plain = camera.rect_of(place), bool(leg.board.opened_by_click(place))
            image = theme.sprite(f"crate_{crate}", (round(cell * (0.86 if is_plain else 0.5)),) * 2)
            middle = pygame.Vector2(rect.center if is_plain else rect.topright)
            middle.y += lively * cell / 25 * math.sin(3 * self._seconds + place.x)
            surface.blit(image, image.get_rect(center=middle))
        if leg.storm:
            seconds = self._seconds if lively and self.run.phase == "sailing" else None
            storm = (self._front, self._settled, seconds, bool(leg.kind.lamp))
            weather.draw_storm(surface, theme, camera, self.scene, *storm)
        self.ship.draw(surface, camera, theme, self._sunk)
        if self.run.phase in ("ready", "sailing"):
            self.ship.show_numbers(surface, camera, theme, leg.board)
        for place, colour in self.outlines:
            ring = outline_image(theme, camera.shape, colour)
            surface.blit(ring, ring.get_rect(center=camera.rect_of(place).center))
        surface.fblits(self.effects.particles.blits)
        self.floating_text.draw(surface, theme, camera, self.scene)
