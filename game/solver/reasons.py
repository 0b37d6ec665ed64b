"""The words in which a hint says why."""

from typing import NamedTuple

from game.rules.grid import Cell
from game.solver.patterns import Answer
from game.wording import counted, safety


class Number(NamedTuple):
    cell: Cell
    shown: int
    need: int


def _are(count: int, answer: Answer) -> str:
    if answer == "safe":
        return "is safe" if count == 1 else "are safe"
    return "is a mine" if count == 1 else "are mines"


def _marked(count: int, answer: Answer) -> str:
    return f"the marked cell{'s' * (count > 1)} {_are(count, answer)}"


def number_is_met(number: Number, known_mine: str, count: int) -> str:
    shown = number.shown
    why = f"already touches {counted(shown, known_mine)}" if shown else "touches no mine"
    return f"The {shown} {why}, so {_marked(count, 'safe')}."


def number_is_full(number: Number, count: int) -> str:
    _, shown, need = number
    lacks = counted(need, "mine" if need == shown else "more mine")
    room = f"only {counted(need, 'cell')} to hold {'it' if need == 1 else 'them'}"
    return f"The {shown} needs {lacks} and has {room}, so {_marked(count, 'mine')}."


def _name(number: Number, other: Number) -> str:
    if number.shown != other.shown:
        return str(number.shown)
    if number.cell.y != other.cell.y:
        return f"{'upper' if number.cell.y < other.cell.y else 'lower'} {number.shown}"
    return f"{'left' if number.cell.x < other.cell.x else 'right'} {number.shown}"


def pair(numbers: list[Number], count: int, answer: Answer) -> str:
    rich, poor = numbers
    one, other = _name(rich, poor), _name(poor, rich)
    if answer == "safe":
        why = f"The {one} must have {counted(poor.need, 'mine')} in the cells that both touch"
        return f"{why}. That is all the {other} needs, so {_marked(count, answer)}."
    why = f"The {one} needs {counted(rich.need, 'mine')}, but can get only {poor.need}"
    return f"{why} from the cells it shares with the {other}, so {_marked(count, answer)}."


def chain(numbers: int, answer: Answer) -> str:
    otherwise = "were safe" if answer == "mine" else "held a mine"
    why = f"If the marked cell {otherwise}, these {numbers} numbers could not all be met"
    return f"{why}, so it {_are(1, answer)}."


def total(mines_left: int, count: int, answer: Answer) -> str:
    why = f"with {counted(mines_left, 'mine')} left, the numbers can be met only if"
    if not mines_left:
        why = "no mine is left, so"
    return f"The mine total decides it: {why} {_marked(count, answer)}."


def guess(risk: float, exact: bool) -> str:
    if exact:
        best = f"the marked one is best, at {safety(risk)} safe"
        return f"No cell is certain, so a guess is forced: {best}."
    return f"No certain cell was found here. The marked one is about {safety(risk)} safe."


def wrong_flags(count: int, reason: str) -> str:
    lead = "This flag is wrong" if count == 1 else "These flags are wrong"
    return f"{lead}: {reason[0].lower()}{reason[1:]}"
