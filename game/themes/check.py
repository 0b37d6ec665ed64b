"""Things in a pack that load, but will not look or sound as the artist meant."""

import io
import re

import numpy as np
import pygame
from numpy.typing import ArrayLike, NDArray

from game.language import N_, _
from game.themes.art import Drawing
from game.themes.names import NUMBERS
from game.themes.theme import Theme

LEAST_CONTRAST = 3.0
"""WCAG's floor for large text."""
_LEAST_COVERED_CONTRAST = 1.25
_SIZE = (48, 48)
_UNDRAWN = {
    rb"<text\b": N_("<text> will not draw; convert it to paths"),
    rb"<use\b": N_("<use> will not draw; unlink the clones"),
    rb"<image\b": N_("<image> will not draw; export the sprite as a PNG"),
    rb"<pattern\b": N_("patterns will not draw; expand them to shapes"),
    rb"<clipPath\b": N_("clip paths are ignored; cut the shapes themselves"),
    rb"<mask\b": N_("masks are ignored; cut the shapes themselves"),
    rb"<filter\b": N_("filters such as blur are ignored; use a gradient, or export a PNG"),
    rb"rgba\(": N_("rgba() turns grey; use a hex colour with opacity"),
    rb"currentColor": N_("currentColor turns grey; use a hex colour"),
}
_TEXT_ON = (
    ("text", "panel"),
    ("text", "button"),
    ("quiet_text", "panel"),
    ("accent_text", "accent"),
)


def luminance(colours: ArrayLike) -> NDArray[np.float64]:
    share = np.asarray(colours, np.float64) / 255
    linear = np.where(share <= 0.04045, share / 12.92, ((share + 0.055) / 1.055) ** 2.4)
    return np.asarray(linear @ (0.2126, 0.7152, 0.0722))


def contrast(first: ArrayLike, second: ArrayLike) -> NDArray[np.float64]:
    ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05)
    return np.maximum(ratio, 1 / ratio)


def _base(theme: Theme, *names: str) -> pygame.Surface:
    base = pygame.Surface(_SIZE, 0, 32)
    base.fill(theme.colours["grout"])
    base.blit(theme.sprite(theme.choose(*names), _SIZE, "stretch"))
    return base


def number_contrast(theme: Theme, number: str) -> float:
    """Judged by the digit's bolder pixels, so that an outline does not count against it."""
    base, mark = _base(theme, f"open_{number}", "open"), theme.sprite(number, _SIZE)
    inked = pygame.surfarray.array_alpha(mark) > 127
    behind = pygame.surfarray.array3d(base)[inked]
    base.blit(mark)
    ratios = contrast(pygame.surfarray.array3d(base)[inked], behind)
    return float(np.sort(ratios)[ratios.size * 3 // 4]) if ratios.size else 1.0


def _undecodable(sounds: dict[str, bytes]) -> list[str]:
    if sounds and not pygame.mixer.get_init():
        pygame.mixer.init()
    found = []
    for name, data in sounds.items():
        try:
            pygame.mixer.Sound(io.BytesIO(data))
        except pygame.error as error:
            found.append(
                _(
                    "sounds/{name}: it will be silent ({error}); export it again",
                    name=name,
                    error=error,
                )
            )
    return found


def advice(theme: Theme) -> list[str]:
    pack = theme.packs[0]
    found = [*pack.warnings, *_undecodable(pack.sounds)]
    for name, art in pack.sprites.items():
        if isinstance(art, Drawing):
            faults = [_(fix) for sign, fix in _UNDRAWN.items() if re.search(sign, art.svg)]
            found += [f"sprites/{name}.svg: {fault}" for fault in faults]
    for number in NUMBERS:
        if (ratio := number_contrast(theme, number)) < LEAST_CONTRAST:
            found.append(
                _(
                    "sprites/{number}: contrast with its cell is {ratio:.1f}, under {least:g}; "
                    "darken or lighten one of them",
                    number=number,
                    ratio=ratio,
                    least=LEAST_CONTRAST,
                )
            )
    shades = (
        pygame.transform.average_color(_base(theme, name))[:3] for name in ("open", "covered")
    )
    if contrast(*shades) < _LEAST_COVERED_CONTRAST:
        found.append(_("sprites/open: in greyscale it is much like covered; darken one of them"))
    for ink, ground in _TEXT_ON:
        if contrast(theme.colours[ink], theme.colours[ground]) < LEAST_CONTRAST:
            found.append(
                _(
                    "theme.toml: {ink} is hard to read on {ground}; darken one of them",
                    ink=ink,
                    ground=ground,
                )
            )
    return found
