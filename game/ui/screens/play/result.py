"""A finished game's figures, and a line about it."""

from functools import partial

from pygame import FRect

from game import wording
from game.activities.catalogue import activity_of
from game.analysis.summary import Summary, Tally
from game.errors import UserError
from game.language import N_, _
from game.play.game import Game
from game.rules.measures import measures_of
from game.storage.history import History
from game.ui.board.outline import Outline
from game.ui.screens.play import panel_parts
from game.ui.screens.play.assists import Advice, advice_from
from game.ui.screens.screen import Context
from game.ui.services.games import Games
from game.ui.services.jobs import Action, Jobs
from game.ui.widgets.areas import cut_left, cut_top
from game.ui.widgets.base import Widget
from game.ui.widgets.labels import Label, figure_row


def _standing(game: Game, history: History) -> tuple[str, bool]:
    """Give the line about a win, and whether it is a record."""
    from game.storage.statistics import time_to_beat

    best, assisted, time_ms = None, game.assisted, game.time_ms(0)
    try:
        if not assisted:
            best, assisted = history.ask(time_to_beat, game.setup.recipe, game.record.id).result()
    except UserError:
        return f"{game.setup.title}.", False
    if assisted:
        line, is_record = N_("{title}. An assisted game is kept, but sets no record."), False
    elif not time_ms:
        line, is_record = N_("{title}. Won by its first click, so it sets no record."), False
    elif best is None:
        line, is_record = N_("{title}: your first record, and a time to beat."), True
    elif is_record := time_ms < best:
        line = N_("{title}: your best was {time}.")
    else:
        line = N_("{title}. Your best is {time}.")
    return _(line, title=game.setup.title, time=wording.duration(best or 0)), is_record


class Result:
    """The time shows at once; what takes a pass over the board or the history follows."""

    def __init__(self, ui: Context, game: Game, on_change: Action) -> None:
        self._ui, self._game, self._on_change = ui, game, on_change
        self._tally = Tally.of(game, game.ended_ms)
        self._figures = self._tally.figures()
        self._line, self._is_record = "", False
        self.outlines: list[Outline] = []

    def work_out(self, games: Games, jobs: Jobs) -> None:
        game, layout, cells = self._game, self._game.board.layout, self._game.board.cells.copy()
        assert layout is not None

        def measure() -> dict[str, str]:
            return Summary.from_tally(self._tally, measures_of(layout), cells).figures()

        games.save()
        if own := activity_of(game).figures(game):
            self._figures = {_("Time"): wording.duration(self._tally.time_ms), **own}
        else:
            jobs.start(measure, self._measured)
        if game.result == "won":
            jobs.start(partial(_standing, game, games.history), self._judged)
        elif game.board.exploded:
            from game.analysis.verdict import Moment, judge_loss

            moment, spares = Moment.of_loss(game), bool(game.setup.recipe.mode.spare)
            jobs.start(lambda: advice_from(judge_loss(moment, spares)), self._explained)

    def _measured(self, figures: dict[str, str]) -> None:
        self._figures = figures
        self._on_change()

    def _judged(self, judgement: tuple[str, bool]) -> None:
        self._line, self._is_record = judgement
        self._on_change()

    def _explained(self, advice: Advice) -> None:
        self._line, self.outlines = advice
        self._on_change()

    def widgets(self, area: FRect) -> list[Widget]:
        game, top = self._game, cut_top(area, 36, 4)
        words, colour = activity_of(game).headline(game), "good" if game.result == "won" else "bad"
        if self._is_record:
            words, colour = _("New record!"), "accent"
        headline = Label(cut_left(top, min(128, top.width * 0.27), 6), words, 21, colour)
        line = panel_parts.line(self._ui, area, self._line, colour if self._is_record else "text")
        return [headline, *figure_row(top, self._figures), line]
