"""This answers one question quickly and exactly: does the view prove that these cells are so?"""

from collections.abc import Iterable
from random import Random

from game.rules.view import View
from game.solver.frontier import ImpossibleError, frontier_of
from game.solver.naming import proof_nearby
from game.solver.odds import weigh
from game.solver.patterns import Answer
from game.solver.repair import repaired


def proves(view: View, sites: Iterable[int], answer: Answer = "safe") -> bool:
    """Tell whether every layout that fits the view has all these covered sites safe, or all mines.

    Flags count for nothing. Most answers need only the clues near the sites.
    """
    is_mine, in_doubt = answer == "mine", []
    for site in sites:
        if not (proof := proof_nearby(view, site)):
            in_doubt.append(site)
        elif proof.is_mine != is_mine:
            return False
    if not in_doubt:
        return True
    odds = weigh(frontier_of(view))
    for site in in_doubt:
        if (chance := odds.table[site]) == is_mine:
            continue
        if odds.exact or chance in (0, 1):
            return False
        # The layouts are too many to count, but one that goes against the answer is enough.
        try:
            against = odds.frontier.assuming(*(([site], []) if is_mine else ([], [site])))
        except ImpossibleError:
            continue
        if repaired(against, (), Random(0)) is not None:
            return False
    return True
