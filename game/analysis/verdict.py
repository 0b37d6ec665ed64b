"""Was a move bad luck or a mistake, and what on the board shows it?"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.play.game import Game
from game.rules.grid import Cell
from game.rules.view import FLAG, OUTSIDE, QUESTION
from game.solver.grading import joint_risk
from game.solver.hint import Hint, Step
from game.solver.odds import Odds
from game.solver.patch import Patch
from game.solver.proof import numbers_in_play, proof_of, refutation
from game.wording import safety


class Verdict(NamedTuple):
    line: str
    lit: Sequence[Cell] = ()
    """The numbers that it rests on, or the best guess."""
    ringed: Sequence[Cell] = ()
    """The player's own cell, or wrong flags."""
    safe: Sequence[Cell] = ()
    mines: Sequence[Cell] = ()


class Moment(NamedTuple):
    """A click, and the board just before it. It is a copy, so another thread may judge it."""

    before: Patch
    cell: Cell
    wrong_flags: list[Cell]
    """Those beside the cell."""

    @classmethod
    def of(cls, game: Game, before: Patch, cell: Cell) -> "Moment":
        grid, layout = game.board.grid, game.board.layout
        assert layout is not None
        near = grid.neighbours(grid.site(cell)) if cell in grid else []
        wrong = [s for s in near if game.board.cells[s] == FLAG and not layout.mines[s]]
        return cls(before, cell, list(map(grid.cell, wrong)))

    @classmethod
    def of_loss(cls, game: Game) -> "Moment":
        cell = game.record.events[-1].spot.cell
        return cls.of(game, game.patch_before_last_move(cell), cell)

    @property
    def site(self) -> int:
        return self.before.site(self.cell)

    @property
    def on_number(self) -> bool:
        return bool(self.before.view.cells[self.site] < OUTSIDE)

    def around(self, wanted: range) -> list[int]:
        """The neighbours that show one of these codes."""
        view = self.before.view
        return [site for site in view.grid.neighbours(self.site) if view.cells.item(site) in wanted]

    @property
    def opens(self) -> list[int]:
        return self.around(range(QUESTION, 256)) if self.on_number else [self.site]

    def showing(self, hint: Hint) -> Verdict:
        lit, sites, leans_on = (
            list(map(self.before.cell, part)) for part in (hint.clues, hint.sites, hint.leans_on)
        )
        if hint.kind == "guess":
            return Verdict(hint.reason, sites)
        if hint.kind == "mine":
            return Verdict(hint.reason, lit, mines=leans_on + sites)
        return Verdict(hint.reason, lit, safe=sites, mines=leans_on)


def chord_safety(risk: float) -> str:
    """To a tenth, as the chance of several cells at once is often small."""
    return f"{min(max(round(100 * (1 - risk), 1), 0.1), 99.9):g}%"


def why_chord_was_doomed(moment: Moment, odds: Odds) -> Verdict:
    before = moment.before
    clues = refutation(before.view, odds, dict.fromkeys(moment.opens, False))
    if clues is None:
        lit = numbers_in_play(before.view, odds)
        line = "The mine total forced a mine into the cells that it opened."
    else:
        lit = [clue.site for clue in clues]
        line = "The lit numbers needed a mine in the cells that it opened."
        if len(lit) == 1:
            line = "The lit number needed a mine in the cells that it opened."
    return Verdict(line, list(map(before.cell, lit)), moment.wrong_flags)


def is_as_good_as_any(risk: float, odds: Odds) -> bool:
    return not odds.safe and safety(risk) == safety(np.nanmin(odds.table))


def judge_loss(moment: Moment) -> Verdict:
    odds = moment.before.odds()
    return _judge_chord(moment, odds) if moment.on_number else _judge_click(moment, odds)


def _judge_chord(moment: Moment, odds: Odds) -> Verdict:
    risk, flags = joint_risk(moment.before, odds, moment.opens), moment.wrong_flags
    if len(flags) > 1:
        blame = f"A mistake: your chord trusted {len(flags)} wrong flags, which are ringed."
    elif odds.exact and is_as_good_as_any(risk, odds):
        blame = f"Bad luck: a guess was forced, and the ringed flag at {flags[0]} was wrong."
    else:
        blame = f"A mistake: your chord trusted a wrong flag, ringed at {flags[0]}."
    if risk == 1:
        why = why_chord_was_doomed(moment, odds)
    elif odds.exact:
        why = Verdict(f"The chord as a whole was {chord_safety(risk)} safe.")
    else:
        why = Verdict(f"The chord as a whole was about {chord_safety(risk)} safe.")
    return why._replace(line=f"{blame} {why.line}", ringed=flags)


def _judge_click(moment: Moment, odds: Odds) -> Verdict:
    before, hit, _ = moment
    risk = odds.table[moment.site]
    if risk == 1:
        why = moment.showing(proof := proof_of(before.view, odds, moment.site))
        # These two reasons fill the panel of a small window by themselves.
        is_long = proof.step in (Step.PAIR, Step.TOTAL)
        blame = "A mistake." if is_long else "A mistake: the numbers gave that mine away."
        # A ring, as a pennant would hide the explosion.
        return Verdict(f"{blame} {why.line}", why.lit, [hit])
    if odds.safe:
        unflagged = [site for site in odds.safe if before.view.cells[site] != FLAG]
        safe = min(map(before.cell, unflagged or odds.safe), key=lambda cell: math.dist(cell, hit))
        blame = "A mistake: there was no need to guess."
        if unflagged:
            return Verdict(f"{blame} The ticked cell was safe.", safe=[safe])
        # A tick would hide the cross on a wrong flag.
        return Verdict(f"{blame} The cell under the ringed flag was provably safe.", ringed=[safe])
    if not odds.exact:
        return Verdict("It looks like bad luck: no safe cell was found near here.")
    yours, best = safety(risk), safety(np.nanmin(odds.table))
    if yours == best:
        return Verdict(f"Bad luck: a guess was forced. Yours was {yours} safe, as good as any.")
    return Verdict(f"Bad luck: a guess was forced. Yours was {yours} safe, and the safest {best}.")
