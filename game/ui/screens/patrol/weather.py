"""The storm and the night, laid over the sea."""

from random import Random

import numpy as np
import pygame

from game.patrol.legs import AHEAD
from game.themes.theme import Theme, kept_with_theme
from game.ui.painter import mix, opaque
from game.ui.screens.patrol.strip import StripCamera

LIGHTNING_GAP, _FLASH = 2.2, 0.3
"""The seconds in which there is at most one bolt, and those that it takes to fade."""
_CLOUD_CELLS, _CLOUD_OPACITY = 4, 205
_DROPS = [(rng.random(), rng.random(), rng.uniform(14, 22)) for rng in map(Random, range(160))]
_WHITE = (255, 255, 255)
_LAMP_ROWS, _LAMP_FADE, _LAMP_DETAIL = 9, 1.5, 6


def shade(surface: pygame.Surface, colour: tuple[int, int, int], area: pygame.Rect) -> None:
    if part := area.clip(surface.get_clip()):
        surface.fill(colour, part, pygame.BLEND_RGB_MULT)


@kept_with_theme(1)
def cloud(theme: Theme, cell: int) -> pygame.Surface:
    """Draw the storm's cloud. It thins out westwards, as the columns under it must be seen."""
    image = theme.art("cloud").render((_CLOUD_CELLS * cell, 2 * _CLOUD_CELLS * cell))
    alpha = pygame.surfarray.pixels_alpha(image)
    thinning = np.minimum(1, np.linspace(0, 1.3, image.width)) * _CLOUD_OPACITY / 255
    alpha[:] = alpha * thinning[:, None]
    return image


def draw_storm(
    surface: pygame.Surface,
    theme: Theme,
    camera: StripCamera,
    scene: pygame.Rect,
    front: float,
    settled: int,
    seconds: float | None,
    at_night: bool,
) -> None:
    """Draw the storm's shadow and cloud and, given `seconds`, its rain and lightning."""
    # The water is dark already at night, and the settled numbers must still be read.
    cell, dark = int(camera.shape.width), mix(theme.colours["storm"], _WHITE, 0.7 * at_night)
    edge, shadow = camera.x_of(settled), camera.x_of(front)
    if shadow <= 0:
        return
    shade(surface, dark, scene.move_to(width=max(0, edge)))
    crossing = scene.move_to(left=edge, width=max(0, shadow - edge))
    shade(surface, mix(dark, _WHITE, 0.6), crossing)
    # It keeps back from the column that can still be played, and from the numbers beside that.
    bank = cloud(theme, cell)
    top = scene.top + round((seconds or 0) * cell / 3) % bank.height - bank.height
    left = shadow - cell * 7 // 4 - bank.width
    surface.fblits([(bank, (left, y)) for y in range(top, scene.bottom, bank.height)])
    if seconds is None:
        return
    drop, (width, height) = theme.sprite("rain", (cell // 2, cell)), scene.size
    places = (
        (
            (across * width + seconds * speed * cell * 0.36) % width - cell,
            scene.top + (down * height + seconds * speed * cell) % (height + cell) - cell,
        )
        for across, down, speed in _DROPS
    )
    surface.fblits([(drop, place) for place in places if place[0] < shadow - cell // 2])
    count, age = divmod(seconds, LIGHTNING_GAP)
    if (chance := Random(count)).random() < 0.7 and age < _FLASH and edge > 2 * cell:
        bolt = lightning(theme, cell, chance.randrange(len(theme.arts("lightning"))))
        bolt.set_alpha(round(255 * (1 - age / _FLASH)))
        right = edge - chance.random() * min(edge - 2 * cell, 4 * cell)
        surface.blit(bolt, (right - bolt.width, scene.top + chance.random() * height / 3))


@kept_with_theme(4)
def lightning(theme: Theme, cell: int, frame: int) -> pygame.Surface:
    return theme.arts("lightning")[frame].render((cell * 5 // 2, cell * 15 // 2))


@kept_with_theme(1)
def lamp(theme: Theme, cell: int, astern: int) -> pygame.Surface:
    """Give what the night takes from the colours round a ship. Its top row holds further off.

    To subtract is four times as quick as to multiply.
    """
    west, east = astern + 0.5 + _LAMP_FADE, AHEAD + 1 + _LAMP_FADE
    x = np.linspace(-west, east, round((west + east) * _LAMP_DETAIL))[:, None]
    y = np.linspace(-1, 1, _LAMP_ROWS * _LAMP_DETAIL)[None, :] * _LAMP_ROWS / 2
    reach = np.clip(np.minimum(x + west, east - x) / _LAMP_FADE, 0, 1)[..., None]
    pool = np.hypot((x - 2) / np.where(x > 2, 8, 5), y / (_LAMP_ROWS / 2 - 0.2))
    glow = np.clip(2.2 * (1 - pool), 0, 1)[..., None]
    night, dusk, light = (np.array(theme.colours[name]) for name in ("night", "dusk", "lamp"))
    small = opaque((x.size, y.size))
    lit = night + reach * (dusk + glow * (light - dusk) - night)
    pygame.surfarray.pixels3d(small)[:] = 255 - lit
    return pygame.transform.smoothscale(small, (round((west + east) * cell), _LAMP_ROWS * cell))


def draw_night(
    surface: pygame.Surface, theme: Theme, cell: int, ship: pygame.Vector2, astern: int
) -> None:
    light, scene = lamp(theme, cell, astern), surface.get_clip()
    lit = light.get_rect(midleft=(ship.x - (astern + 0.5 + _LAMP_FADE) * cell, ship.y))
    rim = light.subsurface(0, 0, light.width, 1)
    rows = [*range(scene.top, lit.top), *range(lit.bottom, scene.bottom)]
    surface.fblits([(light, lit), *((rim, (lit.left, y)) for y in rows)], pygame.BLEND_RGB_SUB)
    darkness = [255 - part for part in theme.colours["night"]]
    for left, right in ((scene.left, lit.left), (lit.right, scene.right)):
        if unlit := scene.move_to(x=left, width=max(0, right - left)).clip(scene):
            surface.fill(darkness, unlit, pygame.BLEND_RGB_SUB)
