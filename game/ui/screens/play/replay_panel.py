"""The panel under a replay: its timeline, its figures and its review."""

from bisect import bisect_left
from functools import partial

from pygame import FRect

from game.analysis.review import Kind, Mark, explain_mark, review, tally_words
from game.analysis.summary import figures_of
from game.analysis.verdict import Moment, Verdict
from game.language import _
from game.rules.board import Outcome
from game.solver.work import Work
from game.ui.board.outline import Outline
from game.ui.commands import Command
from game.ui.platform.devices import Position
from game.ui.screens.play import panel_parts
from game.ui.screens.play.assists import advice_from
from game.ui.screens.play.parts import Panel
from game.ui.screens.play.replay import Replay
from game.ui.screens.screen import Context
from game.ui.services.games import Games
from game.ui.services.jobs import Action, Job, Jobs
from game.ui.widgets.areas import columns, cut_bottom, cut_left, cut_right, cut_top
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label, figure_row
from game.ui.widgets.scrub import ScrubBar

_COLOURS: dict[Kind, str] = {
    "needless guess": "bad",
    "forced guess": "accent",
    "wrong flag": "fire",
    "wasted click": "quiet_text",
    "hesitation": "confetti",
}


class ReplayPanel(Panel):
    height = 150

    def __init__(self, ui: Context, replay: Replay, games: Games, jobs: Jobs) -> None:
        super().__init__(ui)
        self._replay, self._timeline, self._games, self._jobs = replay, replay.timeline, games, jobs
        self._work, self._own_jobs = Work(len(replay.timeline.record.events)), list[Job]()
        self._figures: dict[str, str] = {}
        self._marks: list[Mark] | None = None
        self._chosen: int | None = None
        self._why, self._pointed = Verdict(""), False

    @property
    def caption(self) -> str:
        game = self._replay.game
        return panel_parts.with_result(_("Replay"), game.result) if game.over else _("Replay")

    def start(self) -> None:
        self.screen.focus, timeline = 0, self._timeline
        self._own_jobs += [
            self._jobs.start(partial(figures_of, timeline.final), self._measured),
            self._jobs.start(partial(review, timeline.record, self._work), self._reviewed),
        ]

    def close(self) -> None:
        self._work.cancel()
        for job in self._own_jobs:
            job.forget()

    def _measured(self, figures: dict[str, str]) -> None:
        self._figures = figures
        self.screen.refresh()

    def _reviewed(self, marks: list[Mark]) -> None:
        self._marks = marks
        self.screen.refresh()

    def outlines(self) -> list[Outline]:
        grid = self._replay.game.board.grid
        return [outline for outline in advice_from(self._why).outlines if outline[0] in grid]

    def after(self, outcome: Outcome) -> None:
        """The replay has moved off the chosen mark."""
        if self._chosen is not None:
            self._chosen, self._why = None, Verdict("")
            self.screen.refresh()

    def _choose_mark(self, index: int) -> None:
        def explained(why: Verdict) -> None:
            if self._chosen == index:
                self._why = why
                self.screen.refresh()

        mark = (self._marks or [])[index]
        self._replay.set_playing(False)
        self._replay.seek(mark.place, mark.ms)
        self._chosen, game = index, self._replay.game
        moment = Moment.of(game, game.patch(mark.cell), mark.cell)
        self._jobs.start(partial(explain_mark, mark, moment), explained)
        self.view.stage.camera.bring_into_view(mark.cell)

    def _next_mark(self, way: int) -> None:
        if marks := self._marks:
            here = bisect_left([mark.place for mark in marks], self._timeline.place) - (way > 0)
            self._choose_mark(((here if self._chosen is None else self._chosen) + way) % len(marks))

    def _words(self) -> str:
        if self._marks and self._chosen is not None:
            return f"{self._marks[self._chosen].words} {self._why.line}"
        words = _("Reviewing the game...") if self._marks is None else _("A flawless game.")
        if self._marks:
            found = tally_words(self._marks)
            words = _("{marks}. Choose a mark to see what could be known.", marks=found)
        final = self._timeline.final
        return f"{panel_parts.with_result(final.setup.title, final.result)}. {words}"

    def _take_over(self) -> None:
        self._games.take_over(self._timeline.continued(), self._timeline.record.layouts[0])

    def obey(self, command: Command) -> bool:
        if self._pointed and command in (Command.LEFT, Command.RIGHT):
            self.screen.move_focus(0)  # They step, whatever button the mouse was left on.
        self._pointed = False
        if command is Command.PAUSE:
            self._replay.toggle()
        return command is Command.PAUSE

    def point(self, position: Position) -> None:
        self._pointed = True
        if self.screen.focus is None:
            self.screen.move_focus(0)

    def build(self, area: FRect) -> list[Widget]:
        replay, length, bar = self._replay, max(1, self._timeline.length_ms), cut_top(area, 30, 3)
        steps: list[Widget] = [
            Button(cut_left(bar, 30, 4), "<", partial(replay.step, -1)),
            Button(cut_right(bar, 30, 4), ">", partial(replay.step, 1)),
        ]
        marks = [
            (m.ms / length, _COLOURS[m.kind], m.kind == "wasted click") for m in self._marks or ()
        ]
        actions = (replay.seek_share, self._choose_mark, replay.step, replay.toggle)
        scrub = ScrubBar(bar, lambda: replay.playback.ms / length, marks, *actions)
        buttons = self._buttons(cut_bottom(area, 30, 2))
        figures = figure_row(cut_top(area, 33, 2), self._figures, 14)
        colour = "quiet_text" if self._chosen is None else "text"
        words = panel_parts.line(self.ui, area, self._words(), colour, "centre")
        return [scrub, *steps, *buttons, *figures, words]

    def _buttons(self, area: FRect) -> list[Widget]:
        replay, go = self._replay, self.ui.go
        actions: list[tuple[str, Action]] = [
            (_("Pause") if replay.animating else _("Play"), replay.toggle),
            (_("Slower"), partial(replay.change_speed, -1)),
            (_("Faster"), partial(replay.change_speed, 1)),
            (_("< Mark"), partial(self._next_mark, -1)),
            (_("Mark >"), partial(self._next_mark, 1)),
            (_("Take over"), self._take_over),
            (_("Share"), partial(go.share, self._timeline.record)),
            (_("Back"), go.back),
        ]
        speed = Label(cut_left(area, 38, 2), f"{replay.speed:g}x", 13, "accent", "centre")
        places = zip(columns(area, len(actions), 4), actions, strict=True)
        return [speed, *(Button(place, text, action, size=12) for place, (text, action) in places)]
