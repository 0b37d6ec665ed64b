"""What is heard, and when the device is needed. One switch here mutes everything."""

import atexit
import math
from random import Random

import pygame

from game.play.game import Game
from game.rules.board import Outcome
from game.themes.theme import Theme
from game.ui.platform.speaker import Cue, SpeakerThread, Wish

RELEASE_AFTER = 10
"""Seconds without a sound or any input. An open stream keeps the computer from sleeping."""
MUSIC_RESTS_AFTER = 180
MUSIC_SHARE = 0.5
"""Of full scale, at the highest volume. The rest is kept for effects."""
_MOVES = ("open", "chord", "wave", "flag")
_STINGS = ("win", "record", "horn", "loss")
_RUN_GAP, _RUN_TOP = 0.6, 7
"""Each move within this many seconds of the last is a semitone higher, up to a fifth."""
_WIDTH = 0.6
_INPUT = {
    pygame.MOUSEMOTION,
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEWHEEL,
    pygame.KEYDOWN,
    pygame.FINGERDOWN,
    pygame.CONTROLLERBUTTONDOWN,
    pygame.WINDOWFOCUSGAINED,
}
_HIDDEN = {pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN}
_SHOWN = {pygame.WINDOWRESTORED, pygame.WINDOWSHOWN, pygame.WINDOWMAXIMIZED}


def _gain(percent: int) -> float:
    return float((percent / 100) ** 1.5)


class Audio:
    """Nothing here waits for the device, and nothing reaches it before the next `tick`."""

    def __init__(self, volume: int, music_volume: int, muted: bool) -> None:
        self.volume, self.music_volume, self.muted = volume, music_volume, muted
        self.music: str | None = None
        """The tune that belongs to what is on screen."""
        self._theme: Theme | None = None
        self._speaker = SpeakerThread()
        self._sent = Wish()
        self._asked: list[tuple[str, float]] = []
        self._random = Random()
        self._hidden = self._cutting = False
        self._devices_lost = 0
        self._last_input: float | None = None
        self._last_sound = self._last_move = -math.inf
        self._run = 0

    def load(self, theme: Theme) -> None:
        """The device stays shut until there is a theme."""
        self._theme = theme

    def play(self, name: str, side: float = 0.0) -> None:
        """`side` is where it happened, from -1 at the left of the board to 1 at the right."""
        self._asked.append((name, side))
        if name == "blast":
            self._asked.append(("loss", 0.0))

    def cut_stings(self) -> None:
        """A new game does not begin to the last one's fanfare."""
        self._asked = [asked for asked in self._asked if asked[0] not in _STINGS]
        self._cutting = True

    def notice(self, event: pygame.Event, now: float) -> None:
        """Any input opens the device, so it is ready before the hand gets to its click."""
        if event.type in _INPUT or event.type in _SHOWN:
            self._last_input, self._hidden = now, False
        elif event.type in _HIDDEN:
            self._hidden = True
        elif event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture:
            self._devices_lost += 1

    def _cue(self, name: str, side: float, now: float) -> Cue:
        gain, pan = _gain(self.volume), _WIDTH * min(max(side, -1), 1)
        if name not in _MOVES:
            return Cue(name, gain, pan=pan if name == "blast" else 0)
        self._run = min(self._run + 1, _RUN_TOP) if now - self._last_move < _RUN_GAP else 0
        self._last_move, between = now, self._random.uniform
        return Cue(name, gain * between(0.85, 1), self._run + between(-0.3, 0.3), pan)

    def tick(self, now: float) -> float:
        """Call this after drawing, so that no pixel waits for it. Returns when it is next due."""
        if self._last_input is None:
            self._last_input = now
        audible = bool(self._theme) and not self.muted and not self._hidden
        cues = [self._cue(*asked, now) for asked in self._asked if audible and self.volume]
        self._asked.clear()
        if cues:
            self._last_sound = now
        if self._cutting and self._sent.audible:
            cues[:0] = [Cue(name, 0) for name in _STINGS]
        self._cutting = False
        if audible and self.music and self.music_volume:
            music_until = self._last_input + MUSIC_RESTS_AFTER
        else:
            music_until = -math.inf
        if audible and self.volume:
            effects_until = max(self._last_input, self._last_sound) + RELEASE_AFTER
        else:
            effects_until = -math.inf
        wish = Wish(
            self._theme,
            audible,
            ready=now < max(effects_until, music_until),
            music=self.music if now < music_until else None,
            music_gain=MUSIC_SHARE * _gain(self.music_volume),
            devices_lost=self._devices_lost,
        )
        if cues or (wish != self._sent and (audible or self._sent.audible)):
            self._sent = wish
            self._speaker.send(wish, cues)
        return min((due for due in (effects_until, music_until) if due > now), default=math.inf)

    def close(self) -> None:
        if not self._speaker.finish(0.5):
            # The device is stuck, and shutting SDL down under it would hang or crash the exit.
            atexit.unregister(pygame.quit)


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
