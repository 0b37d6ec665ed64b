"""What the play log says about a player."""

from dataclasses import dataclass, field, replace
from itertools import takewhile

from game.analysis.decisions import read_clicks
from game.analysis.summary import summarise
from game.play.events import Act
from game.play.game import Game
from game.play.record import Record
from game.solver.grading import PATTERNS
from game.solver.hint import Step

LONGEST_THOUGHT = 60
"""Seconds. A longer silence is someone at the door."""
GRADES = ((Step.SINGLE,), (Step.PAIR,), (Step.CHAIN, Step.TOTAL))


@dataclass
class Practice:
    """At one pattern: how often it was the easiest way on, and how that went."""

    met: float = 0
    seconds: float = 0
    risk: float = 0
    """The losses to expect from its needless guesses. Steadier than counting the fatal ones."""

    def plus(self, other: "Practice", kept: float = 1) -> "Practice":
        return Practice(
            *(kept * a + b for a, b in zip(vars(self).values(), vars(other).values(), strict=True))
        )


@dataclass
class Evidence:
    patterns: dict[str, Practice] = field(default_factory=dict)
    travel: float = 0
    needed_travel: float = 0
    games: float = 0
    cells: float = 0

    def then(self, later: "Evidence", kept: float) -> "Evidence":
        """With later evidence added, and this faded to the share kept."""
        return Evidence(
            {
                name: self.patterns.get(name, Practice()).plus(
                    later.patterns.get(name, Practice()), kept
                )
                for name in PATTERNS
            },
            *(
                kept * getattr(self, n) + getattr(later, n)
                for n in ("travel", "needed_travel", "games", "cells")
            ),
        )

    def at_grade(self, grade: int) -> Practice:
        total = Practice()
        for name, practice in self.patterns.items():
            if PATTERNS.get(name) in GRADES[grade]:
                total = total.plus(practice)
        return total

    @property
    def wandering(self) -> float:
        """Pointer travel against what was needed: high in one who searches for each move."""
        return (self.travel + 30) / (self.needed_travel + 20)


def evidence_in(record: Record) -> Evidence:
    """Up to the first help or undo. Forced guesses, and their time, count for nothing."""
    events = list(takewhile(lambda event: event.act not in (Act.HELP, Act.UNDO), record.events))
    record = replace(record, events=events)
    evidence, ms = Evidence(games=1, cells=record.setup.recipe.grid.cell_count), 0
    for click in read_clicks(record):
        evidence.travel += click.travel
        evidence.needed_travel += click.distance
        ms += click.pause_ms
        if grading := click.grading:
            if grading.easiest:
                seconds = min(ms / 1000, LONGEST_THOUGHT)
                so_far = evidence.patterns.get(grading.easiest, Practice())
                evidence.patterns[grading.easiest] = so_far.plus(Practice(1, seconds, grading.risk))
            ms = 0
    for name, practice in evidence.patterns.items():
        if PATTERNS[name] is Step.SINGLE:
            # In 3BV, so that the pace is the same measure with chords as without.
            practice.met = max(practice.met, summarise(Game.replayed(record)).solved)
    return evidence
