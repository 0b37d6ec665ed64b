"""Every sound goes through here, so that one switch mutes them all."""

import io
from contextlib import suppress

import pygame

from game.play.game import Game
from game.rules.board import Outcome
from game.themes.names import SOUNDS
from game.themes.theme import Theme
from game.ui.platform.quiet import stderr_silenced


class Audio:
    def __init__(self, volume: int, muted: bool) -> None:
        self.volume = volume
        self.muted = muted
        self._sounds: dict[str, pygame.mixer.Sound] = {}

    def open(self) -> None:
        """With no device the game is simply silent."""
        with suppress(pygame.error), stderr_silenced():
            pygame.mixer.init(44100, buffer=512)

    def load(self, theme: Theme) -> None:
        """Decode every sound now, so that no click waits for one."""
        self._sounds = {}
        for name in SOUNDS if pygame.mixer.get_init() else ():
            # A pack's sound that will not decode costs that sound, not the game.
            with suppress(pygame.error):
                self._sounds[name] = pygame.mixer.Sound(io.BytesIO(theme.sound(name)))

    def play(self, name: str) -> None:
        if not self.muted and (sound := self._sounds.get(name)):
            sound.set_volume((self.volume / 100) ** 1.5)
            sound.stop()
            sound.play()


def sound_of(outcome: Outcome, game: Game) -> str | None:
    """One sound for an action, however much it changed."""
    if not outcome:
        return None
    if game.over:
        return "win" if game.result == "won" else "blast"
    if outcome.survived:
        return "blast"
    if not outcome.rings:
        return "flag"
    if len(outcome.rings) > 1:
        return "wave"
    return "open" if outcome.rings[0][0] == game.board.grid.site(game.pointer.cell) else "chord"
