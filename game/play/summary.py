"""The figures that players compare."""

from dataclasses import dataclass

from game.play.game import Game, Result
from game.play.mouse import Move
from game.rules.measures import Measures


@dataclass(frozen=True)
class Summary:
    result: Result
    time_ms: int
    bbbv: int
    solved: int
    left: int
    right: int
    double: int

    @classmethod
    def of(cls, game: Game, measures: Measures) -> "Summary":
        return cls(
            game.result,
            game.time_ms(game.record.events[-1].ms),
            measures.bbbv,
            measures.solved(game.board.cells),
            game.clicks[Move.OPEN],
            game.clicks[Move.FLAG],
            game.clicks[Move.CHORD],
        )

    @property
    def pace(self) -> float | None:
        """3BV a second; a game that took no time has none."""
        return 1000 * self.solved / self.time_ms if self.time_ms else None

    @property
    def efficiency(self) -> float | None:
        """3BV a click, as a percentage."""
        return 100 * self.solved / self.clicks if self.clicks else None

    @property
    def clicks(self) -> int:
        return self.left + self.right + self.double
