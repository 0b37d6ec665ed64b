"""Points and short words that rise from the water."""

from typing import NamedTuple

import pygame
from pygame import Vector2

from game.themes.theme import Theme, kept_with_theme
from game.ui.board.camera import Camera
from game.ui.board.ship import on_screen
from game.ui.faces import Face

_MOST = 24


@kept_with_theme(48)
def outlined(theme: Theme, text: str, pixels: int, colour: str) -> pygame.Surface:
    """Write words with a rim of the panel's colour, so that they read over any water."""
    font, reach = Face(theme, pixels, display=True), max(1, round(pixels / 11))
    face, rim = (font.render(text, theme.colours[name]) for name in (colour, "panel"))
    image = pygame.Surface(face.get_rect().inflate(2 * reach, 2 * reach).size, pygame.SRCALPHA, 32)
    middle = Vector2(reach, reach)
    image.fblits([(rim, middle + Vector2(reach, 0).rotate(turn)) for turn in range(0, 360, 45)])
    image.blit(face, middle)
    return image


class _Phrase(NamedTuple):
    text: str
    colour: str
    size: float
    place: Vector2
    born: float
    life: float


class FloatingText:
    def __init__(self, rises: bool) -> None:
        self._rises, self._seconds = rises, 0.0
        self._afloat: list[_Phrase] = []

    @property
    def moving(self) -> bool:
        return bool(self._afloat)

    def add(self, text: str, colour: str, place: Vector2, size: float = 0.4) -> None:
        """Float some words. The size is in cells, and larger words stay longer."""
        phrase = _Phrase(text, colour, size, place, self._seconds, 2.4 * size - 0.3)
        self._afloat = [*self._afloat[1 - _MOST :], phrase]

    def advance(self, seconds: float) -> None:
        self._seconds += seconds
        self._afloat = [each for each in self._afloat if self._seconds < each.born + each.life]

    def draw(
        self, surface: pygame.Surface, theme: Theme, camera: Camera, room: pygame.Rect
    ) -> None:
        for text, colour, size, place, born, life in self._afloat:
            image = outlined(theme, text, max(12, round(size * camera.shape.width)), colour)
            spent = (self._seconds - born) / life * self._rises
            image.set_alpha(round(255 * min(1, 3 * (1 - spent))))
            middle = on_screen(camera, place - (0, 0.5 + 0.9 * spent * (2 - spent)))
            surface.blit(image, image.get_rect(center=middle).clamp(room))
