"""A game as it stood when it was to be saved."""

from msgspec import Struct

from game.analysis.summary import Tally
from game.play.game import Game, Result
from game.play.record import Record
from game.rules.grid import Codes


class Snapshot(Struct, frozen=True):
    """A game at one moment, safe to hand to another thread: its record is only ever added to."""

    record: Record
    events: int
    layouts: int
    cells: Codes
    tally: Tally
    first_result: Result | None
    """None for a game continued from a replay: it is not the player's own to win or lose."""
    assisted: bool
    log_ms: int
    saved_at: float
    in_progress: bool
    totals: dict[str, object]
    stars: int | None = None
    started_ms: int | None = None

    @classmethod
    def of(cls, game: Game, log_ms: int, saved_at: float, in_progress: bool) -> "Snapshot":
        record = game.record
        if record.played_at is None:
            record.played_at = saved_at - game.time_ms(log_ms) / 1000
        return cls(
            record,
            len(record.events),
            len(record.layouts),
            game.board.cells.copy(),
            Tally.of(game, log_ms),
            None if game.setup.origin == "continued" else game.first_result,
            game.assisted,
            log_ms,
            saved_at,
            in_progress and not game.over,
            game.totals(),
            game.stars,
            game.started_ms,
        )
