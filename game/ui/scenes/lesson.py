"""Playing the first lesson, with the hint's own words as the teacher."""

from typing import TYPE_CHECKING

from game.play.events import Act, Spot
from game.play.lessons import LESSONS
from game.play.recipe import PRESETS
from game.play.session import Session
from game.solver.hint import hint_for
from game.solver.odds import odds_of
from game.ui.advisor import Advice, explain
from game.ui.board.outline import Outline
from game.ui.commands import Command
from game.ui.scenes import dock
from game.ui.scenes.dock import DockButton
from game.ui.scenes.hands_on import HandsOn
from game.ui.widgets.areas import cut_top
from game.ui.widgets.base import Widget
from game.ui.widgets.labels import Label

if TYPE_CHECKING:
    from game.ui.app import App


class LessonScene(HandsOn):
    dock_height = 128

    def __init__(self, app: "App", number: int = 0) -> None:
        super().__init__(app, Session(LESSONS[number].game()))
        self._number = number
        self._advice = self._think()

    @property
    def caption(self) -> str:
        return f"Lesson {self._number + 1}"

    def _think(self) -> Advice:
        if self.game.over:
            won = self.game.result == "won"
            return Advice("Well done!" if won else "That was a mine. No harm done: try again.", [])
        view = self.game.board.view()
        hint = hint_for(view, odds_of(view))
        assert hint is not None
        words, outlines = explain(hint, view.grid.cell)
        them = "it" if len(hint.sites) == 1 else "them"
        move = LESSONS[self._number].safe_move if hint.kind == "safe" else "Flag {them}."
        return Advice(f"{words} {'' if hint.wrong_flag else move.format(them=them)}", outlines)

    def outlines(self) -> list[Outline]:
        return self._advice.outlines

    def send(self, act: Act, spot: Spot) -> None:
        outcome = self.session.send(act, spot, self.app.now)
        self.act_out(outcome)
        if outcome:
            self._advice = self._think()
            self.focus = 0 if self.game.over else None
            self.refresh()

    def _go_to(self, number: int) -> None:
        if number == len(LESSONS):
            self.app.games.new(PRESETS["beginner"].in_mode("no-guess"))
            return
        self.app.show_instead(LessonScene(self.app, number))

    def on_face(self) -> None:
        self._go_to(self._number)

    def widest_cell(self) -> int:
        return self.app.painter.px(76)

    def _gestures(self) -> dict[str, str]:
        app = self.app
        if app.devices.in_use in ("keyboard", "gamepad"):
            opens, flags = (
                f"press {app.prompt(key)} on it" for key in (Command.OPEN, Command.FLAG)
            )
            return {"open": opens, "flag": flags, "chord": opens}
        if app.devices.in_use == "touch":
            return {"open": "tap it", "flag": "press and hold it", "chord": "tap it"}
        opens, flags = map(str.lower, app.buttons)
        both = "press both buttons on it"
        return {"open": f"{opens}-click it", "flag": f"{flags}-click it", "chord": both}

    def build(self) -> list[Widget]:
        area, result, following = self.dock_area(), self.game.result, self._number + 1
        onward = (
            "Skip" if result != "won" else "Next" if following < len(LESSONS) else "Play a game"
        )
        first = DockButton(onward, lambda: self._go_to(following), lit=result == "won")
        if result == "lost":
            first = DockButton("Try again", self.on_face, lit=True)
        heading = f"{following} of {len(LESSONS)}: {LESSONS[self._number].title}"
        words: list[Widget] = [
            Label(cut_top(area, 22, 0), heading, 16, "accent"),
            Label(cut_top(area, 22, 6), LESSONS[self._number].idea.format(**self._gestures()), 14),
        ]
        leave = DockButton("Leave", self.app.back, Command.BACK)
        buttons = dock.buttons(self.app, area, [first, leave])
        return [
            *buttons,
            *words,
            Label(area, self._advice.words, 14, "good" if result == "won" else "text"),
        ]
