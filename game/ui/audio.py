"""Every sound goes through here, so that one switch mutes them all."""

import io
from contextlib import suppress

import pygame

from game.themes.theme import Theme
from game.ui.hush import hushed


class Audio:
    def __init__(self, theme: Theme, volume: int, muted: bool) -> None:
        self.volume = volume
        self.muted = muted
        self._theme = theme
        self._sounds: dict[str, pygame.mixer.Sound] = {}

    def open(self) -> None:
        """With no device the game is simply silent."""
        with suppress(pygame.error), hushed():
            pygame.mixer.init(44100, buffer=512)

    def use(self, theme: Theme) -> None:
        self._theme = theme
        self._sounds.clear()

    def play(self, name: str) -> None:
        if self.muted or not self.volume or not pygame.mixer.get_init():
            return
        # A pack's sound that will not decode costs that sound, not the game.
        with suppress(pygame.error):
            if name not in self._sounds:
                self._sounds[name] = pygame.mixer.Sound(io.BytesIO(self._theme.sound(name)))
            sound = self._sounds[name]
            sound.set_volume((self.volume / 100) ** 1.5)
            sound.stop()
            sound.play()
