"""A finished game's banner and figures, and a line about it."""

import math
from functools import partial

import pygame
from pygame import FRect

from game import wording
from game.activities.catalogue import activity_of
from game.analysis.summary import Summary, Tally
from game.language import _
from game.play.game import Game
from game.rules.measures import measures_of
from game.rules.route import stars
from game.ui.board.flares import dress_ship, skies
from game.ui.board.outline import Outline
from game.ui.lettering import Align
from game.ui.screens.play import panel_parts
from game.ui.screens.play.assists import Advice, advice_from
from game.ui.screens.play.honours import (
    COUNT_SECONDS,
    SHOW_SECONDS,
    CountingFigure,
    Crest,
    Stars,
    Streamer,
    draw_captain,
)
from game.ui.screens.play.occasion import LOSS, MODEST_WIN, Occasion, judge_win
from game.ui.screens.play.parts import Panel
from game.ui.services.games import Games
from game.ui.services.jobs import Job, Jobs
from game.ui.widgets.areas import columns, cut_bottom, cut_left, cut_top, grid_of
from game.ui.widgets.base import Widget
from game.ui.widgets.labels import Label

_WIDEST_STREAMER, _NARROWEST_STREAMER = 640, 250
_WIDEST_CREST, _NARROWEST_CREST, _CREST_HEIGHT = 290, 110, 238


class Result:
    """The time shows at once; what takes a pass over the board or the history follows."""

    def __init__(self, panel: Panel, game: Game) -> None:
        self._panel, self._ui, self._view, self._game = panel, panel.ui, panel.view, game
        self._on_change = panel.screen.refresh
        self._won, self._ended = game.result == "won", self._ui.display.now
        self._age = 0.0 if self._ui.painter.motion == "full" else math.inf
        self._jobs: list[Job] = []
        self._tally = Tally.of(game, game.ended_ms)
        self._figures = self._tally.figures()
        self._line, self.occasion = "", MODEST_WIN if self._won else LOSS
        self.outlines: list[Outline] = []
        self._stars = stars(game.board) if self._won else 0

    def work_out(self, games: Games, jobs: Jobs) -> None:
        game, layout, cells = self._game, self._game.board.layout, self._game.board.cells.copy()
        assert layout is not None

        def measure() -> dict[str, str]:
            return Summary.from_tally(self._tally, measures_of(layout), cells).figures()

        games.save()
        if own := activity_of(game).figures(game):
            self._figures = {_("Time"): wording.duration(self._tally.time_ms), **own}
        else:
            self._jobs.append(jobs.start(measure, self._measured))
        if self._won:
            self._jobs.append(jobs.start(partial(judge_win, game, games.history), self._judged))
        elif game.board.exploded:
            from game.analysis.verdict import Moment, judge_loss

            moment, spares = Moment.of_loss(game), bool(game.setup.recipe.mode.spare)
            job = jobs.start(lambda: advice_from(judge_loss(moment, spares)), self._explained)
            self._jobs.append(job)
        self._damage()

    def close(self) -> None:
        """Nothing of this game's ending may sound or show in the next."""
        for job in self._jobs:
            job.forget()

    def _measured(self, figures: dict[str, str]) -> None:
        self._figures = figures
        self._on_change()

    def _judged(self, judgement: tuple[str, Occasion]) -> None:
        self._line, self.occasion = judgement
        self._view.fire_flares(self.occasion.volleys)
        for sound in self.occasion.sounds:
            self._ui.audio.play(sound)
        if self.occasion.is_record:
            self._ui.display.damage()
        self._on_change()

    def _explained(self, advice: Advice) -> None:
        self._line, self.outlines = advice
        self._on_change()

    @property
    def moving(self) -> bool:
        return self._age < math.inf

    def advance(self) -> None:
        if self.moving:
            if self._age < COUNT_SECONDS:
                self._on_change()
            age = self._ui.display.now - self._ended
            self._age = age if age < (SHOW_SECONDS if self._won else COUNT_SECONDS) else math.inf
            self._damage()

    def _damage(self) -> None:
        self._ui.display.damage(self._view.stage.console.header)
        for crest in self._crest():
            self._ui.display.damage(self._ui.painter.to_pixels(crest.area))

    @property
    def _headline(self) -> str:
        return _(self.occasion.headline) or activity_of(self._game).headline(self._game)

    @property
    def _face(self) -> str:
        proud = self.occasion.is_record and self._ui.painter.theme.has("face_proud")
        return "face_proud" if proud else f"face_{self._game.result}"

    def _between_counters(self) -> FRect | None:
        """Give the room for a streamer, if there is enough and no wing holds a crest."""
        painter, console, game = self._ui.painter, self._view.stage.console, self._game
        counters = console.counters(*activity_of(game).counters(game, self._tally.time_ms))
        taken = 2 * max(rect.width for _image, rect in counters) / painter.scale + 8
        area = painter.to_units(console.header).inflate(-taken, -6).move(0, 3)
        if console.wings or area.width < _NARROWEST_STREAMER:
            return None
        return area.inflate(min(0, _WIDEST_STREAMER - area.width), 0)

    def _crest(self) -> list[Widget]:
        """It stands on the dock, to the right of the board."""
        painter, console = self._ui.painter, self._view.stage.console
        sky = console.wings[1] if console.wings else skies(console, painter)[1].inflate(-8, -8)
        above = painter.to_units(sky.move_to(height=self._panel.dock.top - sky.top))
        if self._between_counters() or above.width < _NARROWEST_CREST or above.height < 60:
            return []
        area = cut_bottom(above, min(above.height, _CREST_HEIGHT)).inflate(0, -8)
        area.inflate_ip(min(0, _WIDEST_CREST - area.width), 0)
        ring = "lifebuoy" if not self._won else "laurel" if self.occasion.volleys else ""
        words = (self._headline, self.occasion.banner, self._face)
        return [Crest(area, *words, lambda: self._age, ring)]

    def draw(self, surface: pygame.Surface) -> None:
        painter, stage = self._ui.painter, self._view.stage
        console, clip = stage.console, surface.get_clip()
        if self.occasion.is_record and not console.view.contains(clip):
            dress_ship(surface, console, painter)
        if clip.colliderect(console.header):
            face = "face_pressed" if stage.face_pressed else self._face
            if area := self._between_counters():
                words = (self._headline, self.occasion.banner, face, lambda: self._age)
                time = wording.duration(self._tally.time_ms)
                Streamer(area, *words, time, console.face).draw(surface, painter)
            elif face == "face_proud":
                draw_captain(surface, painter, face, console.face, self._age)

    def widgets(self, area: FRect) -> list[Widget]:
        widgets = self._crest()
        if beside := panel_parts.is_wing(area):
            # A loss has the longer line, which matters more than its figures.
            height, size = (122, 28) if self._won else (80, 20)
            places = grid_of(cut_top(area, height, 4).move(0, 2), 2, 2, 6)
        else:
            top, size = cut_top(area, 36, 4), 17
            colour = "accent" if self.occasion.is_record else "good" if self._won else "bad"
            place = cut_left(top, min(140, top.width * 0.27), 10)
            widgets.append(Label(place, self._headline, 20, colour, display=True))
            places = columns(top, len(self._figures), 2)
        for place, figure in zip(places, self._figures.items(), strict=False):
            widgets.append(CountingFigure(place, *figure, size, age=self._counting_age))
        if self._stars:
            widgets[-1] = Stars(widgets[-1].area, self._stars, self._counting_age)
        ink = "accent" if self.occasion.is_record else "text"
        align: Align = "centre" if self._won and beside else "left"
        return [*widgets, panel_parts.line(self._ui, area, self._line, ink, align)]

    def _counting_age(self) -> float:
        return self._age if self._won else math.inf
