"""A recorded game, acted out on a stage. The replay screen and the GIF both use it."""

from game.play.timeline import Timeline
from game.rules.board import Outcome
from game.ui.board.pointer import TRAIL_MS
from game.ui.board.stage import Stage


class Playback:
    def __init__(self, timeline: Timeline) -> None:
        self.timeline, self.ms = timeline, 0.0

    @property
    def at_end(self) -> bool:
        return self.ms >= self.timeline.length_ms

    @property
    def clock_ms(self) -> int:
        return max(0, self.timeline.game.time_ms(int(self.ms)))

    def play_to(self, ms: float, stage: Stage) -> Outcome:
        """Act out everything up to this moment, and give the last move that did something."""
        timeline, last = self.timeline, Outcome()
        self.ms = min(ms, timeline.length_ms)
        for outcome in timeline.play_to(timeline.place_at(self.ms)):
            stage.show(outcome)
            last = outcome or last
        stage.follow_pointer(timeline.trail(self.ms - TRAIL_MS, self.ms))
        return last

    def jump_to(self, place: int, ms: float, stage: Stage) -> None:
        self.timeline.seek(place)
        self.ms = ms
        stage.cut_to(self.timeline.game)
        stage.follow_pointer(self.timeline.trail(ms - TRAIL_MS, ms))
