"""The author's page for one pack: its picture, its tools, and what `theme check` would say."""

import textwrap
from functools import partial
from pathlib import Path

from pygame import FRect

from game.language import N_, _
from game.places import ASSETS
from game.themes.art import Size
from game.ui.screens.screen import Context
from game.ui.screens.themes.shelf import Seen
from game.ui.screens.themes.shelf_page import ShelfPage, Tool, buttons, verdict
from game.ui.screens.themes.titles import until_loaded
from game.ui.services.workshop import Workshop
from game.ui.widgets import pictures
from game.ui.widgets.areas import cut_bottom, cut_left, cut_top, rows
from game.ui.widgets.base import Widget
from game.ui.widgets.labels import Ground, Image, Label, Note, Placeholder
from game.ui.widgets.listing import Listing, Place, Row

_SAMPLE_WORDS = "sprites/flag.png is not used; did you mean 'flag'?"
_STEPS = (
    (N_("Draw"), N_("Change or replace any picture in the pack's folder."), "picture"),
    (N_("Vary"), N_("Numbered files, such as flag.2.svg, are a picture's variants."), "film"),
    (N_("Colour"), N_("Its name and colours are in theme.toml, a text file."), "text"),
    (N_("Save"), N_("The game shows each change, and any fault is listed here."), "eye"),
)


def _rows(seen: Seen, letters: int) -> list[Row]:
    """Lay the findings out in rows.

    A finding takes as many rows as it needs, so that none is cut short.
    """
    found: list[Row] = []
    for finding in seen.findings or ():
        kind = (_("Error"), "bad") if finding.is_error else (_("Warning"), "quiet_text")
        for n, line in enumerate(textwrap.wrap(finding.text, letters, break_on_hyphens=False)):
            found.append([("", "text") if n else kind, (line, "text")])
    return found


class CheckPage(ShelfPage):
    title, symbol = N_("Theme tools"), "eye"

    def __init__(self, ui: Context, workshop: Workshop, path: Path) -> None:
        super().__init__(ui, workshop)
        self._pack, self._place = path, Place()
        self._room: Size = (0, 0)
        self._letters = 40
        self._rows: list[Row] = []
        self._seen: Seen | None = None

    def wanted(self) -> tuple[list[Path], Size]:
        return [self._pack] if self.widgets else [], self._room

    def shelf_changed(self) -> None:
        if seen := self.shelf.seen.get(self._pack):
            self.ui.jobs.start(partial(_rows, seen, self._letters), partial(self._show, seen))

    def _show(self, seen: Seen, found: list[Row]) -> None:
        # After a save, the last report stays until the next is ready.
        is_ready = seen.findings is not None or self._seen is None
        if is_ready and seen is self.shelf.seen.get(self._pack):
            self._seen, self._rows = seen, found
            self.refresh()

    def _leave_once_removed(self) -> None:
        if self.is_showing:
            self.ui.go.back()

    def _report(self, area: FRect) -> list[Widget]:
        painter, seen = self.ui.painter, self._seen
        letter = painter.width_of(_SAMPLE_WORDS, 13.5) / len(_SAMPLE_WORDS)
        self._letters = max(10, int(0.78 * (area.width - 30) / letter))
        if seen is None or seen.findings is None:
            return [Placeholder(area, _("Checking..."), "eye")]
        if self._rows:
            headings = {" ": 0.2, verdict(seen.findings): 0.8}

            def fetch(top: int, count: int) -> list[Row]:
                return self._rows[top : top + count]

            return [Listing(area, headings, len(self._rows), fetch, lambda row: None, self._place)]
        heading = Label(
            cut_top(area, 40), _("It loads, with no warnings."), 18, "good", "centre", True
        )
        if self._pack.is_relative_to(ASSETS) or self._pack.suffix.lower() in (".zip", ".bmp"):
            advice = _("To change it, choose Make my own.")
            return [heading, Placeholder(area, advice, "press")]
        return [
            heading,
            *(
                Note(
                    place.inflate(-16, min(0, 76 - place.height)),
                    _(step),
                    _(how),
                    pictures.symbol(painter.on_paper, symbol),
                )
                for place, (step, how, symbol) in zip(rows(area, len(_STEPS)), _STEPS, strict=True)
            ),
        ]

    def _turn_to(self, copy: Path) -> None:
        # A copy may be ready only after the player has gone elsewhere.
        if self.is_showing:
            self.ui.go.back()
            self.ui.go.theme_check(self.workshop, copy)

    def _tools(self, name: str) -> list[Tool]:
        workshop, path = self.workshop, self._pack
        tools: list[Tool] = [
            (_("Make my own"), "press", partial(workshop.make_own, path, self._turn_to)),
            (_("Export as zip"), "page", partial(workshop.export, path)),
        ]
        if path.is_relative_to(ASSETS):
            return tools
        folder = path.parent if path.suffix.lower() in (".zip", ".bmp") else path
        return [
            (_("Open its folder"), "folder", partial(workshop.open_folder, folder)),
            *tools,
            (_("Remove"), "erase", partial(workshop.remove, path, name, self._leave_once_removed)),
        ]

    def body(self, area: FRect) -> list[Widget]:
        seen, path, painter = self._seen, self._pack, self.ui.painter
        name = seen.name if seen else until_loaded(path)
        status = self.status(
            cut_bottom(area, 28, 6), "" if path.is_relative_to(ASSETS) else str(path)
        )
        side = cut_left(area, max(0.36 * area.width, area.width - 500), 10)
        tools = self._tools(name)
        controls = buttons(rows(cut_bottom(side, 40 * len(tools) - 6), len(tools), 6), tools)
        title = Label(cut_bottom(side, 28), name, 18, "text", "centre", True)
        self._room = painter.to_pixels(side).size
        face = partial(painter.theme.sprite, "face_lost" if seen else "face_paused")
        picture = (
            Image(side, seen.board.render)
            if seen and seen.board
            else Image(side.inflate(-60, -60), face)
        )
        sheet = Ground(area)
        return [picture, title, *controls, *status, sheet, *self._report(sheet.inside)]
