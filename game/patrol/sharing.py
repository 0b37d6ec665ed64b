"""The line that a player shares after the daily run. It gives away nothing of the waters."""

from datetime import date

from game import wording
from game.language import _
from game.patrol.run import Run

_SAILED, _SUNK, _AHEAD = "\N{LARGE BLUE SQUARE}", "\N{COLLISION SYMBOL}", "\N{WHITE LARGE SQUARE}"


def share_line(run: Run) -> str:
    day, legs = date.fromisoformat(str(run.setup.seed)[:8]), run.rules.legs
    marks = (_SAILED * run.legs_done + _SUNK * run.sunk).ljust(legs, _AHEAD)[:legs]
    return _(
        "Naval Minesweeper Patrol {date} {marks} {score} points",
        date=day.isoformat(),
        marks=marks,
        score=wording.count(run.kept_score),
    )
