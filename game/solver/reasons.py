"""The words in which a hint says why."""

from typing import Literal

from game.wording import counted, safety

Answer = Literal["safe", "mine"]


def _are(count: int, answer: Answer) -> str:
    if answer == "safe":
        return "is safe" if count == 1 else "are safe"
    return "is a mine" if count == 1 else "are mines"


def _marked(count: int, answer: Answer) -> str:
    return f"the marked cell{'s' * (count > 1)} {_are(count, answer)}"


def number_is_met(shown: int, known_mine: str, count: int) -> str:
    why = f"already touches {counted(shown, known_mine)}" if shown else "touches no mine"
    return f"The {shown} {why}, so {_marked(count, 'safe')}."


def number_is_full(shown: int, count: int) -> str:
    lacks = counted(count, "mine" if count == shown else "more mine")
    room = f"only {counted(count, 'cell')} to hold {'it' if count == 1 else 'them'}"
    return f"The {shown} needs {lacks} and has {room}, so {_marked(count, 'mine')}."


def pair(shown: tuple[int, int], needs: tuple[int, int], count: int, answer: Answer) -> str:
    """The number that needs more comes first."""
    one, other = f"The {shown[0]}", f"the {shown[1]}"
    if shown[0] == shown[1]:
        one, other = f"One of the {shown[0]}s", "the other"
    if answer == "safe":
        why = f"{one} must have {counted(needs[1], 'mine')} in the cells that they share"
        return f"{why}, which is all {other} needs, so {_marked(count, answer)}."
    why = f"{one} needs {counted(needs[0], 'mine')}, but can get only {needs[1]}"
    return f"{why} from the cells it shares with {other}, so {_marked(count, answer)}."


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
