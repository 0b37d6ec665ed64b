"""This finds the best cell to open when none is certainly safe."""

import math
from collections.abc import Iterator
from contextlib import suppress

import numpy as np

from game.solver.census import Census, Memo
from game.solver.endgame import Endgame
from game.solver.frontier import Clue, ImpossibleError
from game.solver.odds import WORK_LIMIT, Odds, exact_odds
from game.solver.work import OutOfWorkError, Work

_ENDGAME_LAYOUTS = 5000
_ENDGAME_WORK = 600_000
_LOOKAHEAD_CLUES = 400
_SAFETY_MARGIN = 0.1
_MOST_CANDIDATES = 12
_INTERIOR_CANDIDATES = 4
_PROGRESS_BONUS = 0.06


def best_guess(odds: Odds, memo: Memo | None = None) -> int:
    census = odds.census
    candidates = _candidates(odds)
    if census is None or len(odds.frontier.clues) > _LOOKAHEAD_CLUES:
        return candidates[0]
    if census.log_count <= math.log(_ENDGAME_LAYOUTS):
        with suppress(OutOfWorkError):
            return Endgame(census, Work(_ENDGAME_WORK)).best_site()
    for site in _coin_flips(odds):
        return site
    best, best_score = candidates[0], 0.0
    memo, work = {} if memo is None else memo, Work(WORK_LIMIT)
    with suppress(OutOfWorkError):
        for site in candidates:
            score = _prospects(census, site, 1 - odds.table[site], best_score, work, memo)
            if score > best_score:
                best, best_score = site, score
    return best


def _candidates(odds: Odds) -> list[int]:
    """List the safest cells first. Of the interior's equals, keep those likely to tell most."""
    frontier, table = odds.frontier, odds.table
    grid = frontier.grid
    in_doubt = (table > 0) & (table < 1)
    crowding = grid.count_around(in_doubt)
    on_frontier = np.zeros(grid.size, np.bool_)
    on_frontier[[site for cells, _ in odds.boxes for site in cells]] = True
    interior = np.flatnonzero(in_doubt & ~on_frontier)
    overlap = grid.count_around(on_frontier & in_doubt)[interior].astype(int)
    promise = 2 * crowding[interior].astype(int) - overlap
    sites = [
        *np.flatnonzero(in_doubt & on_frontier).tolist(),
        *interior[promise.argsort(kind="stable")[:_INTERIOR_CANDIDATES]].tolist(),
    ]
    sites.sort(key=lambda site: (table[site], crowding[site]))
    worst = table[sites[0]] + _SAFETY_MARGIN
    return [site for site in sites[:_MOST_CANDIDATES] if table[site] <= worst]


def _coin_flips(odds: Odds) -> Iterator[int]:
    """Yield one of each pair that nothing can tell apart. Guessing it sooner tells more."""
    frontier, table = odds.frontier, odds.table
    for clue in frontier.clues:
        pair = [site for site in clue.cells if table[site] < 1]
        if len(pair) == 2 and table[pair[0]] == table[pair[1]] == 0.5:
            first, second = (set(frontier.grid.neighbours(site)) for site in pair)
            if all(table[site] == 1 for site in (first ^ second) - set(pair)):
                yield pair[0]


def _prospects(
    census: Census, site: int, safety: float, to_beat: float, work: Work, memo: Memo
) -> float:
    """Give the chance of surviving this guess and the next move, with a bonus if that is sure."""
    best_case = 1 + _PROGRESS_BONUS
    if safety * best_case <= to_beat:
        return 0.0
    opened = census.frontier.assuming(safe=[site])
    around, log_count = opened.undecided_around(site), census.log_count
    score, unseen = 0.0, safety
    for number in range(len(around) + 1) if around else ():
        try:
            after = Census(opened.with_clue(Clue(site, number, around)), work, memo)
        except ImpossibleError:
            continue
        chance = math.exp(after.log_count - log_count)
        if math.isclose(chance, safety):
            break
        score += chance * _next_safety(exact_odds(after), best_case)
        unseen -= chance
        if unseen < 1e-9 or score + unseen * best_case <= to_beat:
            return score
    # It can show only one number, so it tells nothing and is better left to the last.
    return safety * 1e-3


def _next_safety(odds: Odds, if_sure: float) -> float:
    chances = sorted([odds.interior, 1.0, *(chance for _, chance in odds.boxes)])
    return if_sure if chances[0] == 0 else 1 - 0.8 * chances[0] - 0.2 * chances[1]
