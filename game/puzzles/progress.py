"""How far a player has come with the puzzles."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct, field

from game.deal.no_guess import Grade
from game.puzzles.book import CHAPTER_OF
from game.puzzles.mode import TOP_MARK
from game.rules.grid import Tiling

Endless = tuple[Grade, Tiling]
Slot = int | Endless
"""An id in the book, or a kind of endless puzzle. One game can wait in each."""


class PuzzleProgress(Struct, frozen=True):
    marks: dict[int, int] = field(default_factory=dict)
    """The best mark of each solved puzzle in the book."""
    solved: Counter[Endless] = field(default_factory=Counter)
    flawless: Counter[Endless] = field(default_factory=Counter)
    waiting: dict[Slot, str] = field(default_factory=dict)
    """The uid of the game that waits in each slot, the latest last."""
    latest: Slot | None = None

    def stars(self, ids: Iterable[int] = CHAPTER_OF) -> int:
        return sum(self.marks.get(puzzle_id, 0) for puzzle_id in ids)

    def after(self, puzzle_id: int) -> int | None:
        """Give the next unsolved puzzle, going round the book, or else the next to improve on."""
        ids = sorted(CHAPTER_OF.keys() - {puzzle_id}, key=lambda each: (each < puzzle_id, each))
        lacking = (each for mark in (1, TOP_MARK) for each in ids if self.marks.get(each, 0) < mark)
        return next(lacking, None)

    @property
    def next_slot(self) -> Slot:
        """Give the puzzle to offer: the last one if it waits or is endless, or else the next."""
        if self.latest and (self.latest in self.waiting or isinstance(self.latest, tuple)):
            return self.latest
        last = self.latest if isinstance(self.latest, int) else 0
        return self.after(last) or ("hard", "square")
