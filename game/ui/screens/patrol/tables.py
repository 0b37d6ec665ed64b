"""The top ten, and a harbour's tally."""

from collections.abc import Sequence

from pygame import FRect

from game import wording
from game.language import _, ngettext
from game.patrol.happenings import TallyLine
from game.storage.scores import Score
from game.ui.widgets.areas import cut_left, cut_right, rows
from game.ui.widgets.base import Widget
from game.ui.widgets.labels import Label


def top_ten(area: FRect, scores: Sequence[Score], own: str = "", places: int = 10) -> list[Widget]:
    """Lay out the scores. The row of the run with the id `own` stands out."""
    widgets: list[Widget] = []
    for n, row in enumerate(rows(area, places, 0)):
        score, size = scores[n] if n < len(scores) else None, min(17, row.height * 0.68)
        ink = "quiet_text" if not score else "accent" if score.uid == own else "text"
        widgets.append(Label(cut_left(row, 22, 8), str(n + 1), size, ink, "right", True))
        if not score:
            widgets.append(Label(row, "- - -", size, ink))
            continue
        legs = ngettext("{n} leg", "{n} legs", score.legs)
        widgets += [
            Label(
                cut_left(row, 3 * size, 0),
                score.initials.strip() or "- - -",
                size,
                ink,
                "left",
                True,
            ),
            Label(cut_right(row, 52, 4), legs, 11, "quiet_text", "right"),
            Label(row, wording.count(score.score), size, ink, "right", True),
        ]
    return widgets


def tally(area: FRect, lines: Sequence[TallyLine], share: float) -> list[Widget]:
    """Lay out a leg's points and their sum. They count up in turn as `share` goes from 0 to 1."""
    widgets: list[Widget] = []
    lines = [line for line in lines if line.points]
    places, total = rows(area, len(lines) + 1, 0), 0
    for n, (row, line) in enumerate(zip(places, lines, strict=False)):
        if (counted := min(1, share * len(lines) - n)) > 0:
            points, size = round(line.points * counted), min(15, row.height * 0.72, area.width / 16)
            ink, total = "bad" if line.points < 0 else "text", total + points
            count = str(line.count) if line.count != 1 else ""
            widgets += [
                Label(
                    cut_right(row, 4.2 * size, 2), wording.signed(points), size, ink, "right", True
                ),
                Label(cut_right(row, 1.8 * size, 2), count, size, "quiet_text", "right"),
                Label(row, line.caption, size, ink),
            ]
    last = places[-1]
    figure = Label(
        cut_right(last, area.width / 2, 0), wording.signed(total), 19, "accent", "right", True
    )
    return [*widgets, figure, Label(last, _("This leg"), 15, "accent", display=True)]
