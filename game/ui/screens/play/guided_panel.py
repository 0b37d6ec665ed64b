"""The panel of a guided activity, such as the lesson, with the hint's own words as the teacher."""

from pygame import FRect

from game.activities.catalogue import activity_of
from game.activities.guided import Guided
from game.language import N_, _
from game.play.game import Game
from game.rules.board import Outcome
from game.ui.board.outline import Outline
from game.ui.commands import Command
from game.ui.screens.play import panel_parts
from game.ui.screens.play.assists import explain
from game.ui.screens.play.hands import Hands
from game.ui.screens.play.occasion import WIN
from game.ui.screens.play.panel_parts import PanelButton
from game.ui.screens.play.parts import Panel
from game.ui.screens.screen import Context
from game.ui.services.games import Games
from game.ui.widgets.areas import cut_top
from game.ui.widgets.base import Widget
from game.ui.widgets.labels import Label

_BOTH_BUTTONS = N_(
    "When a number has all its flags, press both buttons on it to open the rest around it."
)
_GESTURES = {
    # Each is said for a key, a touch screen, a mouse, and a mouse with its buttons swapped.
    "open": (
        N_("To open a cell, press {key} on it."),
        N_("To open a cell, tap it."),
        N_("To open a cell, left-click it."),
        N_("To open a cell, right-click it."),
    ),
    "flag": (
        N_("To flag a mine, press {key} on it."),
        N_("To flag a mine, press and hold it."),
        N_("To flag a mine, right-click it."),
        N_("To flag a mine, left-click it."),
    ),
    "chord": (
        N_("When a number has all its flags, press {key} on it to open the rest around it."),
        N_("When a number has all its flags, tap it to open the rest around it."),
        _BOTH_BUTTONS,
        _BOTH_BUTTONS,
    ),
}


class GuidedPanel(Panel):
    height, cell_width = 128, 76

    def __init__(self, ui: Context, hands: Hands, games: Games) -> None:
        super().__init__(ui)
        activity = activity_of(hands.game)
        assert isinstance(activity, Guided)
        self._hands, self._game, self._games, self._activity = hands, hands.game, games, activity
        self._guidance = activity.guidance(hands.game)

    @property
    def caption(self) -> str:
        return self._guidance.caption

    def outlines(self) -> list[Outline]:
        hint = self._guidance.hint
        return explain(hint, self._game.board.grid.cell).outlines if hint else []

    def after(self, outcome: Outcome) -> None:
        if outcome:
            self._guidance = self._activity.guidance(self._game)
            self.screen.focus = 0 if self._game.over else None
            self.screen.refresh()
            if self._game.result == "won":
                self.view.fire_flares(WIN.volleys)

    def on_face(self) -> None:
        setup = self._game.setup
        self.ui.go.guided(self._activity.new_game(setup.recipe, setup.seed), instead=True)

    def _how_to(self, gesture: str) -> str:
        mouse = 2 + self._hands.preferences.now.swap_buttons
        way = {"touch": 1, "mouse": mouse}.get(self.ui.devices.in_use, 0)
        key = self.ui.prompt(Command.FLAG if gesture == "flag" else Command.OPEN)
        return _(_GESTURES[gesture][way], key=key) if gesture else ""

    def _first_button(self) -> PanelButton:
        following, won = self._activity.after(self._game), self._game.result == "won"
        if self._game.result == "lost":
            return PanelButton(_("Try again"), self.on_face, lit=True)
        if isinstance(following, Game):
            text = _("Next") if won else _("Skip")
            return PanelButton(text, lambda: self.ui.go.guided(following, instead=True), lit=won)
        text = _("Play a game") if won else _("Skip")
        return PanelButton(text, lambda: self._games.new(following), lit=won)

    def build(self, area: FRect) -> list[Widget]:
        said = self._guidance
        words: list[Widget] = [
            Label(cut_top(area, 22, 0), said.heading, 16, "accent", display=True),
            Label(cut_top(area, 22, 6), f"{said.idea} {self._how_to(said.gesture)}".strip(), 14),
        ]
        leave = PanelButton(_("Leave"), self.ui.go.back, Command.BACK)
        buttons = panel_parts.buttons(self.ui, area, [self._first_button(), leave])
        colour = "good" if self._game.result == "won" else "text"
        return [*buttons, *words, Label(area, said.advice, 14, colour)]
