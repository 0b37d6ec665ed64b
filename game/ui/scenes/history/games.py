"""The list of games, the latest first."""

from collections.abc import Callable

from pygame import FRect

from game import wording
from game.play.recipe import Recipe
from game.play.record import title_of
from game.storage import statistics
from game.storage.history import History
from game.storage.statistics import Entry
from game.ui.widgets.areas import cut_bottom
from game.ui.widgets.base import Widget
from game.ui.widgets.labels import Label
from game.ui.widgets.listing import Listing, Place, Row

_RESULTS = {"won": ("Won", "good"), "lost": ("Lost", "bad"), "unfinished": ("Unfinished", "accent")}
_GAME_COLUMNS = {
    "Played": 0.21,
    "Board": 0.31,
    "Result": 0.2,
    "Time": 0.12,
    "3BV/s": 0.08,
    "Eff.": 0.08,
}


def _game_row(entry: Entry) -> Row:
    summary, (result, colour) = entry.summary, _RESULTS[entry.summary.result]
    result += ", assisted" * entry.assisted
    if (entry.first_result, summary.result) == ("lost", "won"):
        result, colour = "Lost, undone, won", "accent"  # The win rate counts it as lost.
    return [
        (wording.moment(entry.played_at), "quiet_text"),
        (title_of(entry.recipe, entry.origin), "text"),
        (result, colour),
        (wording.duration(summary.time_ms), "text"),
        (wording.pace(summary.pace), "text"),
        (wording.percent(summary.efficiency), "text"),
    ]


def games_tab(
    area: FRect,
    history: History,
    recipe: Recipe | None,
    place: Place,
    on_choose: Callable[[Entry], None],
) -> list[Widget]:
    advice = "Choose a game to watch it or, if it is unfinished, to play on."
    note = Label(cut_bottom(area, 16, 2), advice, 12, "quiet_text", "centre")

    def fetch(first: int, most: int) -> list[Row]:
        return list(map(_game_row, history.ask(statistics.latest, recipe, first, most)))

    def choose(row: int) -> None:
        # Another window may have erased the game since the list was drawn.
        for entry in history.ask(statistics.latest, recipe, row, 1):
            on_choose(entry)

    count = history.ask(statistics.count, recipe)
    return [Listing(area, _GAME_COLUMNS, count, fetch, choose, place), note]
