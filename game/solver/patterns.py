"""This finds what one clue decides, or two together, or one that several others add up to."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.solver.frontier import Clue

Answer = Literal["safe", "mine"]


class Finding(NamedTuple):
    answer: Answer
    sites: list[int]
    clues: tuple[Clue, ...]


def clues_by_cell(clues: list[Clue]) -> dict[int, list[Clue]]:
    touching: dict[int, list[Clue]] = {}
    for clue in clues:
        for cell in clue.cells:
            touching.setdefault(cell, []).append(clue)
    return touching


def singles(clues: list[Clue]) -> Iterator[Finding]:
    for clue in clues:
        if clue.need in (0, len(clue.cells)):
            yield Finding("mine" if clue.need else "safe", list(clue.cells), (clue,))


def deciding_pairs(clues: list[Clue]) -> Iterator[tuple[Clue, Clue, list[int], list[int]]]:
    """Yield pairs whose first clue can be met only by filling its own and the shared cells.

    Each comes with the cells only the first touches, which are mines, and those only the second
    touches, which are safe.
    """
    touching = clues_by_cell(clues)
    for rich in clues:
        for poor in dict.fromkeys(other for cell in rich.cells for other in touching[cell]):
            if poor.need > rich.need or poor is rich:
                continue
            mines = [cell for cell in rich.cells if cell not in poor.cells]
            if rich.need - poor.need == len(mines) and rich.cells != poor.cells:
                yield rich, poor, mines, [cell for cell in poor.cells if cell not in rich.cells]


def pairs(clues: list[Clue]) -> Iterator[Finding]:
    for rich, poor, mines, safe in deciding_pairs(clues):
        if safe:
            yield Finding("safe", safe, (rich, poor))
        if mines:
            yield Finding("mine", mines, (rich, poor))


def summed(whole: Clue, parts: list[Clue]) -> Finding | None:
    """Find what follows for the rest of a clue's cells, if the parts account for its mines."""
    shared = [cell for part in parts for cell in part.cells if cell in whole.cells]
    rest = [cell for cell in whole.cells if cell not in shared]
    most = sum(part.need for part in parts)
    fewest = most - (sum(len(part.cells) for part in parts) - len(shared))
    if rest and fewest == whole.need and len(set(shared)) == len(shared):
        return Finding("safe", rest, (whole, *parts))
    if rest and whole.need - most == len(rest):
        return Finding("mine", rest, (whole, *parts))
    return None
