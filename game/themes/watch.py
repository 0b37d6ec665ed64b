"""Reloading the theme in use as an artist saves its files."""

import math

from game.places import ASSETS
from game.themes.library import fingerprint, load_theme
from game.themes.theme import Theme

_INTERVAL = 0.3


class ThemeWatch:
    def __init__(self, theme: Theme) -> None:
        self._top = theme.packs[0].path
        self._paths = [pack.path for pack in theme.packs if not pack.path.is_relative_to(ASSETS)]
        self._loaded = self._seen = fingerprint(self._paths)
        self.due = 0.0 if self._paths else math.inf

    def poll(self, now: float) -> Theme | None:
        """The new look, once changed files have come to rest. A broken save raises, once."""
        if now < self.due:
            return None
        self.due = now + _INTERVAL
        before, self._seen = self._seen, fingerprint(self._paths)
        if self._seen != before or self._seen == self._loaded:
            return None
        self._loaded = self._seen
        return load_theme(str(self._top))
