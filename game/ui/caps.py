"""The name of a key or of a gamepad's button, drawn as one wherever it stands in a text."""

import re

import pygame

from game.themes.manifest import Colour
from game.ui.faces import Face

_KEY, _PAD, _END = "\N{LEFT FLOOR}", "\N{LEFT CEILING}", "\N{RIGHT FLOOR}"
_CAP = re.compile(f"([{_KEY}{_PAD}][^{_END}]+){_END}")
_LETTERS = 0.8
"""A cap's letters are this much of the size of the words around it."""


class Prompt(str):
    """The name of a key or a button.

    It is a plain name until it is formatted into a text, where it becomes a cap.
    """

    opening = _KEY

    def __format__(self, spec: str) -> str:
        return self and self.opening + self.replace(" ", "") + _END


class PadPrompt(Prompt):
    opening = _PAD


def _cap_size(face: Face, cap: str) -> tuple[int, int]:
    height = round(face.pixels * 1.22)
    is_round = len(cap) == 2
    return height if is_round else round(face.width(cap[1:]) * _LETTERS + height / 2), height


def width_of(face: Face, line: str) -> int:
    if _END not in line:
        return face.width(line)
    parts = enumerate(_CAP.split(line))
    return sum(_cap_size(face, part)[0] if n % 2 else face.width(part) for n, part in parts)


def _draw_cap(face: Face, cap: str, colour: Colour) -> pygame.Surface:
    """Draw a key or a button.

    A key is an outline with a lip. A pad's button is solid, with its name cut out.
    """
    image = pygame.Surface(_cap_size(face, cap), pygame.SRCALPHA, 32)
    image.fill((*colour, 0))
    whole, line = image.get_rect(), max(1, image.height // 15)
    name = pygame.transform.smoothscale_by(face.render(cap[1:], colour), _LETTERS)
    top = whole.centery - _LETTERS * (face.ascent - face.capital / 2)
    place = name.get_rect(centerx=whole.centerx, top=round(top))
    if cap[0] == _PAD:
        pygame.draw.rect(image, colour, whole, border_radius=whole.height // 2)
        name.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
        image.blit(name, place, special_flags=pygame.BLEND_RGBA_SUB)
    else:
        top_face = whole.inflate(-2 * line, -3 * line).move_to(top=line)
        pygame.draw.rect(image, colour, whole, border_radius=4 * line)
        pygame.draw.rect(image, (*colour, 40), top_face, border_radius=3 * line)
        image.blit(name, place.move(0, -line // 2))
    return image


def draw_line(
    surface: pygame.Surface,
    face: Face,
    line: str,
    colour: Colour,
    place: tuple[int, int],
) -> None:
    """Draw a line of text with its caps. The caps are centred on the middle of a capital letter."""
    x, y = place
    for n, part in enumerate(_CAP.split(line)):
        if n % 2:
            image = _draw_cap(face, part, colour)
            surface.blit(image, (x, y + face.ascent - (face.capital + image.height) // 2))
            x += image.width
        else:
            x = face.draw(surface, part, colour, x, y)
