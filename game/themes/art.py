"""One picture of a pack, drawn at whatever size is asked."""

import io
import struct
from abc import ABC, abstractmethod
from functools import cached_property
from typing import Literal

import pygame

from game.errors import UserError
from game.language import _

MAX_SIDE = 8192
MAX_SVG_BYTES = 2 * 2**20
_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_PROBE = 256

Size = tuple[int, int]
Fit = Literal["stretch", "inside", "cover"]


def with_alpha(image: pygame.Surface) -> pygame.Surface:
    """A 32-bit copy. Unlike convert_alpha(), this needs no window."""
    copy = pygame.Surface(image.size, pygame.SRCALPHA, 32)
    copy.blit(image)
    return copy


def png_pixels(data: bytes) -> int:
    """How many pixels a PNG would unpack to, from its header alone."""
    if not data.startswith(_PNG_SIGNATURE) or data[12:16] != b"IHDR" or len(data) < 24:
        raise UserError(_("it is not a PNG; export it again as one"))
    width, height = struct.unpack_from(">II", data, 16)
    if max(width, height) > MAX_SIDE:
        raise UserError(
            _(
                "it is {width}x{height}; scale it down to {most} pixels a side",
                width=width,
                height=height,
                most=MAX_SIDE,
            )
        )
    return int(width * height)


class Art(ABC):
    @property
    @abstractmethod
    def proportions(self) -> Size: ...

    @abstractmethod
    def _scaled(self, size: Size) -> pygame.Surface: ...

    def render(self, size: Size, fit: Fit = "stretch") -> pygame.Surface:
        """A surface of exactly this size, with the picture centred on it."""
        if fit == "stretch":
            return self._scaled(size)
        width, height = self.proportions
        zoom = (min if fit == "inside" else max)(size[0] / width, size[1] / height)
        if zoom * max(width, height) > 4 * max(size):
            return self._scaled(size)  # Covering with a sliver would need a vast surface.
        image = self._scaled((max(1, round(width * zoom)), max(1, round(height * zoom))))
        if image.size == size:
            return image
        framed = pygame.Surface(size, pygame.SRCALPHA, 32)
        framed.blit(image, image.get_rect(center=framed.get_rect().center))
        return framed


class Bitmap(Art):
    def __init__(self, image: pygame.Surface, pixel_art: bool) -> None:
        self._image = with_alpha(image)
        self._pixel_art = pixel_art

    @classmethod
    def from_png(cls, data: bytes, pixel_art: bool) -> "Bitmap":
        try:
            return cls(pygame.image.load(io.BytesIO(data), ".png"), pixel_art)
        except pygame.error as error:
            raise UserError(
                _("it is cut short or damaged ({error}); save it again", error=error)
            ) from error

    @property
    def proportions(self) -> Size:
        return self._image.size

    def _scaled(self, size: Size) -> pygame.Surface:
        # Shrinking by dropping pixels would lose whole strokes of pixel art.
        if self._pixel_art and size[0] >= self._image.width:
            return pygame.transform.scale(self._image, size)
        return pygame.transform.smoothscale(self._image, size)


class Drawing(Art):
    def __init__(self, svg: bytes) -> None:
        self.svg = svg

    def check(self) -> None:
        """SDL draws whatever part of a broken SVG it can, so XML is the judge of soundness."""
        from xml.parsers import expat

        if len(self.svg) > MAX_SVG_BYTES:
            raise UserError(
                _("it is over {most} MiB; export it as a PNG", most=MAX_SVG_BYTES // 2**20)
            )
        try:
            expat.ParserCreate().Parse(self.svg, True)
            drawable = min(self.proportions) > 1
        except (expat.ExpatError, pygame.error, LookupError, ValueError) as error:
            raise UserError(
                _("it is not a whole SVG ({error}); save it again", error=error)
            ) from error
        if not drawable:
            raise UserError(_("it has no size; give its <svg> a viewBox"))

    @cached_property
    def proportions(self) -> Size:
        width, height = self._within((_PROBE, _PROBE)).size
        return min(width, _PROBE), min(height, _PROBE)

    def _within(self, size: Size) -> pygame.Surface:
        return pygame.image.load_sized_svg(io.BytesIO(self.svg), size)

    def _scaled(self, size: Size) -> pygame.Surface:
        image = self._within(size)
        # SDL keeps the proportions, and can return one pixel too many.
        if image.width >= size[0] and image.height >= size[1]:
            return with_alpha(image.subsurface((0, 0), size))
        if image.width < 0.9 * size[0] or image.height < 0.9 * size[1]:
            image = self._within((2 * max(size), 2 * max(size)))
        return pygame.transform.smoothscale(with_alpha(image), size)
