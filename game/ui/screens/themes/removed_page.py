"""The packs that were removed, each of which can be put back."""

from functools import partial

from pygame import FRect

from game.language import N_, _
from game.themes import removed
from game.ui.screens.themes.shelf_page import ShelfPage
from game.ui.widgets.areas import cut_bottom, cut_right
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Ground, Placeholder
from game.ui.widgets.listing import Listing, Place, Row


class RemovedPage(ShelfPage):
    title, symbol = N_("Removed themes"), "erase"
    size = (600, 360)

    def enter(self, first: bool) -> None:
        super().enter(first)
        if first:
            self._place = Place()

    def _fetch(self, top: int, count: int) -> list[Row]:
        packs = self.shelf.removed[top : top + count]
        return [[(path.name, "text"), (_("Put it back"), "accent")] for path in packs]

    def _put_back(self, row: int) -> None:
        self.workshop.put_back(self.shelf.removed[row])

    def body(self, area: FRect) -> list[Widget]:
        footer, count = cut_bottom(area, 30), len(self.shelf.removed)
        show = partial(self.workshop.open_folder, removed.folder())
        folder = Button(cut_right(footer, 150), _("Open the folder"), show, size=13)
        status = self.status(footer, _("They are kept until you delete them from their folder."))
        sheet, headings = Ground(area), {N_("Pack"): 0.7, " ": 0.3}
        packs: Widget = Listing(
            sheet.inside, headings, count, self._fetch, self._put_back, self._place
        )
        if not count:
            packs = Placeholder(sheet.inside, _("No removed theme is waiting here."), "erase")
        return [sheet, packs, *status, folder]
