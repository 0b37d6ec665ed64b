"""The finished image of each thing that a cell can show.

A *tile code* is a look in its low byte and a frame of an effect in its high byte. Foam, fire and a
bouncing flag are therefore only other tiles, and cost a frame nothing extra.
"""

from dataclasses import dataclass

import pygame

from game.rules import view
from game.themes.manifest import Colour
from game.themes.theme import Theme
from game.ui.board.shapes import Shape
from game.ui.lettering import letter
from game.ui.painter import mix, opaque

PRESSED, START = 16, 17
ODDS = 32
"""And the hundred after it: a covered cell with its chance of a mine, in percent."""
LOOKS = 256


@dataclass(frozen=True)
class Effect:
    first_frame: int
    frames: int
    frame_ms: float

    @property
    def length_ms(self) -> float:
        return self.frames * self.frame_ms


FOAM = Effect(1, 10, 12)
CREST = Effect(1, 1, 30)
"""The foam's first frame alone, for when there are too many cells in view for its wake."""
FIRE = Effect(11, 6, 60)
SHINE = Effect(17, 6, 45)
BOUNCE = Effect(23, 8, 22)
FRAMES = 31


def _washes(effect: Effect, colour: str, *shares: float) -> dict[int, tuple[str, float]]:
    return {frame: (colour, share) for frame, share in enumerate(shares, effect.first_frame)}


_WASHES = {
    **_washes(FOAM, "wake", 0.55, 0.95, 0.9, 0.78, 0.65, 0.52, 0.4, 0.29, 0.18, 0.08),
    **_washes(FIRE, "fire", 0.95, 0.8, 0.62, 0.45, 0.28, 0.12),
    **_washes(SHINE, "accent", 0.25, 0.55, 0.6, 0.42, 0.25, 0.1),
}
_FOAM_OPACITY = {1: 255, 2: 120, 3: 35}
_BOUNCE_SIZES = dict(enumerate((1.22, 1.12, 0.98, 0.88, 0.92, 1.0, 1.05, 1.02), BOUNCE.first_frame))
_NOT_DRAWN = (255, 1, 254)
_LOW_RISK = (245, 250, 225)
_SPRITES_OF = {
    0: ("open", None),
    **{n: (f"open_{n}", str(n)) for n in range(1, 9)},
    view.COVERED: ("covered", None),
    view.FLAG: ("covered", "flag"),
    view.QUESTION: ("covered", "question"),
    view.MINE: ("open", "mine"),
    view.EXPLODED: ("exploded", "mine"),
    view.WRONG_FLAG: ("open", "wrong_flag"),
    PRESSED: ("pressed", None),
    START: ("covered", "start"),
    **dict.fromkeys(range(ODDS, ODDS + 101), ("covered", None)),
}


def _tint(theme: Theme, percent: int) -> tuple[Colour, float]:
    """Certain cells are solid; the rest shade from pale towards the colour of a mine."""
    good, bad = theme.colours["good"], theme.colours["bad"]
    certain = {0: good, 100: mix(bad, (0, 0, 0), 0.35)}.get(percent)
    return (
        (certain, 0.9) if certain else (mix(_LOW_RISK, bad, min(0.8, (percent / 80) ** 1.5)), 0.66)
    )


class Tiles(dict[int, pygame.Surface]):
    """Tiles by code, each made when first needed."""

    def __init__(self, theme: Theme, shape: Shape) -> None:
        self.theme = theme
        self.shape = shape

    def __missing__(self, code: int) -> pygame.Surface:
        frame, look = divmod(code, LOOKS)
        base, mark = _SPRITES_OF[look]
        size, colours = self.shape.tile_size, self.theme.colours
        tile = opaque(size)
        tile.fill(colours["grout"])
        tile.blit(self._base(base))
        if frame in _WASHES:
            name, share = _WASHES[frame]
            self._wash(tile, colours[name], share)
        if frame in _FOAM_OPACITY:
            foam = self.theme.sprite("foam", size, "stretch").copy()
            foam.fill((*colours["wave"], _FOAM_OPACITY[frame]), None, pygame.BLEND_RGBA_MULT)
            tile.blit(foam)
        if mark:
            # On top of any effect, so that a number is never hard to read.
            image = self.theme.sprite(mark, self.shape.mark_size)
            if frame in _BOUNCE_SIZES:
                image = pygame.transform.smoothscale_by(image, _BOUNCE_SIZES[frame])
            tile.blit(image, image.get_rect(center=tile.get_rect().center))
        if look >= ODDS:
            self._write_odds(tile, look - ODDS)
        if self.shape.foreign_pixels is not None:
            pygame.surfarray.pixels3d(tile)[self.shape.foreign_pixels] = _NOT_DRAWN
            tile.set_colorkey(_NOT_DRAWN, pygame.RLEACCEL)
        self[code] = tile
        return tile

    def _base(self, name: str) -> pygame.Surface:
        size, own = self.shape.tile_size, self.shape.art_prefix
        names = (name, name.split("_")[0])
        chosen = self.theme.choose(*(prefix + each for each in names for prefix in (own, "")))
        if chosen.startswith(own):
            return self.theme.sprite(chosen, size, "stretch")
        # Enlarged first, so that the square's own border falls outside the cut.
        square = self.theme.sprite(chosen, (size[1] * 5 // 4,) * 2, "stretch")
        base = square.subsurface(
            pygame.Rect((0, 0), size).move_to(center=square.get_rect().center)
        ).copy()
        for width in (0, 1):
            pygame.draw.aalines(
                base,
                self.theme.colours["grout"],
                True,
                [(x - width, y - width) for x, y in self.shape.outline()],
            )
        return base

    def _write_odds(self, tile: pygame.Surface, percent: int) -> None:
        self._wash(tile, *_tint(self.theme, percent))
        if tile.width >= 14:
            is_dark = pygame.Color(tile.get_at(tile.get_rect().center)).grayscale().r < 125
            ink, side = (255, 255, 255) if is_dark else (16, 20, 24), self.shape.mark_size[0]
            # The sign tells a chance from a count, where there is room for it.
            text, share = (f"{percent}%", 0.35) if side >= 28 else (str(percent), 0.46)
            room = (tile.width * 9 // 10, tile.height)
            figure = letter(self.theme, text, room, round(side * share), ink, "centre")
            tile.blit(figure, figure.get_rect(center=tile.get_rect().center))

    @staticmethod
    def _wash(tile: pygame.Surface, colour: Colour, share: float) -> None:
        wash = pygame.Surface(tile.size, pygame.SRCALPHA, 32)
        wash.fill((*colour, round(255 * share)))
        tile.blit(wash)

    def prepare(self) -> None:
        """Make the tiles of a first click now, so that the click does not wait for them."""
        frames = range(FOAM.first_frame + FOAM.frames)
        waves = [frame * LOOKS + number for frame in frames for number in range(6)]
        for code in (*waves, PRESSED, BOUNCE.first_frame * LOOKS + view.FLAG):
            self[code]

    def flat_colours(self) -> dict[int, Colour]:
        """One colour for each code, for cells too small to draw."""
        flat = {}
        for look, (_, mark) in _SPRITES_OF.items():
            colour: Colour = pygame.transform.average_color(
                self[view.COVERED if look >= ODDS else look]
            )[:3]
            if look >= ODDS:
                colour = mix(colour, *_tint(self.theme, look - ODDS))
            if mark:
                ink = self.theme.sprite(mark, self.shape.tile_size)
                colour = mix(
                    colour, pygame.transform.average_color(ink, consider_alpha=True)[:3], 0.6
                )
            for frame in range(FRAMES if look < ODDS else 1):
                name, share = ("wave", 1.0) if frame == 1 else _WASHES.get(frame, ("wave", 0.0))
                flat[frame * LOOKS + look] = mix(colour, self.theme.colours[name], share)
        return flat
