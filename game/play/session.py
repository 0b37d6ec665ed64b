"""A game that is being played now: it stamps input with the time, and can be paused."""

from game.play.events import Act, Event, Spot
from game.play.game import Game
from game.play.mouse import Hold
from game.play.stopwatch import Stopwatch
from game.rules.board import Outcome

TRAIL_INTERVAL_MS = 25
"""Gaming mice report a thousand times a second; a replay looks the same with forty."""


class Session:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.paused = False
        self._watch = Stopwatch()
        self._next_trail_ms = 0

    def time_ms(self, now: float) -> int:
        return self.game.time_ms(self._watch.read(now))

    def send(self, act: Act, spot: Spot, now: float) -> Outcome:
        if self.paused:
            return Outcome()
        self._watch.start(now)
        return self.game.apply(Event(self._watch.read(now), act, spot))

    def point(self, spot: Spot, now: float) -> None:
        ms = self._watch.read(now)
        if self.game.running and ms >= self._next_trail_ms and spot != self.game.pointer:
            self._next_trail_ms = ms + TRAIL_INTERVAL_MS
            self.send(Act.POINT, spot, now)
        self.game.pointer = spot

    def let_go(self, now: float) -> None:
        if self.game.hold is not Hold.IDLE or self.game.middle_held:
            self.send(Act.LET_GO, self.game.pointer, now)

    def pause(self, now: float) -> None:
        self.let_go(now)
        self._watch.stop(now)
        self.paused = self.game.running

    def resume(self, now: float) -> None:
        if self.paused:
            self.paused = False
            self._watch.start(now)

    def use_controls(self, question_marks: bool, left_chords: bool, now: float) -> None:
        """Follow the player's settings, and log each change so that a replay follows it too."""
        game = self.game
        for act, differs in (
            (Act.TOGGLE_QUESTION_MARKS, game.question_marks != question_marks),
            (Act.TOGGLE_LEFT_CHORDS, game.left_chords != left_chords),
        ):
            if differs:
                game.apply(Event(self._watch.read(now), act, game.pointer))
