"""The panel under a replay: its timeline, its figures and its review."""

from bisect import bisect_left
from functools import partial

from pygame import FRect, Rect, Surface

from game.analysis.review import Kind, Mark, explain_mark, review, tally_words
from game.analysis.verdict import Moment, Verdict
from game.language import _
from game.play.showing import hides_mines
from game.rules.board import Outcome
from game.solver.work import Work
from game.ui.board.console import Room
from game.ui.board.outline import Outline
from game.ui.commands import Command
from game.ui.platform.devices import Position
from game.ui.screens.play import help_cost, panel_widgets
from game.ui.screens.play.board_screen import Panel
from game.ui.screens.play.board_view import PanelShape
from game.ui.screens.play.figure_column import FigureColumn
from game.ui.screens.play.hints import advice_from
from game.ui.screens.play.panel_widgets import PanelButton
from game.ui.screens.play.replay import Replay
from game.ui.services.games import Games
from game.ui.services.jobs import Action
from game.ui.widgets.areas import columns, cut_bottom, cut_left, cut_right, cut_top
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.scrub import Pin, PinKey
from game.wording import sentences

_PINS: dict[Kind, Pin] = {
    "mistake": Pin("bad", 3, turn=0.5),
    "needless guess": Pin("bad", 3),
    "forced guess": Pin("accent", 4),
    "wrong flag": Pin("fire", 4, turn=0.5),
}
_FOOTER, _WING_DOCK = 46, 440


class ReplayPanel(Panel):
    source: Replay
    shape = PanelShape(132, may_have_wings=True)

    def __init__(self, replay: Replay, games: Games, keep: Action | None = None) -> None:
        """Make the panel. With `keep`, it offers to add the replay to the history."""
        super().__init__(replay)
        self._timeline, self._games = replay.timeline, games
        self._work, self._keep = Work(len(replay.timeline.record.events)), keep
        self._was_assisted = replay.timeline.final.assisted
        self._reviewing = self.ui.jobs.group()
        self._marks: list[Mark] | None = None
        self._chosen: int | None = None
        self._why, self._pointed = Verdict(""), False

    @property
    def caption(self) -> str:
        game = self.source.game
        return panel_widgets.with_result(_("Replay"), game.result) if game.over else _("Replay")

    def room(self) -> Room:
        return Room(column=True, footer=_FOOTER)

    @property
    def dock(self) -> Rect:
        console = self.view.stage.console
        return console.foot_of(console.wings[1], _WING_DOCK) if console.wings else console.dock

    def enter(self, first: bool) -> None:
        if not first:
            return
        self.screen.focus, timeline = 0, self._timeline
        self._column = FigureColumn(self.ui, timeline.record, timeline.final.started_ms)
        self._column.reveal(timeline.final)
        self._find_marks()

    def change_language(self) -> None:
        self._marks, self._chosen, self._why = None, None, Verdict("")
        self._find_marks()

    def _find_marks(self) -> None:
        reviewing = partial(review, self._timeline.record, self._work)
        self._reviewing.replace(reviewing, self._reviewed)

    def close(self) -> None:
        self._work.cancel()

    def tick(self, now: float) -> float:
        replay = self.source
        return self._column.follow(replay.game, int(replay.playback.ms), replay.animating)

    def _reviewed(self, marks: list[Mark]) -> None:
        is_secret = hides_mines(self._timeline.final)
        self._marks = [mark for mark in marks if not (is_secret and mark.kind == "wrong flag")]
        self.screen.refresh()
        self.ui.display.damage(self.view.stage.console.footer)

    def outlines(self) -> list[Outline]:
        grid = self.source.game.board.grid
        return [outline for outline in advice_from(self._why).outlines if outline[0] in grid]

    def after(self, outcome: Outcome) -> None:
        """Drop the chosen mark, as the replay has moved off it."""
        if self._chosen is not None:
            self._chosen, self._why = None, Verdict("")
            self.screen.refresh()

    def _choose_mark(self, index: int) -> None:
        def explained(why: Verdict) -> None:
            if self._chosen == index:
                self._why = why
                self.screen.refresh()

        mark = (self._marks or [])[index]
        self.source.set_playing(False)
        self.source.seek(mark.place, mark.ms)
        self._chosen, game = index, self.source.game
        moment = Moment.of(game, game.patch(mark.cell), mark.cell)
        self.ui.jobs.start(partial(explain_mark, mark, moment), explained)
        self.view.stage.camera.bring_into_view(mark.cell)

    def _next_mark(self, way: int) -> None:
        if marks := self._marks:
            here = bisect_left([mark.place for mark in marks], self._timeline.place) - (way > 0)
            self._choose_mark(((here if self._chosen is None else self._chosen) + way) % len(marks))

    def _words(self) -> str:
        if self._marks and self._chosen is not None:
            return sentences(self._marks[self._chosen].words, self._why.line)
        words = _("Reviewing the game...") if self._marks is None else _("A flawless game.")
        if self._marks:
            words = _("Choose a mark to see what could be known.")
        final = self._timeline.final
        return f"{panel_widgets.with_result(final.setup.title, final.result)}. {words}"

    def _take_over(self) -> None:
        self._games.take_over(self._timeline.continued(), self._timeline.record.layouts[0])

    def obey(self, command: Command) -> bool:
        if self._pointed and command in (Command.LEFT, Command.RIGHT):
            self.screen.move_focus(0)  # They step, whatever button the mouse was left on.
        self._pointed = False
        if command is Command.PAUSE:
            self.source.toggle()
        elif command in (Command.LEFT_EDGE, Command.RIGHT_EDGE):
            self.source.set_playing(False)
            self.source.seek_share(command is Command.RIGHT_EDGE)
        else:
            return False
        return True

    def point(self, position: Position) -> None:
        self._pointed = True
        if self.screen.focus is None:
            self.screen.move_focus(0)

    def _keep_once(self) -> None:
        keep, self._keep = self._keep, None
        self.screen.focus = 0
        self.screen.refresh()
        if keep:
            keep()

    def build(self, area: FRect) -> list[Widget]:
        console, painter = self.view.stage.console, self.ui.painter
        assert console.column
        bar = painter.to_units(console.footer).inflate(-24, -16)
        widgets = self._scrubber(bar if console.wings else cut_top(area, 30, 3))
        widgets += self._in_wing(area) if console.wings else self._in_strip(area)
        colour = "quiet_text" if self._chosen is None else "text"
        line = panel_widgets.PanelLine(area, self.screen, self._words(), colour, "centre")
        height = min(console.column.height, painter.px(_WING_DOCK))
        column = console.column.move_to(height=height).move_to(bottom=console.column.bottom)
        return [*widgets, line, self._column.place(column)]

    def _scrubber(self, area: FRect) -> list[Widget]:
        speed = _("{times:g}x", times=self.source.speed)
        label = Label(cut_right(area, 36, 0), speed, 13, "accent", "centre")
        pins = [(mark.ms, _PINS[mark.kind]) for mark in self._marks or ()]
        return [self.source.scrub_bar(area, pins, self._choose_mark), label]

    def _steps(self, area: FRect) -> list[Widget]:
        places = zip(columns(area, 2, 4), "<>", (-1, 1), strict=True)
        return [Button(place, sign, partial(self.source.step, way)) for place, sign, way in places]

    def _buttons(self) -> list[PanelButton]:
        replay, go = self.source, self.ui.go
        return [
            PanelButton(replay.toggle_text, replay.toggle),
            PanelButton(_("Take over"), self._take_over),
            PanelButton(_("Slower"), partial(replay.change_speed, -1)),
            PanelButton(_("Faster"), partial(replay.change_speed, 1)),
            PanelButton(_("< Mark"), partial(self._next_mark, -1)),
            PanelButton(_("Mark >"), partial(self._next_mark, 1)),
            PanelButton(_("Share"), partial(go.share, self._timeline.record)),
            PanelButton(_("Back"), go.back),
        ]

    def _offer(self, area: FRect) -> Widget:
        meaning = _("If you played this game, keep it: it joins your history and your records.")
        offer = PanelButton(_("Keep it"), self._keep_once, lit=True, meaning=meaning)
        return panel_widgets.button(self.ui, area, offer)

    def _legend(self) -> list[tuple[Pin, str]]:
        """Give the pin of each kind of mark that this game has, and how many there are."""
        kinds = ([mark for mark in self._marks or () if mark.kind == kind] for kind in _PINS)
        return [(_PINS[marks[0].kind], tally_words(marks)) for marks in kinds if marks]

    def _in_wing(self, area: FRect) -> list[Widget]:
        widgets = panel_widgets.buttons(self.ui, area, self._buttons())
        area.height += 3
        widgets += self._steps(cut_bottom(area, 32))
        if self._keep:
            widgets.append(self._offer(cut_bottom(area, 32, 4)))
        widgets.append(Label(cut_top(area, 22, 4), _("Replay"), 16, "accent", display=True))
        return widgets + [PinKey(cut_top(area, 18, 0), *key, 13) for key in self._legend()]

    def _in_strip(self, area: FRect) -> list[Widget]:
        buttons, legend, painter = self._buttons(), self._legend(), self.ui.painter
        foot = cut_bottom(area, 30, 2)
        widgets = self._steps(cut_left(foot, 60, 4))
        places = zip(columns(foot, len(buttons), 4), buttons, strict=True)
        widgets += [panel_widgets.button(self.ui, *placed) for placed in places]
        row = cut_top(area, 17, 2) if legend else area
        widths = [painter.width_of(words, 12) + 26 for _pin, words in legend]
        squeeze = min(1, row.width / max(1, sum(widths)))
        row = row.inflate(squeeze * sum(widths) - row.width, 0)
        for width, key in zip(widths, legend, strict=True):
            widgets.append(PinKey(cut_left(row, squeeze * width - 4, 4), *key, 12))
        if self._keep:
            widgets.append(self._offer(cut_right(area, 110).inflate(0, min(0, 30 - area.height))))
        return widgets

    def draw_over_board(self, surface: Surface) -> None:
        painter, console = self.ui.painter, self.view.stage.console
        self._column.draw(surface)
        if console.wings:
            painter.panel(surface, console.footer)
        if self._was_assisted:
            help_cost.draw_tag(surface, painter, help_cost.tag_rect(painter, console, self.dock))
