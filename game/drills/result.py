"""A finished round, as the history keeps it."""

from statistics import median
from typing import NamedTuple

from game.drills.kinds import SLOWEST

QUICK_MS = 5000
"""A position that was slow in a game is learned once it is answered in this time."""


class Answer(NamedTuple):
    ms: int
    is_right: bool
    source: str = ""
    """The place in one of the player's games that its position was cut from."""


class RoundResult(NamedTuple):
    uid: str
    drill: str
    played_at: float
    answers: list[Answer]

    @property
    def score(self) -> int:
        return sum(answer.is_right for answer in self.answers)

    @property
    def wrong(self) -> int:
        return len(self.answers) - self.score

    @property
    def put_right(self) -> list[str]:
        """List the sources of the positions that need not come back."""
        is_timed = self.drill == SLOWEST
        return [a.source for a in self.answers if a.is_right and not (is_timed and a.ms > QUICK_MS)]

    @property
    def usual_ms(self) -> float | None:
        """Give the median time of a right answer, which one long stare does not move."""
        times = [answer.ms for answer in self.answers if answer.is_right]
        return median(times) if times else None
