"""The theme in use: choosing it, installing one, and following its files as they are saved."""

import math
from functools import partial
from pathlib import Path

from game.errors import UserError
from game.language import N_, _
from game.themes.library import DEFAULT, install, load_theme
from game.themes.theme import Theme
from game.themes.watch import ThemeWatch
from game.ui.services.jobs import Action, Job, Jobs
from game.ui.services.notices import Notices
from game.ui.services.preferences import Preferences


class Themes:
    def __init__(self, preferences: Preferences, notices: Notices, jobs: Jobs) -> None:
        self._preferences, self._notices, self._jobs = preferences, notices, jobs
        try:
            self.theme = load_theme(preferences.now.theme)
        except UserError as error:
            notices.warn(_("Using the default theme. {why}", why=error))
            self.theme = load_theme(DEFAULT)
        self._watch = ThemeWatch(self.theme)
        self._looking: Job | None = None
        self.on_change: Action = lambda: None

    def _use(self, theme: Theme) -> None:
        if self._looking:
            self._looking.forget()
        self.theme, self._watch = theme, ThemeWatch(theme)
        self.on_change()

    def choose(self, name: str, theme: Theme) -> None:
        self._use(theme)
        self._preferences.change(theme=name)

    def install(self, path: Path) -> None:
        def copy() -> tuple[str | OSError, Theme]:
            try:
                return (name := install(path)), load_theme(name)
            except OSError as error:
                return error, load_theme(str(path.absolute()))

        def use(copied: tuple[str | OSError, Theme]) -> None:
            name, theme = copied
            if isinstance(name, str):
                self.choose(name, theme)
                self._notices.tell(_("Installed the theme {name}.", name=theme.name))
            else:
                self._use(theme)
                words = N_("Using {name} for now; it was not installed: {why}")
                self._notices.tell(_(words, name=theme.name, why=name.strerror))

        self._jobs.start(copy, use)

    def _look_for_changes(self, now: float) -> Theme | None:
        try:
            return self._watch.poll(now)
        except UserError as error:
            raise UserError(_("Keeping the last good look. {why}", why=error)) from error

    def _reloaded(self, theme: Theme | None) -> None:
        if theme:
            self._use(theme)
            self._notices.clear()

    def tick(self, now: float) -> float:
        if now >= self._watch.due and not (self._looking and self._looking.pending):
            self._looking = self._jobs.start(partial(self._look_for_changes, now), self._reloaded)
        return math.inf if self._looking and self._looking.pending else self._watch.due
