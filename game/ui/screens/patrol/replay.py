"""A recorded run as a source of moves, and its panel."""

from pygame import FRect

from game.language import _, pgettext
from game.patrol.run import REFIT_ACTS, Run
from game.play.events import Act, Event
from game.play.timeline import Timeline
from game.ui.commands import Command
from game.ui.screens.patrol.run_view import RunView
from game.ui.screens.patrol.screen import PatrolPanel
from game.ui.screens.play.board_screen import Source
from game.ui.screens.screen import Context
from game.ui.widgets.areas import cut_left, cut_right
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.scrub import Pin, ScrubBar

_SPEEDS = (1, 2, 4, 8)
_IN_HARBOUR = 2.0
"""A run's clock stands still in harbour, so its replay rests there for this many seconds."""


class RunReplay(Source):
    view: RunView

    def __init__(self, ui: Context, timeline: Timeline) -> None:
        super().__init__(ui)
        self.timeline, self.animating, self.speed = timeline, True, 1
        self.ms, self._clock, self._resting = 0.0, ui.display.now, 0.0
        self._run = self._copy()

    def _copy(self) -> Run:
        """The storm moves between the logged acts, so it plays on a copy of the timeline's run."""
        run = self.timeline.game.copy()
        assert isinstance(run, Run)
        return run

    @property
    def game(self) -> Run:
        return self._run

    def time_ms(self, now: float) -> int:
        return int(self.ms)

    def leave(self) -> None:
        self.animating = False

    def animate(self) -> None:
        now, timeline, run = self.ui.display.now, self.timeline, self._run
        seconds, self._clock = min(now - self._clock, 0.25) * self.speed, now
        self._resting -= seconds
        if not self.animating or self._resting > 0:
            return
        self.ms = min(self.ms + 1000 * seconds, timeline.length_ms)
        self.ui.display.damage(self.view.stage.console.dock)
        while timeline.place < timeline.place_at(self.ms):
            event, legs = timeline.acts[timeline.place], run.legs_done
            timeline.seek(timeline.place + 1)
            self.view.act_out(outcome := run.follow(timeline.record, event))
            if run.counted.move:
                self.view.sound(outcome)
            if run.legs_done > legs:
                self.ms, self._resting = event.ms, _IN_HARBOUR
                return
        if run.ms_left(int(self.ms)) <= 0:
            self.view.act_out(run.apply(Event(int(self.ms), Act.TIME_UP, run.pointer)))
        if self.ms >= timeline.length_ms:
            self.toggle()

    def seek(self, share: float) -> None:
        timeline = self.timeline
        self.ms, self._resting = min(max(share, 0), 1) * timeline.length_ms, 0
        timeline.seek(max(1, timeline.place_at(self.ms)))
        self._run = self._copy()
        self.view.cut_to(self._run)

    def skip(self, way: int) -> None:
        self.seek((self.ms + way * 5000) / max(1, self.timeline.length_ms))

    def toggle(self) -> None:
        if not self.animating and self.ms >= self.timeline.length_ms:
            self.seek(0)
        self.animating, self._clock = not self.animating, self.ui.display.now
        self.screen.refresh()

    def next_speed(self) -> None:
        self.speed = _SPEEDS[(_SPEEDS.index(self.speed) + 1) % len(_SPEEDS)]
        self.screen.refresh()


class RunReplayPanel(PatrolPanel):
    def __init__(self, ui: Context, replay: RunReplay) -> None:
        super().__init__(ui)
        self._replay = replay

    @property
    def caption(self) -> str:
        return _("{title}, replay", title=self.view.run.setup.title)

    def enter(self, first: bool) -> None:
        if first:
            self.screen.focus = 0

    def obey(self, command: Command) -> bool:
        if command is Command.PAUSE:
            self._replay.toggle()
        return command is Command.PAUSE

    def build(self, area: FRect) -> list[Widget]:
        replay, ui = self._replay, self.ui
        length = max(1, replay.timeline.length_ms)
        starts = [act.ms / length for act in replay.timeline.acts if act.act in REFIT_ACTS]
        back, speed = cut_right(area, 84), cut_right(area, 50)
        play = _("Pause") if replay.animating else pgettext("run a replay", "Play")
        return [
            Button(cut_left(area, 84), play, replay.toggle, True, ui.prompt(Command.PAUSE)),
            ScrubBar(
                area,
                lambda: replay.ms / length,
                [(share, Pin("accent", 16)) for share in starts],
                replay.seek,
                lambda mark: replay.seek(starts[mark] + 0.5 / length),
                replay.skip,
                replay.toggle,
            ),
            Button(speed, f"x{replay.speed}", replay.next_speed),
            Button(back, _("Back"), ui.go.back, key=ui.prompt(Command.BACK)),
        ]
