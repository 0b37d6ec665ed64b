"""The moments of a game that are worth a second look, and what each of them shows."""

from typing import Literal, NamedTuple

import numpy as np

from game.analysis.decisions import Click, read_clicks
from game.analysis.verdict import (
    Moment,
    Verdict,
    chord_safety,
    is_as_good_as_any,
    why_chord_was_doomed,
)
from game.play.mouse import Move
from game.play.record import Record
from game.rules.grid import Cell
from game.rules.view import FLAG
from game.solver.grading import joint_risk
from game.solver.hint import hint_for
from game.solver.odds import Odds
from game.solver.proof import proof_of
from game.solver.work import Work
from game.wording import counted, safety

Kind = Literal["needless guess", "forced guess", "wrong flag", "wasted click", "hesitation"]
_HESITATIONS = 3
_SHORTEST_HESITATION_MS = 1000
_GUESSES = {
    # By whether a safe cell was known, and whether the chance is exact.
    (True, True): "A needless guess, {} safe.",
    (True, False): "A needless guess, about {} safe.",
    (False, True): "A forced guess, {} safe.",
    (False, False): "It looks like a forced guess, about {} safe.",
}
_CHORDS = {
    True: "A chord on a guess, {} safe as a whole.",
    False: "A chord on a guess, about {} safe as a whole.",
}


class Mark(NamedTuple):
    place: int
    ms: int
    cell: Cell
    move: Move
    kind: Kind
    words: str


def _fault(click: Click) -> tuple[Kind, str] | None:
    grading, by_chord = click.grading, click.move is Move.CHORD
    if not click.had_effect:
        return "wasted click", "A wasted click: it changed nothing."
    if click.wrong_flag:
        return "wrong flag", "A wrong flag: there was no mine here."
    if grading is None or not grading.risk:
        return None
    risk, easiest, exact = grading
    if risk == 1:
        words = "This chord was sure to hit a mine." if by_chord else "This was provably a mine."
        return "needless guess", words
    kind: Kind = "needless guess" if easiest else "forced guess"
    if by_chord:
        return kind, _CHORDS[exact].format(chord_safety(risk))
    return kind, _GUESSES[bool(easiest), exact].format(safety(risk))


def review(record: Record, work: Work | None = None) -> list[Mark]:
    clicks = read_clicks(record, work)
    marks = [Mark(c.place, c.ms, c.cell, c.move, *fault) for c in clicks if (fault := _fault(c))]
    for click in sorted(clicks, key=lambda click: -click.pause_ms)[:_HESITATIONS]:
        if click.pause_ms >= _SHORTEST_HESITATION_MS:
            words = f"A hesitation of {click.pause_ms / 1000:.1f} s."
            ms = click.ms - click.pause_ms // 2
            marks.append(Mark(click.place, ms, click.cell, click.move, "hesitation", words))
    return sorted(marks, key=lambda mark: (mark.place, mark.ms))


def explain_mark(mark: Mark, moment: Moment) -> Verdict:
    """What follows the mark's own words."""
    if mark.kind == "wasted click":
        return Verdict(_why_wasted(mark.move, moment), ringed=[mark.cell])
    view, odds = moment.before.view, moment.before.odds()
    chance = odds.table[moment.site]
    if chance in (0, 1):
        return moment.showing(proof_of(view, odds, moment.site))
    if mark.kind == "wrong flag":
        line = f"It was a guess: the cell was {safety(chance)} safe."
        if not odds.exact:
            line = f"It looks like a guess: the cell was about {safety(chance)} safe."
        why = Verdict(line)
    elif mark.kind == "hesitation":
        why = _way_on(moment, odds)
    elif moment.on_number and moment.wrong_flags:
        return _why_chord_failed(moment, odds)
    elif mark.kind == "needless guess":
        why = _way_on(moment, odds)
        why = why._replace(line=f"Another cell was certain. {why.line}") if why.safe else why
    else:
        why = _best_odds(moment, odds)
    return why._replace(ringed=[mark.cell])


def _why_wasted(move: Move, moment: Moment) -> str:
    if moment.cell not in moment.before:
        return "It was off the board."
    shown = moment.before.view.cells.item(moment.site)
    if move is not Move.CHORD:
        if moment.on_number:
            return "The cell was already open."
        return "A flag guarded the cell." if shown == FLAG else "The board begins at its start."
    if not moment.on_number:
        return "A chord works only on an open number."
    if not moment.opens:
        return "Nothing was left to open beside it."
    flags = counted(len(moment.around(range(FLAG, FLAG + 1))), "flag")
    return f"The {shown} touched {flags}, and a chord there needs exactly {shown}."


def _way_on(moment: Moment, odds: Odds) -> Verdict:
    hint = hint_for(moment.before.view, odds, moment.site, safe_only=True)
    return moment.showing(hint) if hint else Verdict("")


def _why_chord_failed(moment: Moment, odds: Odds) -> Verdict:
    flags = moment.wrong_flags
    blame = "The ringed flags were wrong."
    if len(flags) == 1:
        blame = f"The ringed flag at {flags[0]} was wrong."
    if joint_risk(moment.before, odds, moment.opens) < 1:
        return Verdict(blame, ringed=flags)
    why = why_chord_was_doomed(moment, odds)
    return why._replace(line=f"{why.line} {blame}")


def _best_odds(moment: Moment, odds: Odds) -> Verdict:
    if not odds.exact:
        return Verdict("No safe cell was found near here.")
    if is_as_good_as_any(joint_risk(moment.before, odds, moment.opens), odds):
        return Verdict("No cell was certain, and yours was as safe as any.")
    best = int(np.nanargmin(odds.table))
    line = f"No cell was certain, but the lit one was {safety(odds.table[best])} safe."
    return Verdict(line, [moment.before.cell(best)])
