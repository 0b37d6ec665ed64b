"""Watching a recorded game, with its review."""

from bisect import bisect_left, bisect_right
from collections import Counter
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from pygame import FRect

from game import wording
from game.play.game import Game
from game.play.record import Record
from game.play.review import Kind, Mark, review
from game.play.summary import figures_of
from game.play.timeline import Timeline
from game.rules.view import FLAG
from game.solver.hint import hint_for
from game.solver.patch import Patch
from game.solver.work import Work
from game.ui.advisor import Advice, explain
from game.ui.board.pointer import TRAIL_MS
from game.ui.board.stage import sound_of
from game.ui.commands import Command
from game.ui.jobs import Job
from game.ui.scenes.share import SharePage
from game.ui.scenes.staged import StagedScene
from game.ui.widgets.base import (
    Action,
    Figure,
    Label,
    Position,
    Widget,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
)
from game.ui.widgets.buttons import Button
from game.ui.widgets.scrub import ScrubBar

if TYPE_CHECKING:
    from game.ui.app import App

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
_COLOURS: dict[Kind, str] = {
    "needless guess": "bad",
    "forced guess": "accent",
    "wrong flag": "fire",
    "wasted click": "quiet_text",
    "hesitation": "confetti",
}


class Viewer(StagedScene):
    dock_height = 150

    def __init__(self, app: "App", timeline: Timeline, at_end: bool = False) -> None:
        self.timeline, record = timeline, timeline.record
        super().__init__(app, timeline.game)
        self.focus = 0
        self.ms = 0.0
        self.playing = not at_end
        self.marks: list[Mark] | None = None
        self._speed = SPEEDS.index(1)
        self._clock = app.now
        self._chosen: int | None = None
        self._advice: Advice | None = None
        self._figures: dict[str, str] = {}
        self._work = Work(len(record.events))
        self._jobs: list[Job[Any]] = [
            app.jobs.start(partial(figures_of, timeline.final), self._measured),
            app.jobs.start(partial(review, record, self._work), self._reviewed),
        ]
        if at_end:
            self._seek(len(timeline.acts), timeline.length_ms)

    @property
    def caption(self) -> str:
        return "Replay" + (f", {self.game.result}" if self.game.over else "")

    def close(self) -> None:
        self._work.cancel()
        for job in self._jobs:
            job.forget()

    def _measured(self, figures: dict[str, str]) -> None:
        self._figures = figures
        self.refresh()

    def _reviewed(self, marks: list[Mark]) -> None:
        self.marks = marks
        self.refresh()

    # Time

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
        self._drop_mark()
        self.repaint()

    def _drop_mark(self) -> None:
        if self._chosen is not None:
            self._chosen, self._advice, self.stage.outlines = None, None, []
            self.refresh()

    def seek_share(self, share: float) -> None:
        ms = share * self.timeline.length_ms
        self._seek(self.timeline.place_at(ms), ms)

    def _set_playing(self, playing: bool) -> None:
        if playing:
            self._drop_mark()
            if self.ms >= self.timeline.length_ms:
                self._seek(0, 0)
        self.playing, self._clock = playing, self.app.now
        self.refresh()

    def _toggle(self) -> None:
        self._set_playing(not self.playing)

    def _step(self, way: int) -> None:
        self._set_playing(False)
        stops, place = [0, *self.timeline.moves], self.timeline.place
        last_made = bisect_right(stops, place) - 1
        stop = stops[min(max(last_made + way, 0), len(stops) - 1)]
        self._seek(stop, self.timeline.time_at(stop))

    def _change_speed(self, way: int) -> None:
        self._speed = min(max(self._speed + way, 0), len(SPEEDS) - 1)
        self.refresh()

    # The review

    def choose_mark(self, index: int) -> None:
        assert self.marks
        mark = self.marks[index]
        self._set_playing(False)
        self._seek(mark.place, mark.ms)
        self._chosen, self._advice = index, Advice("", [])
        board = self.game.board
        patch = Patch(board.grid, board.cells, board.mines, mark.cell)
        near = patch.site(mark.cell)

        def think() -> Advice:
            hint = hint_for(patch.view, odds := patch.odds(), near, safe_only=True)
            if hint is None:
                return Advice("", [])
            words, outlines = explain(hint, patch.cell)
            # The reason may lean on mines that the player had not flagged.
            beside = {site for clue in hint.clues for site in patch.view.grid.neighbours(clue)}
            known = (
                s for s in sorted(beside) if odds.table[s] == 1 and patch.view.cells[s] != FLAG
            )
            return Advice(words, [*((patch.cell(site), "bad") for site in known), *outlines])

        def found(advice: Advice) -> None:
            if self._chosen == index:
                self._advice = advice
                clicked = [(mark.cell, "fire")] * (mark.cell in board.grid)
                self.stage.outlines = [*clicked, *advice.outlines]
                self.stage.camera.bring_into_view(mark.cell)
                self.refresh()

        self.app.jobs.start(think, found)

    def _next_mark(self, way: int) -> None:
        if self.marks:
            here = self._chosen
            if here is None:
                here = bisect_left([mark.place for mark in self.marks], self.timeline.place) - (
                    way > 0
                )
            self.choose_mark((here + way) % len(self.marks))

    def _words(self) -> str:
        if self.marks is None:
            return "Reviewing the game..."
        if self._chosen is not None and self._advice:
            return f"{self.marks[self._chosen].words} {self._advice.words}"
        counts = Counter(mark.kind for mark in self.marks)
        found = ", ".join(wording.counted(counts[kind], kind) for kind in _COLOURS if counts[kind])
        return (
            f"{found}. Choose a mark to see what could be known." if found else "A flawless game."
        )

    def _play_on(self) -> None:
        timeline = self.timeline
        place = (
            timeline.moves[bisect_right(timeline.moves, timeline.place) - 1] - 1
            if self.game.over
            else timeline.place
        )
        setup = replace(timeline.record.setup, origin="continued")
        so_far = Record(setup, timeline.record.layouts, timeline.acts[:place])
        self.app.games.take_over(Game.replayed(so_far), timeline.record.layouts[0])

    def obey(self, command: Command) -> None:
        if command is Command.PAUSE:
            self._toggle()
        else:
            super().obey(command)

    def point(self, position: Position) -> None:
        super().point(position)
        if self.focus is None:
            self.move_focus(0)

    def build(self) -> list[Widget]:
        area, length = self.dock_area(), max(1, self.timeline.length_ms)
        bar = cut_top(area, 30, 3)
        steps: list[Widget] = [
            Button(cut_left(bar, 30, 4), "<", partial(self._step, -1)),
            Button(cut_right(bar, 30, 4), ">", partial(self._step, 1)),
        ]
        marks = [
            (m.ms / length, _COLOURS[m.kind], m.kind == "wasted click") for m in self.marks or ()
        ]
        scrub = ScrubBar(
            bar,
            lambda: self.ms / length,
            marks,
            self.seek_share,
            self.choose_mark,
            self._step,
            self._toggle,
        )
        buttons = self._buttons(cut_bottom(area, 30, 2))
        places = columns(cut_top(area, 33, 2), len(self._figures) or 1, 2)
        figures = [
            Figure(place, *figure, 14)
            for place, figure in zip(places, self._figures.items(), strict=False)
        ]
        colour = "accent" if self.app.notice else "quiet_text" if self._chosen is None else "text"
        words = Label(area, self.app.notice or self._words(), 12.5, colour, "centre")
        return [scrub, *steps, *buttons, *figures, words]

    def _buttons(self, area: FRect) -> list[Widget]:
        app = self.app
        actions: dict[str, Action] = {
            "Pause" if self.playing else "Play": self._toggle,
            "Slower": partial(self._change_speed, -1),
            "Faster": partial(self._change_speed, 1),
            "Last mark": partial(self._next_mark, -1),
            "Next mark": partial(self._next_mark, 1),
            "Play on": self._play_on,
            "Share": lambda: app.show(SharePage(app, self.timeline.record)),
            "Back": app.back,
        }
        speed = Label(cut_left(area, 38, 2), f"{SPEEDS[self._speed]:g}x", 13, "accent", "centre")
        places = zip(columns(area, len(actions), 4), actions.items(), strict=True)
        return [speed, *(Button(place, text, action, size=12) for place, (text, action) in places)]
