"""Watching a recorded game, with its review."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.analysis.summary import figures_of
from game.play.timeline import Timeline
from game.ui.board.pointer import TRAIL_MS
from game.ui.commands import Command
from game.ui.platform.audio import sound_of
from game.ui.reviewer import COLOURS, Reviewer
from game.ui.scenes import dock
from game.ui.scenes.share import SharePage
from game.ui.scenes.staged import StagedScene
from game.ui.widgets.areas import columns, cut_bottom, cut_left, cut_right, cut_top
from game.ui.widgets.base import Action, Position, Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label, figure_row
from game.ui.widgets.scrub import ScrubBar

if TYPE_CHECKING:
    from game.ui.app import App

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)


class Viewer(StagedScene):
    dock_height = 150

    def __init__(self, app: "App", timeline: Timeline, at_end: bool = False) -> None:
        self.timeline = timeline
        super().__init__(app, timeline.game)
        self.focus = 0
        self.ms = 0.0
        self.playing = not at_end
        self._speed = SPEEDS.index(1)
        self._pointed = False
        self._clock = app.now
        self._figures: dict[str, str] = {}
        self._measuring = app.jobs.start(partial(figures_of, timeline.final), self._measured)
        self._reviewer = Reviewer(timeline.record, app.jobs, self._review_changed)
        if at_end:
            self._seek(len(timeline.acts), timeline.length_ms)

    @property
    def caption(self) -> str:
        return "Replay" + (f", {self.game.result}" if self.game.over else "")

    def close(self) -> None:
        self._measuring.forget()
        self._reviewer.cancel()

    def _measured(self, figures: dict[str, str]) -> None:
        self._figures = figures
        self.refresh()

    def _review_changed(self) -> None:
        self.stage.outlines = self._reviewer.advice.outlines
        self.refresh()

    def time_ms(self, now: float) -> int:
        return max(0, self.game.time_ms(int(self.ms)))

    @property
    def animating(self) -> bool:
        return self.playing or super().animating

    def leave(self) -> None:
        self._set_playing(False)
        super().leave()

    def blend(self, fraction: float) -> None:
        if self.playing:
            self._play_on_by(1000 * min(self.app.now - self._clock, 0.25) * SPEEDS[self._speed])
        self._clock = self.app.now
        super().blend(fraction)

    def _play_on_by(self, ms: float) -> None:
        timeline, sound = self.timeline, None
        self.ms = min(self.ms + ms, timeline.length_ms)
        for outcome in timeline.play_to(timeline.place_at(self.ms)):
            self.stage.show(outcome)
            sound = sound_of(outcome, self.game) or sound
        if sound:
            self.app.audio.play(sound)
        self.stage.follow_pointer(timeline.trail(self.ms - TRAIL_MS, self.ms))
        self.app.damage(self.controls[0].rect)
        if self.ms >= timeline.length_ms:
            self._set_playing(False)

    def _seek(self, place: int, ms: float) -> None:
        self.timeline.seek(place)
        self.game, self.ms = self.timeline.game, ms
        self.stage.cut_to(self.game)
        self.stage.follow_pointer(self.timeline.trail(ms - TRAIL_MS, ms))
        self._reviewer.drop_choice()
        self.repaint()

    def seek_share(self, share: float) -> None:
        ms = share * self.timeline.length_ms
        self._seek(self.timeline.place_at(ms), ms)

    def _set_playing(self, playing: bool) -> None:
        if playing:
            self._reviewer.drop_choice()
            if self.ms >= self.timeline.length_ms:
                self._seek(0, 0)
        self.playing, self._clock = playing, self.app.now
        self.refresh()

    def _toggle(self) -> None:
        self._set_playing(not self.playing)

    def _step(self, way: int) -> None:
        self._set_playing(False)
        stop = self.timeline.step_from_here(way)
        self._seek(stop, self.timeline.time_at(stop))

    def _change_speed(self, way: int) -> None:
        self._speed = min(max(self._speed + way, 0), len(SPEEDS) - 1)
        self.refresh()

    def _choose_mark(self, index: int) -> None:
        mark = self._reviewer.marks[index]
        self._set_playing(False)
        self._seek(mark.place, mark.ms)
        self._reviewer.choose(index, self.game)
        self.stage.camera.bring_into_view(mark.cell)

    def _next_mark(self, way: int) -> None:
        if self._reviewer.marks:
            self._choose_mark(self._reviewer.beside(self.timeline.place, way))

    def _words(self) -> str:
        final, reviewer = self.timeline.final, self._reviewer
        about = f"{final.setup.title}, {final.result}. " if reviewer.chosen is None else ""
        return about + reviewer.words

    def _take_over(self) -> None:
        self.app.games.take_over(self.timeline.continued(), self.timeline.record.layouts[0])

    def obey(self, command: Command) -> None:
        if self._pointed and command in (Command.LEFT, Command.RIGHT):
            self.move_focus(0)  # They step, whatever button the mouse was left on.
        self._pointed = False
        if command is Command.PAUSE:
            self._toggle()
        else:
            super().obey(command)

    def point(self, position: Position) -> None:
        super().point(position)
        self._pointed = True
        if self.focus is None:
            self.move_focus(0)

    def build(self) -> list[Widget]:
        area, length = self.dock_area(), max(1, self.timeline.length_ms)
        bar = cut_top(area, 30, 3)
        steps: list[Widget] = [
            Button(cut_left(bar, 30, 4), "<", partial(self._step, -1)),
            Button(cut_right(bar, 30, 4), ">", partial(self._step, 1)),
        ]
        reviewer = self._reviewer
        marks = [(m.ms / length, COLOURS[m.kind], m.kind == "wasted click") for m in reviewer.marks]
        scrub = ScrubBar(
            bar,
            lambda: self.ms / length,
            marks,
            self.seek_share,
            self._choose_mark,
            self._step,
            self._toggle,
        )
        buttons = self._buttons(cut_bottom(area, 30, 2))
        figures = figure_row(cut_top(area, 33, 2), self._figures, 14)
        colour = "quiet_text" if reviewer.chosen is None else "text"
        words = dock.line(self.app, area, self._words(), colour, "centre")
        return [scrub, *steps, *buttons, *figures, words]

    def _buttons(self, area: FRect) -> list[Widget]:
        app = self.app
        actions: dict[str, Action] = {
            "Pause" if self.playing else "Play": self._toggle,
            "Slower": partial(self._change_speed, -1),
            "Faster": partial(self._change_speed, 1),
            "< Mark": partial(self._next_mark, -1),
            "Mark >": partial(self._next_mark, 1),
            "Take over": self._take_over,
            "Share": lambda: app.show(SharePage(app, self.timeline.record)),
            "Back": app.back,
        }
        speed = Label(cut_left(area, 38, 2), f"{SPEEDS[self._speed]:g}x", 13, "accent", "centre")
        places = zip(columns(area, len(actions), 4), actions.items(), strict=True)
        return [speed, *(Button(place, text, action, size=12) for place, (text, action) in places)]
