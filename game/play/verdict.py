"""Was a loss bad luck or a mistake?"""

import math
from typing import NamedTuple

import numpy as np

from game.rules.grid import Cell
from game.rules.view import FLAG
from game.solver.patch import Patch
from game.wording import safety


class Verdict(NamedTuple):
    line: str
    safe: Cell | None


def judge_loss(before: Patch, hit: Cell, by_chord: bool) -> Verdict:
    odds = before.odds()
    chance = odds.table[before.site(hit)]
    # A tick would hide the cross on a wrong flag.
    unflagged = [site for site in odds.safe if before.view.cells[site] != FLAG] or odds.safe
    safe = min(map(before.cell, unflagged), key=lambda cell: math.dist(cell, hit), default=None)
    there_was = " The ticked cell was safe." if safe else ""
    if by_chord and (safe or chance == 1):
        return Verdict(f"A mistake: your chord trusted a wrong flag.{there_was}", safe)
    if chance == 1:
        return Verdict(f"A mistake: the numbers gave that mine away.{there_was}", safe)
    if safe:
        return Verdict(f"A mistake: there was no need to guess.{there_was}", safe)
    if not odds.exact:
        return Verdict("It looks like bad luck: no safe cell was found near here.", None)
    yours, best = safety(chance), safety(np.nanmin(odds.table))
    others = "as good as any" if yours == best else f"and the safest {best}"
    return Verdict(f"Bad luck: a guess was forced. Yours was {yours} safe, {others}.", None)
