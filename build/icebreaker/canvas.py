"""Pictures as arrays of palette letters, and the few ways of drawing on them."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

PALETTE = {
    **{"K": "#0b0e24", "N": "#141d45", "n": "#1e3066", "B": "#2b4f94", "b": "#3f7cc4"},
    **{"c": "#6fb7e6", "i": "#a5dcf3", "I": "#d5f1fb", "W": "#ffffff"},
    **{"r": "#8f1f3f", "R": "#dc3545", "q": "#ff6c65", "O": "#ff9a3c", "Y": "#ffd84a"},
    **{"y": "#fff3b0", "G": "#58f2a3", "g": "#22ab8c", "t": "#17606f", "P": "#ff9ee0"},
    **{"V": "#9a7bff", "v": "#3d3680", "s": "#5a6690", "S": "#96a3c4"},
    **{"F": "#f0c9a0", "T": "#b9794d", "U": "#74443a"},
    # With these, no two numbers look alike under any kind of colour blindness.
    **{"1": "#7bc0ff", "6": "#11998e", "8": "#a0bece"},
}
SHEER = {"f": "#9a7bff70", "l": "#ffd84a38", "L": "#ffd84a80"}
"""Fog and light, through which a cell shows."""
CLEAR = "."
_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16 + 1 / 32


def _read():
    found = {}
    for block in Path(__file__).with_name("pixels.txt").read_text().split("\n\n")[1:]:
        name, *rows = block.split()
        picture = np.array([list(row.ljust(max(map(len, rows)), CLEAR)) for row in rows])
        if name.endswith("|"):
            picture = np.hstack([picture, picture[:, ::-1]])
        if name.endswith("-"):
            picture = np.vstack([picture, picture[::-1]])
        found[name.rstrip("|-")] = picture
    return found


ART = _read()


def blank(width, height, colour=CLEAR):
    return np.full((height, width), colour)


def stamp(onto, picture, x=None, y=None, wrap=False):
    """In the middle, unless a place is given."""
    x = (onto.shape[1] - picture.shape[1]) // 2 if x is None else int(x)
    y = (onto.shape[0] - picture.shape[0]) // 2 if y is None else int(y)
    for row, column in np.argwhere(picture != CLEAR):
        down, across = y + row, (x + column) % onto.shape[1] if wrap else x + column
        if 0 <= down < onto.shape[0] and 0 <= across < onto.shape[1]:
            onto[down, across] = picture[row, column]
    return onto


def placed(picture, width=16, height=16, x=None, y=None):
    return stamp(blank(width, height), picture, x, y)


def swapped(picture, old, new):
    return np.vectorize(lambda letter: letter.translate(str.maketrans(old, new)))(picture)


def inked(mask, colour):
    return np.where(mask, colour, CLEAR)


def outlined(picture, colour="K"):
    """It grows by a pixel on every side."""
    picture = np.pad(picture, 1, constant_values=CLEAR)
    solid = picture != CLEAR
    near = np.any([np.roll(solid, way, axis) for way in (-1, 1) for axis in (0, 1)], axis=0)
    return np.where(near & ~solid, colour, picture)


def polygon(onto, colour, *points):
    mask = Image.new("1", onto.shape[::-1])
    draw = ImageDraw.Draw(mask)
    (draw.polygon if len(points) > 2 else draw.line)(points, 1)
    onto[np.array(mask)] = colour
    return onto


def distances(width, height, x=None, y=None):
    down, across = np.mgrid[:height, :width]
    x, y = (width - 1) / 2 if x is None else x, (height - 1) / 2 if y is None else y
    return np.hypot(across - x, down - y)


def shaded(levels, ramp):
    """Levels from 0 to 1 as flat bands of the ramp, dithered only where two bands meet."""
    steps = np.clip(levels, 0, 1) * (len(ramp) - 1)
    down, across = np.indices(levels.shape)
    over = (steps % 1 - 0.5) * 2 + 0.5 > _BAYER[down % 4, across % 4]
    return np.array(list(ramp))[np.minimum(steps.astype(int) + over, len(ramp) - 1)]


def scatter(onto, colours, count, seed, rows=None, length=1):
    random = np.random.default_rng(seed)
    for _ in range(count):
        x, y = random.integers(onto.shape[1]), random.integers(*rows or (0, len(onto)))
        dash = blank(random.integers(length // 2, length) + 1, 1, random.choice(list(colours)))
        stamp(onto, dash, x, y, wrap=True)
    return onto


def image_of(picture):
    colours = {
        letter: tuple(bytes.fromhex(value[1:].ljust(8, "f")))
        for letter, value in (PALETTE | SHEER).items()
    }
    pixels = [[colours.get(letter, (0, 0, 0, 0)) for letter in row] for row in picture]
    return Image.fromarray(np.array(pixels, np.uint8))
