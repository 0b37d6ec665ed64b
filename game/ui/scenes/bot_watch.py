"""Watching the bot play."""

import math
from functools import partial
from typing import TYPE_CHECKING, Any

from game.play.autoplay import bot_game, bot_moves
from game.play.events import Act, Spot
from game.play.recipe import Recipe
from game.play.record import Setup
from game.play.session import Session
from game.rules.grid import Cell
from game.ui.commands import Command
from game.ui.jobs import Job
from game.ui.scenes import dock
from game.ui.scenes.dock import DockButton
from game.ui.scenes.staged import StagedScene
from game.ui.widgets.base import Widget

if TYPE_CHECKING:
    from game.ui.app import App

_SPEEDS = {"Slow": 0.45, "Steady": 0.1, "Fast": 0.016}
_REST_SECONDS = 2.5


class BotWatch(StagedScene):
    caption = "The bot"

    def __init__(self, app: "App", recipe: Recipe) -> None:
        super().__init__(app, bot_game(Setup.of(recipe)))
        self._speed = "Steady"
        self._played = self._won = 0
        self._job: Job[Any] | None = None
        self._begin()

    def _begin(self) -> None:
        self._moves = bot_moves(self.game, flags=True)
        self._session, self._due = Session(self.game), self.app.now + 0.5

    def time_ms(self, now: float) -> int:
        return self._session.time_ms(now)

    def tick(self, now: float) -> float:
        thinking = self._job is not None and self._job.pending
        if now >= self._due and not thinking:
            if self.game.over:
                self.game = bot_game(Setup.of(self.game.setup.recipe))
                self.stage.cut_to(self.game)
                self._begin()
            else:
                self._job, thinking = self.app.jobs.start(self._moves.__next__, self._play), True
        super().tick(now)
        return math.inf if thinking else self._due

    def _play(self, move: tuple[Act, Cell]) -> None:
        (act, cell), now = move, self.app.now
        self._due = now + _SPEEDS[self._speed]
        outcome = self._session.send(act, Spot.middle_of(cell), now)
        if self.app.scene is self:
            self.act_out(outcome)
        self.stage.outlines = [] if self.game.over else [(cell, "accent")]
        if self.game.over:
            self._played, self._won = self._played + 1, self._won + (self.game.result == "won")
            self._due = now + _REST_SECONDS
            self.refresh()

    def enter(self) -> None:
        self.stage.catch_up()
        super().enter()

    def _set_speed(self, speed: str) -> None:
        self._speed = speed
        self.refresh()

    def build(self) -> list[Widget]:
        area = self.dock_area()
        speeds = [
            DockButton(speed, partial(self._set_speed, speed), lit=speed == self._speed)
            for speed in _SPEEDS
        ]
        back = DockButton("Back", self.app.back, Command.BACK)
        buttons = dock.buttons(self.app, area, [*speeds, back])
        score = f"It has won {self._won} of {self._played}. " if self._played else ""
        heading = f"The bot plays {self.game.setup.recipe.title}"
        return buttons + dock.words(
            self.app, area, heading, f"{score}It sees only what you would see."
        )
