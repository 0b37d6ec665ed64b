"""The theme in use: choosing it, installing one, and following its files as they are saved."""

from pathlib import Path
from typing import TYPE_CHECKING

from game.errors import UserError
from game.themes.library import DEFAULT, install, load_theme
from game.themes.theme import Theme
from game.themes.watch import ThemeWatch

if TYPE_CHECKING:
    from game.ui.app import App


class Wardrobe:
    def __init__(self, app: "App", name: str) -> None:
        self._app = app
        try:
            self.theme = load_theme(name)
        except UserError as error:
            app.warn(f"Using the default theme. {error}")
            self.theme = load_theme(DEFAULT)
        self._watch = ThemeWatch(self.theme)
        app.later(self._load_sounds_and_icon)

    def _load_sounds_and_icon(self) -> None:
        self._app.audio.load(self.theme)
        self._app.window.set_icon(self.theme.sprite("icon", (128, 128)))

    def _wear(self, theme: Theme) -> None:
        self.theme, self._watch = theme, ThemeWatch(theme)
        self._app.restyle()
        self._app.later(self._load_sounds_and_icon)

    def choose(self, name: str, theme: Theme) -> None:
        self._wear(theme)
        self._app.change_settings(theme=name)

    def install(self, path: Path) -> None:
        app = self._app
        try:
            name = install(path)
        except OSError as error:
            self._wear(load_theme(str(path.absolute())))
            app.tell(f"Using {self.theme.name} for now; it was not installed: {error.strerror}")
            return
        self.choose(name, load_theme(name))
        app.tell(f"Installed the theme {self.theme.name}.")

    def tick(self, now: float) -> float:
        try:
            if theme := self._watch.poll(now):
                self._wear(theme)
                self._app.clear_notice()
        except UserError as error:
            self._app.tell(f"Keeping the last good look. {error}")
        return self._watch.due
