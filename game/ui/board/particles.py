"""Sparks, smoke, spray and fireballs, moved in fixed steps and drawn between them."""

import math
from random import Random

import numpy as np
import pygame

from game.themes.theme import Theme, kept_with_theme
from game.ui.platform.loop import STEP

FIREBALL = "blast"
_MOST = 700
_STAGES = 8
_DRAG = 0.975
_X, _Y, _DX, _DY, _LAST_X, _LAST_Y, _FALL, _AGE, _LIFE, _KIND = range(10)


@kept_with_theme(512)
def _image(theme: Theme, name: str, diameter: int, stage: int) -> pygame.Surface:
    """Fireballs and smoke swell as they fade; everything else shrinks."""
    spent = stage / _STAGES
    swells = name in (FIREBALL, "smoke")
    side = max(2, round(diameter * (0.45 + 0.55 * math.sqrt(spent) if swells else 1 - 0.7 * spent)))
    if name == FIREBALL:
        image = pygame.transform.smoothscale(theme.sprite(name, (diameter, diameter)), (side, side))
    else:
        image = pygame.Surface((side + 2, side + 2), pygame.SRCALPHA, 32)
        image.fill((*theme.colours[name], 0))
        pygame.draw.aacircle(image, theme.colours[name], (side / 2 + 0.5,) * 2, side / 2)
    strength = (110 if name == "smoke" else 255) * (1 - spent**2)
    image.fill((255, 255, 255, round(strength)), None, pygame.BLEND_RGBA_MULT)
    return image


class Particles:
    def __init__(self, theme: Theme) -> None:
        self._theme = theme
        self._rng = Random(0)
        self._rows = np.empty((0, 10))
        self._kinds: dict[tuple[str, int], int] = {}
        self.blits: list[tuple[pygame.Surface, pygame.Rect]] = []

    @property
    def moving(self) -> bool:
        return bool(self._rows.size or self.blits)

    def burst(
        self,
        name: str,
        centre: tuple[float, float],
        count: int,
        *,
        diameter: float,
        life: float,
        speed: float = 0,
        fall: float = 0,
        delay: float = 0,
    ) -> None:
        """Throw particles of a theme colour, or fireballs, outwards. Pixels and seconds."""
        kind = self._kinds.setdefault((name, max(2, round(diameter))), len(self._kinds))
        rows = []
        for _ in range(min(count, _MOST - len(self._rows))):
            angle, pace = self._rng.uniform(0, math.tau), speed * self._rng.uniform(0.35, 1)
            velocity = (pace * math.cos(angle), pace * math.sin(angle))
            span = life * self._rng.uniform(0.75, 1)
            rows.append((*centre, *velocity, *centre, fall, -delay, span, kind))
        if rows:
            self._rows = np.concatenate([self._rows, rows])

    def clear(self) -> None:
        self._rows = self._rows[:0]

    def step(self) -> None:
        rows = self._rows
        if not rows.size:
            return
        rows[:, _AGE] += STEP
        born = rows[:, _AGE] > 0
        rows[:, _LAST_X : _LAST_Y + 1] = rows[:, _X : _Y + 1]
        rows[born, _DY] += rows[born, _FALL] * STEP
        rows[born, _DX : _DY + 1] *= _DRAG
        rows[born, _X : _Y + 1] += rows[born, _DX : _DY + 1] * STEP
        self._rows = rows[rows[:, _AGE] < rows[:, _LIFE]]

    def blend(self, fraction: float) -> list[pygame.Rect]:
        """Work out what to draw, and say where particles were or now are."""
        touched = [rect for _, rect in self.blits]
        kinds = list(self._kinds)
        self.blits = []
        for x, y, _, _, last_x, last_y, _, age, life, kind in self._rows.tolist():
            if age >= 0:
                image = _image(self._theme, *kinds[int(kind)], int(_STAGES * age / life))
                centre = (last_x + (x - last_x) * fraction, last_y + (y - last_y) * fraction)
                self.blits.append((image, image.get_rect(center=centre)))
        return touched + [rect for _, rect in self.blits]
