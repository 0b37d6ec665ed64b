"""The bar above the sea: the score, the combo, the way still to go and the hull."""

import math
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect

from game import wording
from game.language import _
from game.patrol.run import Run
from game.ui.lettering import letter
from game.ui.painter import Painter, mix
from game.ui.screens.patrol.strip import bars
from game.ui.widgets.areas import columns, cut_left, cut_right, cut_top

_STEPS = 200
"""Readings are rounded, so that the bar is drawn again only when it would look different."""


class _Journey(NamedTuple):
    title: str
    note: str
    danger: bool
    ship: float
    storm: float | None


def leg_name(run: Run) -> str:
    leg, name = run.leg, _(run.leg.kind.title)
    if leg.number > len(run.rules.route):
        return _("Leg {n}: {name}", n=leg.number, name=name)
    return _("Leg {n} of {all}: {name}", n=leg.number, all=len(run.rules.route), name=name)


def _way(run: Run, ms: float, is_roomy: bool) -> _Journey:
    leg, storm, kind = run.leg, run.leg.storm, run.leg.kind
    note, seconds, share = "", leg.ms_to_storm(ms) / 1000, None
    if storm:
        share = round(max(0, kind.storm_progress(leg, storm.front(ms))) * _STEPS) / _STEPS
    if storm and run.phase in ("ready", "sailing"):
        note = _("Storm in {n} s", n=math.ceil(seconds))
    title = kind.task_left(leg) or (leg_name(run) if is_roomy else _(kind.title))
    return _Journey(title, note, seconds < kind.danger_seconds, leg.progress, share)


class StatusBar:
    def __init__(self, painter: Painter) -> None:
        self.painter, self._bar = painter, bars(painter)[0]
        area = painter.to_units(self._bar).inflate(-28, -18)
        gap = area.width / 45
        self._score, self._hull = cut_left(area, 96 + 2 * gap, gap), cut_right(area, 118, gap)
        self._combo, self._way = cut_left(area, 70 + 4 * gap, gap), area
        self._figure = lru_cache(maxsize=1)(self._letter_score)
        self._readings: tuple[int, tuple[int, int, bool, int], _Journey, tuple[int, int]] | None = (
            None
        )

    def _letter_score(self, score: int, room: tuple[int, int]) -> pygame.Surface:
        """Write the score. The painter would keep a picture of every score that the run passed."""
        theme, pixels = self.painter.theme, self.painter.px(27)
        return letter(
            theme, wording.count(score), room, pixels, theme.colours["text"], "left", True
        )

    def read(self, run: Run, ms: float) -> list[pygame.Rect]:
        """Say which gauges have changed."""
        combo = run.combo
        heat = (combo.multiplier(ms), round(combo.fill(ms) * 12), combo.is_draining(ms))
        way = _way(run, ms, is_roomy=self._way.width > 280)
        readings = (run.score, (*heat, run.rules.combo.most), way, (run.hull, run.figures.hull))
        before, self._readings = self._readings or (None,) * 4, readings
        areas = (self._score, self._combo, self._way, self._hull)
        changed = zip(areas, before, readings, strict=True)
        return [self._reach(area) for area, was, now in changed if was != now]

    def _reach(self, area: FRect) -> pygame.Rect:
        # Clear of the scene's edge, or the two would be drawn again as one.
        return self.painter.to_pixels(area.inflate(8, 14))

    def draw(self, surface: pygame.Surface) -> None:
        painter, clip = self.painter, surface.get_clip()
        if not (self._readings and clip.colliderect(self._bar)):
            return
        score, heat, way, hull = self._readings
        draw_bar_ground(surface, painter, self._bar)
        area = self._score.copy()
        self._text(surface, _("Score"), cut_top(area, 13, 0), 11, "quiet_text")
        figure = self._figure(score, (rect := painter.to_pixels(area)).size)
        surface.blit(figure, figure.get_rect(midleft=rect.midleft))
        if clip.colliderect(self._reach(self._combo)):
            self._draw_combo(surface, *heat)
        if clip.colliderect(self._reach(self._way)):
            self._draw_way(surface, way)
        area = self._hull.copy()
        words = painter.to_pixels(cut_top(area, 13, 1))
        painter.text(surface, _("Hull"), words, 11, "quiet_text", "right")
        for n, place in enumerate(columns(area, 4, 0)[-hull[1] :]):
            rect = painter.to_pixels(place)
            side = (painter.px(29),) * 2
            surface.blit(painter.theme.sprite("hull" if n < hull[0] else "hull_lost", side), rect)

    def _text(self, on: pygame.Surface, text: str, area: FRect, size: float, colour: str) -> None:
        self.painter.text(on, text, self.painter.to_pixels(area), size, colour)

    def _draw_combo(
        self, surface: pygame.Surface, times: int, fill: int, draining: bool, most: int
    ) -> None:
        painter, area, colours = self.painter, self._combo.copy(), self.painter.colours
        self._text(surface, _("Combo"), cut_top(area, 13, 0), 11, "quiet_text")
        ink = "quiet_text" if times == 1 else "good" if times == most else "accent"
        figure = painter.to_pixels(cut_left(area, 38, 2))
        painter.text(surface, f"x{times}", figure, 27, ink, "left", True)
        lit = colours["good" if times == most else "accent"]
        lit = mix(lit, colours["panel"], 0.35 * draining)
        for n, place in enumerate(columns(area.inflate(0, -6), most, 2)):
            tall = place.height * (n + 3) / (most + 2)
            rung = painter.to_pixels(place.move_to(height=tall).move_to(bottom=place.bottom))
            surface.fill(mix(colours["panel"], colours["text"], 0.2), rung)
            share = min(max(times - 1 + fill / 12 - n, 0), 1)
            surface.fill(lit, rung.move_to(height=rung.height * share).move_to(bottom=rung.bottom))

    def _draw_way(self, surface: pygame.Surface, way: _Journey) -> None:
        painter, area, colours = self.painter, self._way.copy(), self.painter.colours
        words, px, sprite = cut_top(area, 16, 0), painter.px, painter.theme.sprite
        note = painter.to_pixels(cut_right(words, 92, 2))
        painter.text(surface, way.note, note, 13, "bad" if way.danger else "quiet_text", "right")
        self._text(surface, way.title, words, 13, "text")
        tower = painter.to_pixels(cut_right(area, 20, 8))
        track = painter.to_pixels(area.inflate(-12, 9 - area.height).move(6, 2))
        painter.plate(surface, track, mix(colours["panel"], colours["text"], 0.2), radius=4)
        for share, colour in ((way.ship, "wake"), (way.storm or 0, "bad")):
            part = track.inflate(-px(4), -px(3))
            surface.fill(colours[colour], part.move_to(width=part.width * min(1, share)))
        surface.blit(sprite("harbour", tower.size), tower)
        for name, side, at in (("storm", 21, way.storm), ("ship", 30, way.ship)):
            if at is not None:
                icon = sprite(name, (px(side),) * 2)
                middle = (track.left + min(1, at) * track.width, track.centery)
                surface.blit(icon, icon.get_rect(center=middle))


def draw_bar_ground(surface: pygame.Surface, painter: Painter, bar: pygame.Rect) -> None:
    surface.fill(painter.colours["sea_bottom"], bar)
    painter.panel(surface, bar)
