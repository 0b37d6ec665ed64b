"""The list of games, the latest first."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game import wording
from game.language import N_, _, ngettext
from game.storage.statistics import Entry
from game.ui.widgets.areas import cut_bottom
from game.ui.widgets.base import Widget
from game.ui.widgets.labels import Ground, Label
from game.ui.widgets.listing import Listing, Place, Row

_RESULTS = {
    "won": ("good", N_("Won"), N_("Won, assisted")),
    "lost": ("bad", N_("Lost"), N_("Lost, assisted")),
    "unfinished": ("accent", N_("Unfinished"), N_("Unfinished, assisted")),
}
_GAME_COLUMNS = {N_("Played"): 0.21, N_("Board"): 0.31, N_("Result"): 0.2, N_("Time"): 0.12}
_GAME_COLUMNS |= {N_("3BV/s"): 0.08, N_("Eff."): 0.08}


def _game_row(entry: Entry) -> Row:
    summary, (colour, *results) = entry.summary, _RESULTS[entry.summary.result]
    result = _(results[entry.assisted])
    if (entry.first_result, summary.result) == ("lost", "won"):
        result, colour = _("Lost, undone, won"), "accent"  # The win rate counts it as lost.
    if entry.score is not None:
        legs = ngettext("{n} leg", "{n} legs", entry.legs or 0)
        score, is_open = f"{entry.score:,}", summary.result == "unfinished"
        result = _("{score}, unfinished", score=score) if is_open else f"{score}, {legs}"
    return [
        (wording.moment(entry.played_at), "quiet_text"),
        (entry.kind.title, "text"),
        (result, colour),
        (wording.duration(summary.time_ms), "text"),
        (wording.pace(summary.pace), "text"),
        (wording.percent(summary.efficiency), "text"),
    ]


class Rows(NamedTuple):
    """A stretch of the list, which may be far longer."""

    total: int
    first: int
    entries: list[Entry]


def games_tab(
    area: FRect,
    rows: Rows,
    place: Place,
    ask_for_more: Callable[[], None],
    on_choose: Callable[[Entry], None],
) -> list[Widget]:
    advice = _("Choose a game to watch it or, if it is unfinished, to play on.")
    note = Label(cut_bottom(area, 16, 2), advice, 12, "quiet_text", "centre")
    entries = dict(enumerate(rows.entries, rows.first))

    def fetch(first: int, most: int) -> list[Row]:
        wanted = range(first, min(first + most, rows.total))
        if not entries.keys() >= set(wanted):
            ask_for_more()
        blank = [("...", "quiet_text")] * len(_GAME_COLUMNS)
        return [_game_row(entries[row]) if row in entries else blank for row in wanted]

    def choose(row: int) -> None:
        if row in entries:
            on_choose(entries[row])

    sheet = Ground(area)
    return [sheet, Listing(sheet.inside, _GAME_COLUMNS, rows.total, fetch, choose, place), note]
