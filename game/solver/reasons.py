"""The sentences that say why a hint holds. A proof has no capital, as it may follow a colon."""

from typing import NamedTuple

from game.language import N_, _, ngettext
from game.rules.features import Kind
from game.rules.grid import Cell
from game.solver.patterns import Answer
from game.wording import safety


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
    return ngettext("one mine", "{n} mines", count)


def _needed(number: Number) -> str:
    if number.need == number.shown:
        return _mines(number.need)
    return ngettext("one more mine", "{n} more mines", number.need)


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
    """Say that a clue has all its mines, which are flagged or else follow from other clues."""
    one = _(_THE[number.kind]) if number.kind else _("this {n}", n=number.shown)
    if not number.shown:
        why = _("{one} counts no mine", one=one)
    elif by_flags:
        why = ngettext(
            "{one} already has its flag", "{one} already has all its flags", number.shown, one=one
        )
    else:
        why = ngettext(
            "{one} already has its mine", "{one} already has all its mines", number.shown, one=one
        )
    return _so(why, count, "safe")


def number_is_full(number: Number) -> str:
    """Say that a clue has no more covered cells than it has mines to find."""
    one = _(_THE[number.kind]) if number.kind else _("this {n}", n=number.shown)
    if number.kind or number.need < number.shown:
        return ngettext(
            "{one} needs {mines}, and only one cell is left for it.",
            "{one} needs {mines}, and only {n} cells are left for them.",
            number.need,
            one=one,
            mines=_needed(number),
        )
    return ngettext(
        "this {n} touches only one covered cell, so that is its mine.",
        "this {n} touches only {n} covered cells, so they are its mines.",
        number.shown,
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
    if answer == "mine":
        why = N_("{one} needs {mines}, but can share only {shared} of them with {other}")
        why = _(why, one=one, other=other, mines=_needed(rich), shared=poor.need)
    elif poor.kind and not rich.kind:
        why = ngettext(
            "{other} has one mine left, which must be next to {one}",
            "{other} has {n} mines left, which must be next to {one}",
            poor.need,
            one=one,
            other=other,
        )
    else:
        why = N_("{one} has to share {mines} with {other}, which needs no more")
        why = _(why, one=one, other=other, mines=_mines(poor.need))
    return _so(why, count, answer)


def summed(landmark: Number, count: int, answer: Answer) -> str:
    """Say that several numbers hold all of a landmark's mines, or cannot hold enough."""
    assert landmark.kind
    why = N_("{one} has {mines} left, all next to the lit numbers")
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
    why = N_("with a mine in the marked cell, {clues} would not add up. So it is safe.")
    if answer == "mine":
        why = N_("with no mine in the marked cell, {clues} would not add up. So it is a mine.")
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
            "with {mines} left, the numbers add up only if the marked cell is safe.",
            "with {mines} left, the numbers add up only if the marked cells are safe.",
            count,
            mines=_mines(mines_left),
        )
    else:
        why = ngettext(
            "with {mines} left, the numbers add up only if the marked cell is a mine.",
            "with {mines} left, the numbers add up only if the marked cells are mines.",
            count,
            mines=_mines(mines_left),
        )
    return _("the mine total settles it: {reason}", reason=why)


def guess(risk: float, exact: bool) -> str:
    why = N_("Nothing is certain, so you have to guess. The marked cell is best, at {odds} safe.")
    if not exact:
        why = N_("No certain cell was found here. The marked one is about {odds} safe.")
    return _(why, odds=safety(risk))


def wrong_flags(count: int, why: str) -> str:
    return ngettext("This flag is wrong: {why}", "These flags are wrong: {why}", count, why=why)
