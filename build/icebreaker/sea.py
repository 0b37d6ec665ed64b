"""Patrol's skies, weather and wake. Its coasts and craft are traced from the default's."""

import numpy as np

from .canvas import (
    blank,
    distances,
    inked,
    outlined,
    placed,
    polygon,
    scatter,
    shaded,
    stamp,
    swapped,
)
from .scenes import aurora

_WIDTH, _HEIGHT = 384, 32
_SKIES = {"day": "bciI", "dawn": "bVPFy", "dusk": "vVqOY", "overcast": "nsSSI", "night": "KNnB"}


def _sky(light):
    sky = shaded(np.linspace(0, 1, _HEIGHT)[:, None] * np.ones(_WIDTH), _SKIES[light])
    if light == "night":
        return stamp(scatter(sky, "sSiW", 70, 1), aurora(_WIDTH, 28), 0, 0)
    if light != "overcast":
        side, top = (9, 10) if light == "day" else (23, 13)
        stamp(
            sky, inked(distances(side, side) < side / 2, "y"), 150 if light == "dusk" else 250, top
        )
    tints = {"day": "WI", "dawn": "yF", "dusk": "Pq", "overcast": "Ss"}[light]
    for n, x in enumerate(range(14, _WIDTH, 23 if light == "overcast" else 62)):
        for row, (indent, length) in enumerate(((6, 7), (3, 14), (0, 22), (2, 19))):
            stamp(sky, blank(length, 1, tints[row > 2]), x + indent, 9 + n * 5 % 11 + row)
    return sky


def _haze(width, height, colour, count, seed):
    """Give level streaks of every other pixel."""
    streaks = scatter(blank(width, height), colour, count, seed, (height // 4, height), width // 5)
    streaks = np.where(np.roll(streaks, 1, 0) == colour, colour, streaks)
    return inked((streaks == colour) & (np.indices(streaks.shape).sum(0) % 2 == 0), colour)


def _squall(count):
    band = blank(256, 32)
    for n in range(count):
        x, y = 3 + n * 37 % 250, 8 + n * 11 % 19
        polygon(band, "c", (x, y), (x - 2, y + 4))
    for x in range(0, 256, 16):
        stamp(
            band,
            swapped(inked(distances(24, 24) < 11, "v"), "v", "vN"[x % 32 > 0]),
            x,
            x * 7 % 5 - 16,
            True,
        )
    return band


def sprites():
    smoke = blank(256, 32)
    for x, n in np.ndindex(3, 6):
        puff = inked(distances(4 + 2 * n, 4 + 2 * n) < 2 + n, "Ovvsss"[n])
        stamp(smoke, puff, 30 + 80 * x + n * n, 22 - 5 * n)
    wash = inked(np.arange(6)[:, None] > 1.5 + np.sin(np.arange(48) / 1.3), "W")
    wash[4:] = swapped(wash[4:], "W", "c")
    marker = blank(16, 16)
    marker[[0, 15], :4] = marker[:4, 0] = marker[12:, 0] = marker[[0, 15], 10:13] = "Y"
    charge = blank(16, 16)
    charge[[0, 1, 14, 15]] = charge[:, [0, 1, 14, 15]] = "R"
    charge[5:11], charge[:, 5:11] = ".", "."
    charge[7:9, [0, 1, 14, 15]] = charge[[0, 1, 14, 15], 7:9] = "r"
    lane = blank(16, 16)
    lane[[0, 1, 14, 15]] = np.where(np.arange(16) % 4 < 2, "Y", "K")
    return {f"sky_{light}": _sky(light) for light in _SKIES} | {
        "weather_mist": _haze(256, 32, "W", 26, 2),
        "weather_smoke": smoke,
        "weather_rain": _squall(40),
        "weather_gale": _squall(90),
        "weather_snow": scatter(blank(256, 32), "WI", 130, 3),
        "wisp": _haze(72, 24, "i", 5, 4),
        "flake": outlined(blank(1, 1, "W"), "I"),
        "swell": scatter(blank(64, 16), "WB", 7, 5, length=6),
        "wake": placed(scatter(blank(10, 8), "WWi", 9, 6, length=3), 12, 12),
        "wash": wash,
        "marker": stamp(marker, polygon(blank(3, 6), "Y", (0, 0), (2, 2), (2, 3), (0, 5)), 13),
        "charge": charge,
        "lane": lane,
    }
