"""Why an answer was wrong: the words, and the numbers and cells to light."""

import math

from msgspec.structs import replace

from game.analysis.verdict import Verdict
from game.drills.attempt import Attempt
from game.drills.position import GRID
from game.language import N_, _
from game.rules.view import View
from game.solver import reasons
from game.solver.frontier import frontier_of
from game.solver.hint import Hint, worded
from game.solver.naming import TOTAL, simplest_proof
from game.solver.odds import Odds, odds_of
from game.solver.patterns import pairs
from game.solver.proof import proof_of
from game.wording import sentences

_LINES = {
    (1, 2, 1): N_("The 2 can share only one mine with each 1, so the mines lie behind the 1s."),
    (1, 2, 2, 1): N_("Each 2 can share only one mine with its 1, so the mines lie behind the 2s."),
}
_BLAME = {
    # By whether the move was a flag, and whether the cell was certain.
    (False, True): N_("That was a mine."),
    (True, True): N_("That cell is safe."),
    (False, False): N_("You cannot tell yet that the ringed cell is safe."),
    (True, False): N_("You cannot tell yet that the ringed cell is a mine."),
}


def _shown(hint: Hint) -> Verdict:
    lit, cells = list(map(GRID.cell, hint.clues)), list(map(GRID.cell, hint.sites))
    if hint.kind == "mine":
        return Verdict(hint.reason, lit, mines=cells)
    return Verdict(hint.reason, lit, safe=cells)


def why(view: View, odds: Odds, site: int) -> Verdict:
    """Explain a certain site by its pattern, where a hint would give only the next small step."""
    proof = simplest_proof(view, site, odds)
    assert proof
    clues = {clue.site: clue for clue in frontier_of(view, settle=False).clues}
    if proof.pattern == TOTAL:
        alike = [at for at in range(GRID.size) if odds.table[at] == odds.table[site]]
        hint, left = proof_of(view, odds, site), view.mines - len(view.survived)
        sites = [at for at in alike if at not in view.survived]
        line = reasons.total(left, len(sites), "mine" if proof.is_mine else "safe")
        return _shown(Hint(hint.kind, sites, list(clues), hint.step, line))
    used = [clues[at] for at in proof.clues if at in clues]
    needs, lit = tuple(clue.need for clue in used), [GRID.cell(clue.site) for clue in used]
    if needs in _LINES:
        beside = {at for clue in used for at in clue.cells}
        safe, mines = ([GRID.cell(at) for at in beside if odds.table[at] == n] for n in (0, 1))
        line = sentences(_(_LINES[needs]), _("The ticked cells are safe."))
        verdict = Verdict(line, lit, safe=safe, mines=mines)
    elif finding := next((each for each in pairs(used) if site in each.sites), None):
        verdict = _shown(worded(finding, view, leans=True))
    else:
        verdict = _shown(proof_of(view, odds, site))
    is_reduced = any(view.cells[clue.site] != clue.need for clue in used)
    if is_reduced and len(used) > 1 and set(verdict.lit) == set(lit):
        # Translators: The pattern is written as in "1-2" or "1-2-1".
        words = N_("Take off their flags, and the lit numbers make a {pattern}.")
        return verdict.after(_(words, pattern="-".join(map(str, needs))))
    return verdict


def feedback(attempt: Attempt) -> Verdict:
    """Explain the wrong cell if it was certain, and otherwise the nearest cell of the answer."""
    position, slip = attempt.position, attempt.slip
    assert slip is not None
    cell, view, odds = GRID.cell(slip), position.view, position.odds
    if odds.table[slip] not in (0, 1):
        now = odds_of(seen := attempt.board.view())
        view, odds = (seen, now) if now.table[slip] in (0, 1) else (view, odds)
    is_certain = odds.table[slip] in (0, 1)
    nearest = min(attempt.outstanding, key=lambda site: math.dist(GRID.cell(site), cell))
    plain = () if slip in position.unflagged else position.unflagged
    if plain:  # The pattern is explained as if the plain mines had their flags.
        odds = odds_of(view := replace(view, survived=plain))
    verdict = why(view, odds, slip if is_certain else nearest)
    counted = {near for number in verdict.lit for near in GRID.neighbours(GRID.site(number))}
    leaned_on = [GRID.cell(site) for site in plain if site in counted]
    # A pennant would hide the explosion.
    mines = [mine for mine in (*verdict.mines, *leaned_on) if mine != cell]
    verdict = verdict._replace(mines=mines, ringed=[] if cell in verdict.safe else [cell])
    return verdict.after(_(_BLAME[attempt.slip_was_flag, is_certain]))
