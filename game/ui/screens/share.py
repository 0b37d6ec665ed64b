"""Saving a game as a file, or copying its board."""

from datetime import datetime
from functools import partial

from pygame import FRect

from game.errors import UserError
from game.formats import code, files
from game.language import N_, _
from game.places import unused_path, user_folder
from game.play.record import Record
from game.solver.work import OutOfWorkError, Work
from game.themes.theme import Theme
from game.ui import gif
from game.ui.commands import spell
from game.ui.export import export
from game.ui.platform import clipboard
from game.ui.platform.file_manager import reveal
from game.ui.screens.page import Page
from game.ui.screens.screen import Context
from game.ui.services.jobs import Jobs
from game.ui.widgets.areas import cut_bottom, cut_left, rows
from game.ui.widgets.base import Action, Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label

_FORMATS = {
    ".gif": (N_("Animated GIF"), N_("The whole game, to show anyone")),
    ".png": ("PNG", N_("A picture of the board as it ended")),
    ".evf": ("EVF", N_("The replay, for other Minesweepers")),
    ".rawvf": ("RAWVF", N_("The replay, as text")),
    ".mbf": ("MBF", N_("The layout, for other Minesweepers")),
    ".txt": (N_("Board text"), N_("The layout, as text")),
}


class SharePage(Page):
    title = N_("Share")

    def __init__(self, ui: Context, jobs: Jobs, record: Record) -> None:
        super().__init__(ui)
        self._jobs, self._record, self._folder = jobs, record, user_folder() / "exports"
        self._work: Work | None = None
        self._status = _("Files go to {folder}", folder=self._folder)

    def _copy_code(self) -> None:
        clipboard.copy(code.write(self._record.layouts[-1]))
        self._say(_("Copied. A friend pastes it into their game with {key}.", key=spell("ctrl+v")))

    def _say(self, status: str) -> None:
        self._status, self._work = status, None
        self.refresh()

    def _save(self, suffix: str) -> None:
        if self._work is None:
            self._work = work = gif.allowance()
            # A theme of its own, as the surfaces in one's caches are not for two threads.
            theme = Theme(self.ui.painter.theme.packs)
            self._jobs.start(partial(self._write, suffix, theme, work), self._say)

    def _write(self, suffix: str, theme: Theme, work: Work) -> str:
        path = unused_path(self._folder / f"minesweeper-{datetime.now():%Y-%m-%d-%H%M%S}{suffix}")
        try:
            data = export(self._record, suffix, theme, work)
            with files.naming(path):
                self._folder.mkdir(parents=True, exist_ok=True)
                files.write_new(path, data)
        except OutOfWorkError:
            return _("Cancelled.")
        except UserError as error:
            return _("Not saved: {why}.", why=error)
        return _("Saved {path}", path=path)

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
        status = self._status
        if self._work:
            status = _("Working: {n} frames so far. Back cancels.", n=self._work.spent)
        widgets: list[Widget] = [Label(cut_bottom(area, 40), status, 13, "accent")]
        choices: list[tuple[str, str, Action]] = [
            (
                N_("Copy a code"),
                N_("One word that holds the board, for a friend to play"),
                self._copy_code,
            ),
            *((*words, partial(self._save, suffix)) for suffix, words in _FORMATS.items()),
            (N_("Open the folder"), N_("Where the files go"), partial(reveal, self._folder)),
        ]
        for row, (name, use, action) in zip(rows(area, len(choices), 6), choices, strict=True):
            widgets += [
                Button(cut_left(row, 170, 14), _(name), action),
                Label(row, _(use), 13, "quiet_text"),
            ]
        return widgets
