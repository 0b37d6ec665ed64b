"""This counts the ways to satisfy a connected group of clues.

Cells that touch the same clues are alike, and form a *box*. Boxes are filled one at a time. A
*state* is what every clue still needs, and the mines used so far, packed into one integer; ways
that reach the same state are counted together, so the work follows the number of half-finished
clues and not the number of ways.
"""

from bisect import bisect
from collections.abc import Iterator
from functools import cache
from itertools import accumulate, islice
from math import comb
from random import Random

from game.solver.frontier import Clue
from game.solver.work import Work

_CHOICES = 12
"""With more clues than this half-finished, no order will keep the count within reach."""

Box = tuple[tuple[int, ...], list[int]]
"""A box is the indices of the clues that it touches, and its cells."""


@cache
def _fillings(size: int) -> list[tuple[int, int]]:
    """List each number of mines that a box can hold, with the ways to place them."""
    return [(mines, comb(size, mines)) for mines in range(size + 1)]


def split(clues: list[Clue]) -> Iterator[tuple[list[int], list[Box]]]:
    """Yield each component's clues and boxes, in an order that leaves few clues half-finished."""
    touching: dict[int, tuple[int, ...]] = {}
    for index, clue in enumerate(clues):
        for cell in clue.cells:
            touching[cell] = (*touching[cell], index) if cell in touching else (index,)
    boxes: dict[tuple[int, ...], list[int]] = {}
    waiting: list[list[tuple[int, ...]]] = [[] for _ in clues]
    for cell, indices in touching.items():
        if indices in boxes:
            boxes[indices].append(cell)
        else:
            boxes[indices] = [cell]
            for index in indices:
                waiting[index].append(indices)

    for first in range(len(clues)):
        if not waiting[first]:
            continue
        members, ordered, begun = [first], [], {first: waiting[first]}
        while begun:
            for indices in min(islice(reversed(begun.values()), _CHOICES), key=len)[:]:
                ordered.append((indices, boxes[indices]))
                for index in indices:
                    left = waiting[index]
                    if index not in begun:
                        begun[index] = left
                        members.append(index)
                    left.remove(indices)
                    if not left:
                        del begun[index]
        yield members, ordered


class Component:
    """The arrangements of one connected group of clues.

    `ways[k]` arrangements use `fewest + k` mines. There are none if the clues conflict.
    """

    def __init__(self, clues: list[Clue], members: list[int], boxes: list[Box], work: Work) -> None:
        # A state grows with the clues, so the least that this will cost is paid up front.
        cost = 1 + len(members) // 200
        work.spend(cost * len(boxes))
        self.boxes = [cells for _, cells in boxes]
        # Each clue has a field with a spare top bit, which is cleared if the need goes below zero.
        field = 1 + max([len(clues[index].cells) for index in members]).bit_length()
        self._top = top = field * len(members)
        unit, needs, room = {}, 0, 0
        for place, index in enumerate(members):
            unit[index] = one = 1 << field * place
            needs += clues[index].need * one
            room += len(clues[index].cells) * one
        self._spare = spare = ((1 << top) - 1) // ((1 << field) - 1) << field - 1
        room += 2 * spare

        layer = {spare + needs: 1}
        self._layers: list[tuple[dict[int, int], int]] = []
        for indices, cells in boxes:
            one_each = 0
            for index in indices:
                one_each += unit[index]
            room -= len(cells) * one_each
            step, fillings = one_each - (1 << top), _fillings(len(cells))
            self._layers.append((layer, step))
            before, layer = layer, {}
            for state, ways in before.items():
                for _, choices in fillings:
                    # No clue may have had too many mines, or need more than it has room for.
                    if state & (room - state) & spare == spare:
                        layer[state] = layer.get(state, 0) + ways * choices
                    state -= step
            if len(layer) > 16:
                work.spend(cost * len(layer) + len(before) * (len(cells) // 9))

        totals = {state >> top: ways for state, ways in layer.items()}
        self.fewest = min(totals, default=0)
        most = max(totals, default=-1)
        self.ways = [totals.get(used, 0) for used in range(self.fewest, most + 1)]
        self._lane = sum(self.ways).bit_length() + 4
        self._mines_in = self._count_backwards(layer)

    def _count_backwards(self, last: dict[int, int]) -> list[int]:
        """Sum each box's mines over all arrangements, with a lane for each total."""
        onward = {state: 1 << self._lane * ((state >> self._top) - self.fewest) for state in last}
        mines_in = []
        for (layer, step), cells in zip(self._layers[::-1], self.boxes[::-1], strict=True):
            after, fillings, total = onward, _fillings(len(cells)), 0
            onward = {}
            for state, ways_on in after.items():
                for mines, choices in fillings:
                    if state in layer:
                        ways = ways_on * choices
                        onward[state] = onward.get(state, 0) + ways
                        if mines:
                            total += mines * layer[state] * ways
                    state += step
            mines_in.append(total)
        return mines_in[::-1]

    def chances(self, weights: list[int]) -> list[float]:
        """Give a cell's chance in each box, from the weight of an arrangement of each total."""
        if len(self.ways) == 1:
            whole, weighed = self.ways[0], self._mines_in
        else:
            whole = sum(map(int.__mul__, self.ways, weights))
            weighed, lane = [], self._lane
            mask = (1 << lane) - 1
            for lanes in self._mines_in:
                total = 0
                for weight in weights:
                    total += (lanes & mask) * weight
                    lanes >>= lane
                weighed.append(total)
        return [mines / (whole * len(box)) for mines, box in zip(weighed, self.boxes, strict=True)]

    def _last_moves(self, box: int, state: int) -> list[tuple[int, int, int]]:
        """List the mines in a box, the state before it and the ways, for each way to `state`."""
        layer, step = self._layers[box]
        moves = [(m, state + m * step, choices) for m, choices in _fillings(len(self.boxes[box]))]
        return [(m, prior, layer[prior] * choices) for m, prior, choices in moves if prior in layer]

    def random_filling(self, total: int, rng: Random) -> list[int]:
        """Give the mines in each box, for an arrangement of this total drawn uniformly."""
        state, counts = self._spare + (total << self._top), []
        for box in reversed(range(len(self.boxes))):
            moves = self._last_moves(box, state)
            mines, state, _ = moves[weighted_index([ways for _, _, ways in moves], rng)]
            counts.append(mines)
        return counts[::-1]

    def fillings(self, total: int) -> list[list[int]]:
        """List the mines in each box, in every way that reaches this total."""
        paths: list[tuple[int, list[int]]] = [(self._spare + (total << self._top), [])]
        for box in reversed(range(len(self.boxes))):
            paths = [
                (prior, [mines, *counts])
                for state, counts in paths
                for mines, prior, _ in self._last_moves(box, state)
            ]
        return [counts for _, counts in paths]


def weighted_index(weights: list[int], rng: Random) -> int:
    """Draw an index by its weight. Integers keep this exact for weights of any size."""
    return bisect(list(accumulate(weights)), rng.randrange(sum(weights)))
