"""A recorded game as a source of moves."""

from game.play.game import Game
from game.play.timeline import Timeline
from game.rules.board import Outcome
from game.ui.board.playback import Playback
from game.ui.screens.play.board_screen import Source
from game.ui.screens.screen import Context

SPEEDS: tuple[float, ...] = (0.25, 0.5, 1, 2, 4, 8)


class Replay(Source):
    """It is animating while it plays."""

    def __init__(self, ui: Context, timeline: Timeline, at_end: bool) -> None:
        super().__init__(ui)
        self.timeline, self.playback = timeline, Playback(timeline)
        self.animating, self.speed, self._clock = not at_end, SPEEDS[2], ui.display.now

    @property
    def game(self) -> Game:
        return self.timeline.game

    def time_ms(self, now: float) -> int:
        return self.playback.clock_ms

    def enter(self, first: bool) -> None:
        if first and not self.animating:
            self.seek(len(self.timeline.acts), self.timeline.length_ms)

    def leave(self) -> None:
        self.set_playing(False)

    def animate(self) -> None:
        now = self.ui.display.now
        if self.animating:
            ms = self.playback.ms + 1000 * min(now - self._clock, 0.25) * self.speed
            self.view.sound(self.playback.play_to(ms, self.view.stage))
            self.ui.display.damage(self.screen.controls[0].rect)
            if self.playback.at_end:
                self.set_playing(False)
        self._clock = now

    def seek(self, place: int, ms: float) -> None:
        self.playback.jump_to(place, ms, self.view.stage)
        self.panel.after(Outcome())
        self.screen.repaint()
        self.ui.display.damage(self.view.stage.console.footer)

    def seek_share(self, share: float) -> None:
        ms = share * self.timeline.length_ms
        self.seek(self.timeline.place_at(ms), ms)

    def set_playing(self, playing: bool) -> None:
        if playing:
            self.seek(0, 0) if self.playback.at_end else self.panel.after(Outcome())
        self.animating, self._clock = playing, self.ui.display.now
        self.screen.refresh()

    def toggle(self) -> None:
        self.set_playing(not self.animating)

    def step(self, way: int) -> None:
        self.set_playing(False)
        stop = self.timeline.step_from_here(way)
        self.seek(stop, self.timeline.time_at(stop))

    def change_speed(self, way: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + way, 0), len(SPEEDS) - 1)]
        self.screen.refresh()
        self.ui.display.damage(self.view.stage.console.footer)
