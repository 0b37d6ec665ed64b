"""Saving a game as a file, or copying its board."""

from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.errors import UserError
from game.formats import code, files
from game.places import unused_path, user_folder
from game.play.record import Record
from game.solver.work import OutOfWorkError, Work
from game.themes.theme import Theme
from game.ui import gif
from game.ui.export import export
from game.ui.platform.file_manager import reveal
from game.ui.scenes.page import Page
from game.ui.widgets.areas import cut_bottom, cut_left, rows
from game.ui.widgets.base import Action, Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label

if TYPE_CHECKING:
    from game.ui.app import App

_FORMATS = {
    ".gif": ("Animated GIF", "The whole game, to show anyone"),
    ".png": ("PNG", "A picture of the board as it ended"),
    ".evf": ("EVF", "The replay, for other Minesweepers"),
    ".rawvf": ("RAWVF", "The replay, as text"),
    ".mbf": ("MBF", "The layout, for other Minesweepers"),
    ".txt": ("Board text", "The layout, as text"),
}


class SharePage(Page):
    title = "Share"

    def __init__(self, app: "App", record: Record) -> None:
        super().__init__(app)
        self._record, self._folder = record, user_folder() / "exports"
        self._work: Work | None = None
        self._status = f"Files go to {self._folder}"

    def _copy_code(self) -> None:
        pygame.scrap.put_text(code.write(self._record.layouts[-1]))
        self._say("Copied. A friend pastes it into their game with Ctrl+V.")

    def _say(self, status: str) -> None:
        self._status, self._work = status, None
        self.refresh()

    def _save(self, suffix: str) -> None:
        if self._work is None:
            self._work = work = gif.allowance()
            # A theme of its own, as the surfaces in one's caches are not for two threads.
            theme = Theme(self.app.painter.theme.packs)
            self.app.jobs.start(partial(self._write, suffix, theme, work), self._say)

    def _write(self, suffix: str, theme: Theme, work: Work) -> str:
        path = unused_path(self._folder / f"minesweeper-{datetime.now():%Y-%m-%d-%H%M%S}{suffix}")
        try:
            data = export(self._record, suffix, theme, work)
            with files.naming(path):
                self._folder.mkdir(parents=True, exist_ok=True)
                files.write_new(path, data)
        except OutOfWorkError:
            return "Cancelled."
        except UserError as error:
            return f"Not saved: {error}."
        return f"Saved {path}"

    def leave(self) -> None:
        if self._work:
            self._work.cancel()
        super().leave()

    def tick(self, now: float) -> float:
        if self._work is None:
            return super().tick(now)
        self.refresh()
        return now + 0.2

    def body(self, area: FRect) -> list[Widget]:
        work = self._work
        status = f"Working: {work.spent} frames so far. Back cancels." if work else self._status
        widgets: list[Widget] = [Label(cut_bottom(area, 40), status, 13, "accent")]
        choices: list[tuple[str, str, Action]] = [
            ("Copy a code", "One word that holds the board, for a friend to play", self._copy_code),
            *((*words, partial(self._save, suffix)) for suffix, words in _FORMATS.items()),
            ("Open the folder", "Where the files go", partial(reveal, self._folder)),
        ]
        for row, (name, use, action) in zip(rows(area, len(choices), 6), choices, strict=True):
            widgets += [
                Button(cut_left(row, 170, 14), name, action),
                Label(row, use, 13, "quiet_text"),
            ]
        return widgets
