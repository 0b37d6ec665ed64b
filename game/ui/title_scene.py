"""The title's picture and its layers, at one size and at any moment.

Making a scene is slow and needs no window, so it can be done on another thread.
"""

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.themes.art import Art, Size
from game.themes.layers import STAGE, TILTS, Layer
from game.themes.theme import Theme
from game.ui.painter import gradient

_FADE_STEPS = 32


class _Picture(NamedTuple):
    image: Surface
    offset: Vector2
    """Of its centre from that of the layer's box."""


class _Pose(NamedTuple):
    """How a layer stands in one frame. A layer is drawn again only when this changes."""

    x: int
    y: int
    frame: int
    tilt: int
    alpha: int
    turn: float


def _trimmed(image: Surface) -> _Picture:
    inked = image.get_bounding_rect()
    offset = Vector2(inked.topleft) + (Vector2(inked.size) - image.size) / 2
    return _Picture(image.subsurface(inked).copy(), offset)


def _tilts(image: Surface, rock: float) -> Iterable[Surface]:
    angles = (rock * (1 - 2 * n / (TILTS - 1)) for n in range(TILTS))
    return (pygame.transform.rotozoom(image, angle, 1) for angle in angles) if rock else [image]


class _Actor:
    def __init__(self, layer: Layer, arts: list[Art], window: Rect) -> None:
        self._layer, self._window = layer, window
        zoom = self._zoom = max(window.width / STAGE[0], window.height / STAGE[1])
        left, top, width, height = layer.box
        middle = Vector2(left + width / 2, top + height / 2)
        self._centre = window.center + (middle - Vector2(STAGE) / 2) * zoom
        self._width = max(1, round(width * zoom))
        images = (art.render((self._width, round(height * zoom))) for art in arts)
        self._frames = [[*map(_trimmed, _tilts(image, layer.rock))] for image in images]
        if not (layer.spin or layer.sweep or layer.fade):
            for image, _ in (picture for tilts in self._frames for picture in tilts):
                # SDL then skips the clear runs and copies the solid ones, instead of blending.
                image.set_alpha(255, pygame.RLEACCEL)
        self._pose: _Pose | None = None
        self.blits: list[tuple[Surface, Rect]] = []

    def _pose_at(self, seconds: float, travelled: float) -> _Pose:
        layer, zoom = self._layer, self._zoom
        swing = math.tau * (seconds / layer.period + layer.phase)
        cycle = (travelled / layer.period + layer.phase) % 1
        x = self._centre.x + zoom * (layer.drift * travelled + layer.bob[0] * math.cos(swing))
        if layer.drift and not layer.repeat:
            x = (x + self._width) % (self._window.width + 2 * self._width) - self._width
        dimming = round(_FADE_STEPS * layer.fade * (1 - math.cos(swing)) / 2) / _FADE_STEPS
        return _Pose(
            round(x),
            round(self._centre.y + zoom * layer.bob[1] * math.sin(swing)),
            int(cycle * len(self._frames)),
            round((TILTS - 1) * (1 + math.cos(swing)) / 2) if layer.rock else 0,
            round(255 * (1 - dimming)),
            cycle if layer.spin or layer.sweep else 0,
        )

    def _picture(self, pose: _Pose) -> _Picture:
        image, offset = self._frames[pose.frame][pose.tilt]
        if self._layer.sweep:
            reach = math.cos(math.tau * pose.turn)
            image = pygame.transform.scale(image, (image.width * abs(reach), image.height))
            image = pygame.transform.flip(image, True, False) if reach < 0 else image
            offset = Vector2(offset.x * reach, offset.y)
        elif self._layer.spin:
            image = pygame.transform.rotate(image, -360 * pose.turn)
            offset = offset.rotate(360 * pose.turn)
        if self._layer.fade:
            image.set_alpha(pose.alpha)
        return _Picture(image, offset)

    def move(self, seconds: float, travelled: float) -> list[Rect]:
        if (pose := self._pose_at(seconds, travelled)) == self._pose:
            return []
        self._pose, before = pose, self.blits
        image, offset = self._picture(pose)
        left, top = map(math.floor, Vector2(pose.x, pose.y) + offset - Vector2(image.size) / 2)
        step = self._width
        lefts = range(left % step - step, self._window.width, step)
        self.blits = [
            (image, image.get_rect(topleft=(x, top)))
            for x in (lefts if self._layer.repeat else [left])
        ]
        return [rect.clip(self._window) for _, rect in before + self.blits]


def _bands(rects: Iterable[Rect]) -> list[Rect]:
    """Join the rectangles that touch, so that no pixel is drawn twice."""
    bands: list[Rect] = []
    for rect in filter(None, rects):
        while (touched := rect.inflate(2, 2).collidelist(bands)) >= 0:
            rect = rect.union(bands.pop(touched))
        bands.append(rect)
    return bands


def plain_sea(theme: Theme, size: Size) -> Surface:
    return gradient(size, theme.colours["sea_top"], theme.colours["sea_bottom"])


class TitleScene:
    def __init__(self, theme: Theme, size: Size, wanted: Callable[[], bool] = lambda: True) -> None:
        """The work stops short once the scene is no longer wanted."""
        self._still = plain_sea(theme, size)
        self._still.blit(theme.art("title").render(size, "cover"))
        window = self._still.get_rect()
        self._actors = [
            _Actor(layer, theme.arts(layer.sprite), window) for layer in theme.layers if wanted()
        ]
        self.move(0, 0)

    def move(self, seconds: float, travelled: float) -> list[Rect]:
        """Give the parts that change. Layers sway by the first clock, and go on by the second."""
        return _bands(rect for actor in self._actors for rect in actor.move(seconds, travelled))

    def draw(self, surface: Surface) -> None:
        surface.blit(self._still)
        for actor in self._actors:
            surface.blits(actor.blits, False)
