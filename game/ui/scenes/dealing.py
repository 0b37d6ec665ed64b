"""Waiting for a slow deal, and the choices when it fails."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.deal.no_guess import WORK_LIMIT, NoBoardError
from game.play.record import Setup
from game.rules.grid import Cell
from game.rules.layout import Layout
from game.solver.work import Work
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.page import Page
from game.ui.widgets.areas import cut_top
from game.ui.widgets.base import Action, Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.inputs import draw_bar
from game.ui.widgets.labels import Label

if TYPE_CHECKING:
    from game.ui.app import App


class Dealing(Page):
    title = "Laying the mines"
    size = (500, 190)
    is_interlude = True

    def __init__(
        self, app: "App", setup: Setup, start: Cell, then: Callable[[Layout], None]
    ) -> None:
        """The deal begins at once. The page is for showing only if that takes a while."""
        super().__init__(app)
        self._setup, self._then, self._work = setup, then, Work(WORK_LIMIT)
        self._redraw_at = -math.inf
        self.job = app.jobs.start(partial(self._deal, start), self._dealt)

    def _deal(self, start: Cell) -> Layout | NoBoardError:
        try:
            return self._setup.deal(start, self._work)[0]
        except NoBoardError as error:
            return error

    def _dealt(self, result: Layout | NoBoardError) -> None:
        app = self.app
        if app.scene is self:
            app.back()
        if isinstance(result, Layout):
            self._then(result)
            return
        recipe, again = self._setup.recipe, app.games.new
        answers: dict[str, Action] = {"Try again": partial(again, recipe)}
        if recipe.grade:
            answers["Take any grade"] = partial(again, replace(recipe, grade=None))
        answers["Play it in fair mode"] = partial(again, recipe.in_mode("fair"))
        answers["Play an ordinary board"] = partial(again, recipe.in_mode("classic"))
        text = f"{str(result).capitalize()}. Fewer mines, or a larger board, would help."
        app.show(Dialog(app, "No such board was found", text, answers))

    def leave(self) -> None:
        """Out of sight is cancelled: the click must not land while the player is elsewhere."""
        self._work.cancel()
        self.job.forget()
        super().leave()

    def tick(self, now: float) -> float:
        if not self.job.pending:
            self.app.back()
            return -math.inf
        if now >= self._redraw_at:
            self._redraw_at = now + 0.1
            self.repaint()
        return self._redraw_at

    def body(self, area: FRect) -> list[Widget]:
        words = "Looking for a board that logic alone can clear. The bar shows the work limit."
        label = Label(cut_top(area, 36, 4), words, 13, "quiet_text")
        self._bar = cut_top(area, 26, 12).inflate(-14, 0)
        return [label, Button(area, "Cancel", self.app.back)]

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        draw_bar(surface, self.app.brush, self.app.brush.to_pixels(self._bar), self._work.progress)
