"""Measuring flashes in real frames, by the thresholds of WCAG 2.3.1.

A pixel flashes when it makes more than six opposing transitions in a second. A general transition
is a tenth of full luminance, with the darker side under 0.8. A red one is 0.2 in CIE 1976
chromaticity, to or from a saturated red. The window stands for the whole screen, so a third of its
width by a third of its height is the 10-degree block.
"""

from collections import deque

import numpy as np
import pygame

LIMIT = 0.25
"""The share of a block that may flash."""
_STRIDE, _MOST_TRANSITIONS = 5, 6
_BYTE = np.arange(256, dtype=np.float32) / 255
_LINEAR = np.where(_BYTE <= 0.04045, _BYTE / 12.92, ((_BYTE + 0.055) / 1.055) ** 2.4)
_TO_XYZ = np.float32([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


class _General:
    def __init__(self, rgb):
        self._low, self._high = (_TO_XYZ[1] @ rgb for _ in range(2))
        self._way = np.zeros(rgb.shape[1], np.int8)

    def transitions(self, rgb, at):
        light, low, high, way = _TO_XYZ[1] @ rgb, self._low[at], self._high[at], self._way[at]
        rises = (way <= 0) & (light - low >= 0.1) & (low < 0.8)
        falls = (way >= 0) & (high - light >= 0.1) & (light < 0.8)
        self._way[at] = np.where(rises, 1, np.where(falls, -1, way))
        self._low[at] = np.where(falls, light, np.minimum(low, light))
        self._high[at] = np.where(rises, light, np.maximum(high, light))
        return at[rises | falls]


def _hue_and_redness(rgb):
    rgb = rgb + 1e-5  # Black then has the hue of grey.
    x, y, z = _TO_XYZ @ rgb
    return (4 * x + 9j * y) / (x + 15 * y + 3 * z), rgb[0] >= 0.8 * rgb.sum(0)


class _Red:
    def __init__(self, rgb):
        self._hue, self._is_red = _hue_and_redness(rgb)

    def transitions(self, rgb, at):
        hue, is_red = _hue_and_redness(rgb)
        stays = is_red == self._is_red[at]
        turns = ~stays & (abs(hue - self._hue[at]) > 0.2)
        # Each state is remembered by its most extreme hue, so that a slow change counts too.
        is_further = stays & ((hue.real > self._hue[at].real) == is_red)
        kept = turns | is_further
        self._hue[at[kept]], self._is_red[at[kept]] = hue[kept], is_red[kept]
        return at[turns]


class FlashMeter:
    def __init__(self, surface):
        self._shape = pygame.surfarray.pixels2d(surface)[::_STRIDE, ::_STRIDE].shape
        self._shifts = np.uint32(surface.get_shifts()[:3])[:, None]
        self._pixels = self._sample(surface)
        rgb = self._light(self._pixels)
        self._kinds = [
            (kind(rgb), deque(), np.zeros(self._pixels.size, np.int16)) for kind in (_General, _Red)
        ]
        self.worst = 0.0
        """The largest share of any block that has flashed at once."""
        self.changed_frames = 0

    def _sample(self, surface):
        return pygame.surfarray.pixels2d(surface)[::_STRIDE, ::_STRIDE].flatten()

    def _light(self, pixels):
        return _LINEAR[pixels >> self._shifts & 255]

    def see(self, surface, now):
        before, self._pixels = self._pixels, self._sample(surface)
        if not (changed := np.flatnonzero(before != self._pixels)).size:
            return
        self.changed_frames += 1
        rgb = self._light(self._pixels[changed])
        for kind, last_second, counts in self._kinds:
            last_second.append((now, turned := kind.transitions(rgb, changed)))
            counts[turned] += 1
            while last_second[0][0] <= now - 1:
                counts[last_second.popleft()[1]] -= 1
            if (flashing := counts > _MOST_TRANSITIONS).any():
                self.worst = max(self.worst, self._worst_block(flashing.reshape(self._shape)))

    def _worst_block(self, flashing):
        across, down = (side // 3 for side in self._shape)
        sums = np.pad(flashing.cumsum(0).cumsum(1), ((1, 0), (1, 0)))
        strips = sums[across:] - sums[:-across]
        return float((strips[:, down:] - strips[:, :-down]).max()) / (across * down)
