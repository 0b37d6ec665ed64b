"""Opening what the player brings: replays, boards and packs, from a file or the clipboard."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.activities.catalogue import game_on
from game.errors import UserError
from game.language import _
from game.play.game import Game
from game.play.record import Origin, Record
from game.play.timeline import Timeline
from game.themes.library import could_be_pack
from game.ui.platform import clipboard
from game.ui.services.games import Games
from game.ui.services.jobs import Jobs
from game.ui.services.notices import Notices
from game.ui.services.themes import Themes

if TYPE_CHECKING:
    from game.formats.files import Content


def _playable(content: "Content", origin: Origin) -> Game | Record:
    return content if isinstance(content, Record) else game_on(content, origin)


class Files:
    def __init__(self, games: Games, themes: Themes, jobs: Jobs, notices: Notices) -> None:
        self._games, self._themes, self._jobs, self._notices = games, themes, jobs, notices
        self.on_replay: Callable[[Timeline, bool], None] = lambda timeline, at_end: None

    def open(self, path: Path) -> None:
        from game.formats import files

        if could_be_pack(path):
            self._themes.install(path)
        else:
            self._jobs.start(lambda: _playable(files.load(path), "loaded"), self._begin)

    def paste(self) -> None:
        from game.formats import files

        def read() -> Game | Record:
            try:
                return _playable(files.read_text(text), "pasted")
            except UserError as error:
                words = _("Copy a board or a code first. In the clipboard, {why}.", why=error)
                raise UserError(words) from error

        text = clipboard.paste()
        self._jobs.start(read, self._begin)

    def _begin(self, opened: Game | Record) -> None:
        self.watch(opened) if isinstance(opened, Record) else self._games.start(opened)

    def watch(self, record: Record, at_end: bool = False) -> None:
        if record.setup.origin == "loaded":
            self._games.note_shown(record.layouts[0])
        opening = partial(self._notices.tell, _("Opening the replay..."))
        self._jobs.start(partial(Timeline, record), lambda t: self.on_replay(t, at_end), opening)
