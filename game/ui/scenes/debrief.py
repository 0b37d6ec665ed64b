"""The result panel: a finished game's figures, and a line about it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game import wording
from game.analysis.summary import Summary, Tally
from game.analysis.verdict import Moment, Verdict, judge_loss
from game.errors import UserError
from game.play.game import Game
from game.rules.measures import measures_of
from game.storage import statistics
from game.ui.advisor import advice_from
from game.ui.board.outline import Outline
from game.ui.scenes import dock
from game.ui.widgets.areas import cut_left, cut_top
from game.ui.widgets.base import Widget
from game.ui.widgets.labels import Label, figure_row

if TYPE_CHECKING:
    from game.ui.app import App


class Debrief:
    """The time shows at once; what takes a pass over the board or the history follows."""

    def __init__(self, app: "App", game: Game, on_change: Callable[[], None]) -> None:
        self._app, self._game, self._on_change = app, game, on_change
        tally = Tally.of(game, game.ended_ms)
        self._figures = tally.figures()
        self._line = ""
        self._is_record = False
        app.games.save()
        if own_figures := game.setup.recipe.rules.figures:
            self._figures = {"Time": self._figures["Time"], **own_figures(game.board)}
        else:
            layout, cells = game.board.layout, game.board.cells.copy()
            assert layout is not None
            app.jobs.start(
                lambda: Summary.from_tally(tally, measures_of(layout), cells), self._summarised
            )
        self.outlines: list[Outline] = []
        if game.board.exploded:
            app.jobs.start(partial(judge_loss, Moment.of_loss(game)), self._explained)
        else:
            app.jobs.start(self._standing, self._judged)

    def _summarised(self, summary: Summary) -> None:
        self._figures = summary.figures()
        self._on_change()

    def _judged(self, judgement: tuple[str, bool]) -> None:
        self._line, self._is_record = judgement
        self._on_change()

    def _explained(self, verdict: Verdict) -> None:
        self._line, self.outlines = advice_from(verdict)
        self._on_change()

    def _standing(self) -> tuple[str, bool]:
        game, title = self._game, self._game.setup.title
        best, assisted, time_ms = None, game.assisted, game.time_ms(0)
        try:
            ask, recipe = self._app.games.history.ask, game.setup.recipe
            if not assisted:
                best, assisted = ask(statistics.time_to_beat, recipe, game.record.id).result()
        except UserError:
            return f"{title}.", False
        if assisted:
            return f"{title}. An assisted game is kept, but sets no record.", False
        if not time_ms:
            return f"{title}. Won by its first click, so it sets no record.", False
        if best is None:
            return f"{title}: your first record, and a time to beat.", True
        if best <= time_ms:
            return f"{title}. Your best is {wording.duration(best)}.", False
        return f"{title}: your best was {wording.duration(best)}.", True

    def widgets(self, area: FRect) -> list[Widget]:
        top = cut_top(area, 36, 4)
        victory = self._game.setup.recipe.rules.victory
        words, colour = (victory, "good") if self._game.result == "won" else ("Sunk!", "bad")
        if self._is_record:
            words, colour = "New record!", "accent"
        headline = Label(cut_left(top, min(128, top.width * 0.27), 6), words, 21, colour)
        line = dock.line(self._app, area, self._line, "accent" if self._is_record else "text")
        return [headline, *figure_row(top, self._figures), line]
