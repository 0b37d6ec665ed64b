"""A screen that shows a game on the console, with a dock of words and buttons under it."""

import math
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.play.game import Game
from game.rules.board import Outcome
from game.ui.board.console import DOCK_HEIGHT
from game.ui.board.stage import Stage, sound_of
from game.ui.commands import Command
from game.ui.scenes.scene import Scene
from game.ui.widgets.base import Action, Label, Position, Widget, cut_right, cut_top, grid_of
from game.ui.widgets.buttons import Button

if TYPE_CHECKING:
    from game.ui.app import App

DockButton = tuple[str, Action, Command | None, bool]
"""Its text, what it does, the command whose key it shows, and whether it is lit."""


class StagedScene(Scene):
    dock_height = DOCK_HEIGHT

    def __init__(self, app: "App", game: Game) -> None:
        super().__init__(app)
        self.focus = None
        self.game = game
        self._stage: Stage | None = None

    def time_ms(self, now: float) -> int:
        raise NotImplementedError

    @property
    def stage(self) -> Stage:
        stage = self._stage
        if stage is None or stage.brush is not self.app.brush:
            before = stage
            stage = self._stage = Stage(
                self.game, self.app.brush, self.app.settings.motion, self.dock_height
            )
            if before:
                stage.take_over_from(before)
        return stage

    def act_out(self, outcome: Outcome) -> None:
        self.stage.show(outcome)
        if sound := sound_of(outcome, self.game):
            self.app.audio.play(sound)

    @property
    def animating(self) -> bool:
        return self.stage.moving

    def step(self) -> None:
        self.stage.effects.step()

    def blend(self, fraction: float) -> None:
        self.stage.blend(fraction)

    def tick(self, now: float) -> float:
        for rect in self.stage.prepare(self.time_ms(now)):
            self.app.damage(rect)
        return math.inf

    def repaint(self) -> None:
        self.app.damage(self.stage.console.dock)

    def point(self, position: Position) -> None:
        if self.control_at(position) is None and not (self.focused and self.focused.held):
            self.move_focus(None)
        super().point(position)

    def dock_area(self) -> FRect:
        return self.app.brush.to_units(self.stage.console.dock).inflate(-24, -16)

    def dock_buttons(self, area: FRect, buttons: list[DockButton]) -> list[Widget]:
        """Two rows of buttons, taken off the right of the area."""
        across = (len(buttons) + 1) // 2
        width = 96 if area.width > 720 or across < 3 else 84
        places = grid_of(cut_right(area, across * width, 10), across, 2, 5)
        return [
            Button(
                place,
                text,
                action,
                lit,
                self.app.prompt(key) if key and len(text) + len(self.app.prompt(key)) < 11 else "",
                12.5,
            )
            for place, (text, action, key, lit) in zip(places, buttons, strict=False)
        ]

    def dock_words(
        self, area: FRect, heading: str, words: str, colour: str = "quiet_text"
    ) -> list[Widget]:
        if self.app.notice:
            words, colour = self.app.notice, "accent"
        return [Label(cut_top(area, 21, 0), heading, 15), Label(area, words, 12.5, colour)]

    def draw_behind(self, surface: pygame.Surface) -> None:
        self.stage.draw(surface)
        self.app.brush.panel(surface, self.stage.console.dock)

    def draw_notice(self, surface: pygame.Surface) -> None:
        """Notices go in the dock, where they cover nothing."""
