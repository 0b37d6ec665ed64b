"""The player's rating over time, and their strongest and weakest patterns."""

from pygame import FRect

from game.analysis.voyage_model import Voyage
from game.language import _
from game.solver.grading import pattern_title
from game.ui.widgets.areas import columns, cut_bottom, cut_top
from game.ui.widgets.base import Widget
from game.ui.widgets.charts import Trend
from game.ui.widgets.labels import Label, figure_row


def rating_tab(area: FRect, voyage: Voyage) -> list[Widget]:
    patterns = voyage.patterns()
    figures = {_("Rating"): str(voyage.next.rating)}
    if len(patterns) > 1:
        figures[_("Strongest")] = pattern_title(patterns[0][0])
        figures[_("Weakest")] = pattern_title(patterns[-1][0])
    widgets = figure_row(cut_top(area, 44), figures, 21)
    places = columns(cut_bottom(area, 58), len(patterns) or 1)
    for place, (name, seen) in zip(places, patterns, strict=False):
        seconds, risk = seen.seconds / seen.met, seen.risk / seen.met
        steps = _("{seconds:.1f} s a step\n{risk:.1%} risk a step", seconds=seconds, risk=risk)
        words = f"{pattern_title(name)}\n{steps}"
        widgets.append(Label(place, words, 12, "quiet_text", "centre"))
    title = _("Your rating, game by game. It rises by 400 when you can take a board twice as hard")
    ratings = [plan.rating for plan in voyage.plans[1:]]
    return [*widgets, Trend(area, title, "{:.0f}".format, ratings, smoothing=1)]
