"""These sentences say why a hint holds. A proof has no capital, as it may follow a colon."""

from typing import NamedTuple

from game.language import N_, _, ngettext
from game.rules.features import Kind
from game.rules.grid import Cell
from game.solver.patterns import Answer
from game.wording import safety, sentences


class Number(NamedTuple):
    """A clue as the player reads it. A landmark's count has the landmark's kind."""

    cell: Cell
    shown: int
    need: int
    kind: Kind | None = None


# Translators: These stand for {one} and {other} in hints, as "the {n}" does.
_THE = {"lighthouse": N_("the beam"), "buoy": N_("the buoy"), "field": N_("the roped field")}
_ONE = {"lighthouse": N_("one beam"), "buoy": N_("one buoy"), "field": N_("one roped field")}
_OTHER = {
    "lighthouse": N_("the other beam"),
    "buoy": N_("the other buoy"),
    "field": N_("the other field"),
}
_WITH_NUMBERS = {
    "lighthouse": N_("the beam and the lit numbers"),
    "buoy": N_("the buoy and the lit numbers"),
    "field": N_("the roped field and the lit numbers"),
}


def _mines(count: int) -> str:
    return ngettext("{n:,} mine", "{n:,} mines", count)


def _so(why: str, count: int, answer: Answer) -> str:
    if answer == "safe":
        return ngettext(
            "{why}, so the marked cell is safe.",
            "{why}, so the marked cells are safe.",
            count,
            why=why,
        )
    return ngettext(
        "{why}, so the marked cell is a mine.",
        "{why}, so the marked cells are mines.",
        count,
        why=why,
    )


def number_is_met(number: Number, by_flags: bool, count: int) -> str:
    mines = ngettext("{n} known mine", "{n} known mines", number.shown)
    if by_flags:
        mines = ngettext("{n} flag", "{n} flags", number.shown)
    if number.kind:
        why = N_("{one} already has {mines}") if number.shown else N_("{one} counts no mine")
        return _so(_(why, one=_(_THE[number.kind]), mines=mines), count, "safe")
    if number.shown:
        return ngettext(
            "the {number} already touches {mines}, so the marked cell is safe.",
            "the {number} already touches {mines}, so the marked cells are safe.",
            count,
            number=number.shown,
            mines=mines,
        )
    return ngettext(
        "the 0 touches no mine, so the marked cell is safe.",
        "the 0 touches no mine, so the marked cells are safe.",
        count,
    )


def number_is_full(number: Number, count: int) -> str:
    need, shown = number.need, number.shown
    mines = _mines(need) if need == shown else ngettext("{n} more mine", "{n} more mines", need)
    room = ngettext("{n} cell to hold it", "{n} cells to hold them", need)
    if number.kind:
        one = _(_THE[number.kind])
        return _so(
            _("{one} needs {mines} and has only {room}", one=one, mines=mines, room=room),
            count,
            "mine",
        )
    return ngettext(
        "the {number} needs {mines} and has only {room}, so the marked cell is a mine.",
        "the {number} needs {mines} and has only {room}, so the marked cells are mines.",
        count,
        number=shown,
        mines=mines,
        room=room,
    )


def _name(number: Number, other: Number) -> str:
    if number.kind:
        return _(_THE[number.kind])
    if other.kind:
        return _("this {n}", n=number.shown)
    if (n := number.shown) != other.shown:
        return _("the {n}", n=n)
    if number.cell.y != other.cell.y:
        return _("the upper {n}", n=n) if number.cell.y < other.cell.y else _("the lower {n}", n=n)
    return _("the left {n}", n=n) if number.cell.x < other.cell.x else _("the right {n}", n=n)


def pair(rich: Number, poor: Number, count: int, answer: Answer) -> str:
    one, other = _name(rich, poor), _name(poor, rich)
    if rich.kind and rich.kind == poor.kind:
        one, other = _(_ONE[rich.kind]), _(_OTHER[rich.kind])
    if answer == "safe" and poor.kind and not rich.kind:
        why = N_("{other} has {mines} left, and {one} already holds them")
        if poor.need == 1:
            why = N_("{other} has one mine left, and {one} already holds it")
        return _so(_(why, one=one, other=other, mines=_mines(poor.need)), count, answer)
    if answer == "safe":
        mines = _mines(poor.need)
        why = _("{one} must have {mines} in the cells that both touch.", one=one, mines=mines)
        if rich.kind:
            why = _(
                "{one} must have {mines} in the cells that it shares with {other}.",
                one=one,
                other=other,
                mines=mines,
            )
        outcome = ngettext(
            "That is all {other} needs, so the marked cell is safe.",
            "That is all {other} needs, so the marked cells are safe.",
            count,
            other=other,
        )
        return sentences(why, outcome)
    return ngettext(
        "{one} needs {mines}, but can get only {shared} from the cells it shares with {other}, "
        "so the marked cell is a mine.",
        "{one} needs {mines}, but can get only {shared} from the cells it shares with {other}, "
        "so the marked cells are mines.",
        count,
        one=one,
        other=other,
        mines=_mines(rich.need),
        shared=poor.need,
    )


def summed(landmark: Number, count: int, answer: Answer) -> str:
    """Say that several numbers hold all of a landmark's mines, or cannot hold enough."""
    assert landmark.kind
    why = N_("{one} has {mines} left, and the lit numbers hold them all between them")
    if answer == "mine":
        why = N_("{one} needs {mines}, and the lit numbers leave no other room")
    return _so(_(why, one=_(_THE[landmark.kind]), mines=_mines(landmark.need)), count, answer)


def _together(clues: list[Number]) -> str:
    kinds = [clue.kind for clue in clues if clue.kind]
    if not kinds:
        return _("these {n} numbers", n=len(clues))
    if len(kinds) == len(clues):
        return _("the lit landmarks")
    return _("the lit landmarks and numbers") if kinds[1:] else _(_WITH_NUMBERS[kinds[0]])


def chain(clues: list[Number], answer: Answer) -> str:
    why = N_("if the marked cell held a mine, {clues} could not all be met, so it is safe.")
    if answer == "mine":
        why = N_("if the marked cell were safe, {clues} could not all be met, so it is a mine.")
    return _(why, clues=_together(clues))


def total(mines_left: int, count: int, answer: Answer) -> str:
    if answer == "safe" and not mines_left:
        why = ngettext(
            "no mine is left, so the marked cell is safe.",
            "no mine is left, so the marked cells are safe.",
            count,
        )
    elif answer == "safe":
        why = ngettext(
            "with {mines} left, the numbers can be met only if the marked cell is safe.",
            "with {mines} left, the numbers can be met only if the marked cells are safe.",
            count,
            mines=_mines(mines_left),
        )
    else:
        why = ngettext(
            "with {mines} left, the numbers can be met only if the marked cell is a mine.",
            "with {mines} left, the numbers can be met only if the marked cells are mines.",
            count,
            mines=_mines(mines_left),
        )
    return _("the mine total decides it: {reason}", reason=why)


def guess(risk: float, exact: bool) -> str:
    why = N_("No cell is certain, so a guess is forced: the marked one is best, at {odds} safe.")
    if not exact:
        why = N_("No certain cell was found here. The marked one is about {odds} safe.")
    return _(why, odds=safety(risk))


def wrong_flags(count: int, why: str) -> str:
    return ngettext("This flag is wrong: {why}", "These flags are wrong: {why}", count, why=why)
