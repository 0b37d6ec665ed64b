"""The figures that players compare."""

from dataclasses import astuple, dataclass

from game import wording
from game.play.game import Game, Result
from game.play.mouse import Move
from game.rules.grid import Codes
from game.rules.measures import Measures, measures_of
from game.rules.zini import zini

_MEASURED = ("3BV", "3BV/s", "Efficiency")


@dataclass(frozen=True)
class Tally:
    """What a game counts as it goes."""

    result: Result
    time_ms: int
    left: int
    right: int
    double: int

    @staticmethod
    def of(game: Game, log_ms: int) -> "Tally":
        clicks = (game.clicks[Move.OPEN], game.clicks[Move.FLAG], game.clicks[Move.CHORD])
        return Tally(game.result, game.time_ms(log_ms), *clicks)

    @property
    def clicks(self) -> int:
        return self.left + self.right + self.double

    def figures(self) -> dict[str, str]:
        """By caption, with blanks for what is yet to be measured."""
        return {"Time": wording.duration(self.time_ms), **dict.fromkeys(_MEASURED, "")}


@dataclass(frozen=True)
class Summary(Tally):
    """With what takes a pass over the whole board."""

    bbbv: int
    solved: int

    @classmethod
    def from_tally(cls, tally: Tally, measures: Measures, cells: Codes) -> "Summary":
        result, time_ms, left, right, double = astuple(tally)
        return cls(result, time_ms, left, right, double, measures.bbbv, measures.solved(cells))

    @property
    def cleared(self) -> str:
        return str(self.bbbv) if self.solved == self.bbbv else f"{self.solved}/{self.bbbv}"

    @property
    def pace(self) -> float | None:
        """3BV a second; a game that took no time has none."""
        return 1000 * self.solved / self.time_ms if self.time_ms else None

    @property
    def efficiency(self) -> float | None:
        """3BV a click, as a percentage."""
        return 100 * self.solved / self.clicks if self.clicks else None

    def figures(self) -> dict[str, str]:
        values = (self.cleared, wording.pace(self.pace), wording.percent(self.efficiency))
        return super().figures() | dict(zip(_MEASURED, values, strict=True))


def summarise(game: Game) -> Summary:
    assert game.board.layout is not None
    tally = Tally.of(game, game.record.events[-1].ms)
    return Summary.from_tally(tally, measures_of(game.board.layout), game.board.cells)


def figures_of(game: Game) -> dict[str, str]:
    """Everything that stands beside a replay, by its caption."""
    assert game.board.layout is not None
    summary, measures = summarise(game), measures_of(game.board.layout)
    return {
        **summary.figures(),
        "ZiNi": str(zini(measures) or "-"),
        "Openings": str(measures.openings),
        "Islands": str(measures.islands),
        "Left clicks": str(summary.left),
        "Right clicks": str(summary.right),
        "Chords": str(summary.double),
    }
