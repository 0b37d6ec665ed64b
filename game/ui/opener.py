"""What the player brings: replays, boards and packs, from a file, the clipboard or the history."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.errors import UserError
from game.formats import files
from game.play.game import Game
from game.play.record import Origin, Record, Setup
from game.themes.library import could_be_pack

if TYPE_CHECKING:
    from game.ui.app import App


class Opener:
    def __init__(self, app: "App") -> None:
        self._app = app

    def open_file(self, path: Path) -> None:
        if could_be_pack(path):
            self._app.wardrobe.install(path)
        else:
            self._app.jobs.start(partial(files.load, path), self._open)

    def paste(self) -> None:
        try:
            self._open(files.read_text(pygame.scrap.get_text()), "pasted")
        except (UserError, pygame.error) as error:
            raise UserError(f"Copy a board or a code first. In the clipboard, {error}.") from error

    def _open(self, content: files.Content, origin: Origin = "loaded") -> None:
        if isinstance(content, Record):
            self.watch(content)
        else:
            self._app.games.start(Game(*Setup.for_board(content, origin)))

    def watch(self, record: Record, at_end: bool = False) -> None:
        from game.play.timeline import Timeline
        from game.ui.scenes.viewer import Viewer

        app = self._app
        app.games.note_watched(record)

        def show(timeline: Timeline) -> None:
            showing = app.show_instead if isinstance(app.scene, Viewer) else app.show
            showing(Viewer(app, timeline, at_end))

        if app.jobs.start(partial(Timeline, record), show).is_slow():
            app.tell("Opening the replay...")
