"""The moments of a game that are worth a second look."""

from typing import Literal, NamedTuple

from game.play.decisions import Click, read_clicks
from game.play.record import Record
from game.rules.grid import Cell
from game.solver.work import Work
from game.wording import safety

Kind = Literal["needless guess", "forced guess", "wrong flag", "wasted click", "hesitation"]
_HESITATIONS = 3
_SHORTEST_HESITATION_MS = 1000


class Mark(NamedTuple):
    place: int
    ms: int
    cell: Cell
    kind: Kind
    words: str


def _fault(click: Click) -> tuple[Kind, str] | None:
    grading = click.grading
    if not click.had_effect:
        return "wasted click", "A wasted click: it changed nothing."
    if click.wrong_flag:
        return "wrong flag", "A wrong flag: there was no mine here."
    if grading is None or not grading.risk:
        return None
    if grading.risk == 1:
        return "needless guess", "This was provably a mine."
    kind: Kind = "needless guess" if grading.easiest else "forced guess"
    return kind, f"A {kind}, {safety(grading.risk)} safe."


def review(record: Record, work: Work | None = None) -> list[Mark]:
    clicks = read_clicks(record, work)
    marks = [Mark(c.place, c.ms, c.cell, *fault) for c in clicks if (fault := _fault(c))]
    for click in sorted(clicks, key=lambda click: -click.pause_ms)[:_HESITATIONS]:
        if click.pause_ms >= _SHORTEST_HESITATION_MS:
            words = f"A hesitation of {click.pause_ms / 1000:.1f} s."
            marks.append(
                Mark(click.place, click.ms - click.pause_ms // 2, click.cell, "hesitation", words)
            )
    return sorted(marks, key=lambda mark: (mark.place, mark.ms))
