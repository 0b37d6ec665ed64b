"""The default's many small pictures, such as its symbols and medals, brought into the palette."""

import io

import numpy as np
import pygame

from .canvas import CLEAR, PALETTE

_SAMPLES = 8
_WHITE = {"symbol_*": 24, "mouse*": 32, "gamepad": 100, "chart_*": 28, "chart_rose": 48}
_COLOURED = {"medal_*": 36, "day_*": 16, "streak": 16}
_COLOURED |= {"refit_*": 40, "prize_*": 32, "ship_*": 160, "waters_*": 48, "pace_*": 128}
_COLOURED |= {"land_*": 256, "gear_*": 80, "damage*": 80, "merchant": 40, "minelayer": 36}
_COLOURED |= {"rival": 32, "tide": 20, "lifeboat": 24, "puff": 10}
_COLOURED |= dict.fromkeys(("sounding", "onward", "flotsam"), 16)
"""Each kind with its width in pixels."""


def _samples(svg, width):
    """Rows, columns, and the RGBA samples that fall within each pixel."""
    size = (_SAMPLES * width, 2 * _SAMPLES * width)
    image = pygame.image.load_sized_svg(io.BytesIO(svg.read_bytes()), size)
    height = round(image.height / _SAMPLES)
    image = pygame.transform.scale(image, (_SAMPLES * width, _SAMPLES * height))
    flat = np.frombuffer(pygame.image.tobytes(image, "RGBA"), np.uint8).astype(int)
    blocks = flat.reshape(height, _SAMPLES, width, _SAMPLES, 4).swapaxes(1, 2)
    return blocks.reshape(height, width, -1, 4)


def _in_white(samples):
    cover = samples[..., 3].mean(axis=2)
    return np.select([cover > 140, cover > 85], ["W", "s"], CLEAR)


def _in_colour(samples):
    """Each pixel takes its commonest colour, as an average would muddy the edges."""
    letters = [letter for letter in PALETTE if letter.isalpha()]
    colours = np.array([list(bytes.fromhex(PALETTE[letter][1:])) for letter in letters])
    packed, places = np.unique(samples[..., :3] @ (65536, 256, 1), return_inverse=True)
    paints = packed[:, None, None] >> (16, 8, 0) & 255
    nearest = ((paints - colours) ** 2 @ (3, 4, 2)).argmin(axis=1)[places]
    solid = samples[..., 3] > 127
    votes = ((nearest[..., None] == np.arange(len(letters))) & solid[..., None]).sum(axis=2)
    return np.where(solid.mean(axis=2) > 0.45, np.array(letters)[votes.argmax(axis=2)], CLEAR)


def sprites(folder):
    def scene(name):
        return _in_colour(_samples(folder / f"{name}.svg", 320))

    return {"port": [scene("port.3"), scene("port.2")], "homecoming": scene("homecoming")} | {
        svg.stem: trace(_samples(svg, width))
        for kinds, trace in ((_WHITE, _in_white), (_COLOURED, _in_colour))
        for pattern, width in kinds.items()
        for svg in sorted(folder.glob(f"{pattern}.svg"))
    }
