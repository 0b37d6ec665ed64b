"""The records for one kind of board."""

from collections.abc import Callable

from pygame import FRect

from game import wording
from game.language import N_, _
from game.storage.scores import Score
from game.storage.statistics import Entry, Standing
from game.ui.widgets.areas import cut_left, cut_top, rows
from game.ui.widgets.base import Widget
from game.ui.widgets.charts import Histogram, Trend
from game.ui.widgets.labels import Ground, Placeholder, gauges
from game.ui.widgets.listing import Listing, Place, Row

_BEST_COLUMNS = {N_("Best"): 0.15, N_("Time"): 0.3, N_("3BV/s"): 0.2, N_("Date"): 0.35}
_RUN_COLUMNS = {N_("Best"): 0.12, N_("Initials"): 0.2, N_("Score"): 0.25, N_("Legs"): 0.15}
_RUN_COLUMNS |= {N_("Date"): 0.28}


def _best_row(rank: int, entry: Entry) -> Row:
    return [
        (str(rank), "quiet_text"),
        (wording.duration(entry.summary.time_ms), "accent" if rank == 1 else "text"),
        (wording.pace(entry.summary.pace), "text"),
        (wording.day(entry.played_at), "quiet_text"),
    ]


def _ranking(
    sheet: Ground,
    columns: dict[str, float],
    best: list[Row],
    on_choose: Callable[[int], None],
    place: Place,
    if_empty: str,
) -> Widget:
    if not best:
        return Placeholder(sheet.inside, if_empty, "cup")
    return Listing(
        sheet.inside, columns, len(best), lambda first, n: best[first : first + n], on_choose, place
    )


def runs_tab(
    area: FRect, scores: list[Score], place: Place, on_choose: Callable[[str], None]
) -> list[Widget]:
    """A run is ranked by its score, since a short time only means a rushed one."""
    sheet = Ground(area)
    best: list[Row] = [
        [
            (str(rank), "quiet_text"),
            (run.initials, "text"),
            (f"{run.score:,}", "accent" if rank == 1 else "text"),
            (str(run.legs), "text"),
            (wording.day(run.played_at), "quiet_text"),
        ]
        for rank, run in enumerate(scores, 1)
    ]
    none = _("No high score yet.")
    listing = _ranking(sheet, _RUN_COLUMNS, best, lambda n: on_choose(scores[n].uid), place, none)
    return [sheet, listing]


def records_tab(
    area: FRect, standing: Standing, place: Place, on_choose: Callable[[Entry], None]
) -> list[Widget]:
    figures = gauges(cut_top(area, 52), standing.figures())
    sheet = Ground(cut_left(area, area.width * 0.47))
    best = [_best_row(rank, entry) for rank, entry in enumerate(standing.best, 1)]
    none = _("No win without help yet.")
    listing = _ranking(
        sheet, _BEST_COLUMNS, best, lambda n: on_choose(standing.best[n]), place, none
    )
    upper, lower = map(Ground, rows(area, 2))
    recent = [entry.summary.time_ms for entry in standing.recent_wins]
    return [
        *figures,
        *(sheet, upper, lower),
        listing,
        Trend(
            upper.inside,
            _("Your latest winning times, and their running mean"),
            wording.duration,
            recent,
        ),
        Histogram(lower.inside, _("All your winning times"), wording.duration, standing.times_ms),
    ]
