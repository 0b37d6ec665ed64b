"""A replay's review, worked out away from the frame loop: its marks, and the one chosen."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable
from functools import partial

from game import wording
from game.analysis.review import Kind, Mark, explain_mark, review
from game.analysis.verdict import Moment, Verdict
from game.play.game import Game
from game.play.record import Record
from game.solver.work import Work
from game.ui.advisor import Advice, advice_from
from game.ui.jobs import Jobs

COLOURS: dict[Kind, str] = {
    "needless guess": "bad",
    "forced guess": "accent",
    "wrong flag": "fire",
    "wasted click": "quiet_text",
    "hesitation": "confetti",
}


class Reviewer:
    def __init__(self, record: Record, jobs: Jobs, on_change: Callable[[], None]) -> None:
        self._jobs, self._on_change = jobs, on_change
        self.marks: list[Mark] = []
        self.chosen: int | None = None
        self.advice = Advice("", [])
        self._work = Work(len(record.events))
        self._job = jobs.start(partial(review, record, self._work), self._reviewed)

    def _reviewed(self, marks: list[Mark]) -> None:
        self.marks = marks
        self._on_change()

    def cancel(self) -> None:
        self._work.cancel()
        self._job.forget()

    def beside(self, place: int, way: int) -> int:
        """The mark after, or before, the chosen one or else that place."""
        here = self.chosen
        if here is None:
            here = bisect_left([mark.place for mark in self.marks], place) - (way > 0)
        return (here + way) % len(self.marks)

    def choose(self, index: int, game: Game) -> None:
        """The game stands as it did at that mark."""
        self.chosen, mark = index, self.marks[index]

        def found(verdict: Verdict) -> None:
            if self.chosen == index:
                words, outlines = advice_from(verdict)
                self.advice = Advice(words, [o for o in outlines if o[0] in game.board.grid])
                self._on_change()

        moment = Moment.of(game, game.patch(mark.cell), mark.cell)
        self._jobs.start(partial(explain_mark, mark, moment), found)

    def drop_choice(self) -> None:
        if self.chosen is not None:
            self.chosen, self.advice = None, Advice("", [])
            self._on_change()

    @property
    def words(self) -> str:
        if self._job.pending:
            return "Reviewing the game..."
        if self.chosen is not None:
            return f"{self.marks[self.chosen].words} {self.advice.words}"
        counts = Counter(mark.kind for mark in self.marks)
        found = ", ".join(wording.counted(counts[kind], kind) for kind in COLOURS if counts[kind])
        if not found:
            return "A flawless game."
        return f"{found}. Choose a mark to see what could be known."
