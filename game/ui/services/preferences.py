"""The settings in force."""

from collections.abc import Callable, Mapping

from msgspec.structs import replace

from game.background import Worker
from game.storage.settings import Settings
from game.storage.settings_file import SettingsFile

_SECONDS_TO_CLOSE = 0.5


class Preferences:
    def __init__(self, file: SettingsFile, for_this_run: Mapping[str, object]) -> None:
        self._file, self._writer, self.stored = file, Worker(), file.load()
        self.now = replace(self.stored, **for_this_run)
        """The stored settings, with what the command line sets for this run."""
        self.on_change: Callable[[Settings], None] = lambda before: None

    def change(self, **changes: object) -> None:
        before, self.now = self.now, replace(self.now, **changes)
        self.stored = replace(self.stored, **changes)
        self._writer.submit(self._save, self.stored)
        self.on_change(before)

    def toggle(self, name: str) -> None:
        self.change(**{name: not getattr(self.now, name)})

    def _save(self, settings: Settings) -> None:
        """Write the settings. A slider makes many changes, and only the last is worth writing."""
        if settings is self.stored:
            self._file.save(settings)

    def close(self) -> None:
        self._writer.finish(_SECONDS_TO_CLOSE)
