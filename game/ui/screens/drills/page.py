"""The Drills page: a card for each pattern, and two that draw on the player's own games."""

import math
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import FRect

from game import wording
from game.analysis.voyage_model import Voyage
from game.analysis.weakest import Weakest
from game.drills.kinds import DRILLS, MISTAKES, WEAKEST, drill_for, nearest_drill
from game.drills.position import Position
from game.language import N_, _, ngettext
from game.storage import mistakes, rounds
from game.ui.painter import Painter
from game.ui.screens.drills.widgets import diagram, stars_for, title_of
from game.ui.screens.page import Page
from game.ui.screens.play.banners import Stars
from game.ui.screens.screen import Context
from game.ui.services.games import Games
from game.ui.widgets import pictures
from game.ui.widgets.areas import cut_bottom, cut_left, cut_top, grid_of
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Card
from game.ui.widgets.labels import Label

_READING = N_("Reading your games...")
_NO_MISTAKES = N_("None is waiting. A mistake in one of your games comes back here.")


def _read_games(games: Games) -> tuple[Weakest, list[Position]]:
    return Voyage(games.past.evidence()).weakest, mistakes.waiting(games.history)


@dataclass(eq=False)
class _DrillCard(Card):
    """A card with a score, and any stars, beside its picture."""

    value: str = ""
    stars: int | None = None

    def draw(self, surface: pygame.Surface, painter: Painter) -> None:
        area, pixels = self.draw_plate(surface, painter).inflate(-18, -14), painter.to_pixels
        size = min(14, area.height / 9)
        note = pixels(cut_bottom(area, size * (2.8 if area.width > 250 else 3.5), 2))
        if is_wide := area.width > 250:
            room = pixels(cut_left(area, area.width * (0.3 if self.stars is None else 0.48), 6))
        title = pixels(cut_top(area, area.height * (0.42 if is_wide else 0.3), 0))
        painter.text(surface, self.title, title, size * 1.4, "text", "centre", True)
        if not is_wide:
            room = pixels(cut_left(area, area.width * 0.54, 4))
        if not self.waits:
            painter.text(surface, self.note, note, size, "text" if self.focused else "quiet_text")
        self.draw_picture(surface, room)
        if self.stars is not None:
            # An empty star hardly shows on the card itself.
            painter.box(surface, "well", pixels(area))
            area.inflate_ip(-10, -6)
            stars = Stars(cut_top(area, area.height * 0.56, 0), self.stars, lambda: math.inf)
            stars.rect = pixels(stars.area)
            stars.draw(surface, painter)
        painter.text(surface, self.value, pixels(area), size, "accent", "centre")


class DrillsPage(Page):
    title, symbol = N_("Drills"), "clock"

    def __init__(self, ui: Context, games: Games, wish: str = "") -> None:
        """Make the page. A `wish` for a drill is met once the games have been read."""
        super().__init__(ui)
        self._games, self._wish = games, wish
        self._best: dict[str, int] = {}
        self._weakest: Weakest | None = None
        self._mistakes: list[Position] | None = None

    def enter(self, first: bool) -> None:
        super().enter(first)
        self._games.save()
        self._weakest = self._mistakes = None
        self.ui.jobs.replace(self._games.history.ask(rounds.best_scores), self._know_best)
        self.ui.jobs.start(partial(_read_games, self._games), self._know_games)

    def leave(self) -> None:
        super().leave()
        self._wish = ""

    def _know_best(self, scores: dict[str, int]) -> None:
        self._best = scores
        self.refresh()

    def _know_games(self, found: tuple[Weakest, list[Position]]) -> None:
        self._weakest, self._mistakes = found
        self.refresh()
        if self._wish:
            self._begin(self._wish)

    @property
    def _advised(self) -> str | None:
        """Name the drill for the weakest pattern, or else the first with the fewest stars."""
        if self._weakest is None:
            return None
        if self._weakest.pattern:
            return nearest_drill(self._weakest.pattern)
        return min(DRILLS, key=lambda name: stars_for(name, self._best.get(name, 0)))

    def _begin(self, name: str) -> None:
        found = {WEAKEST: self._advised, MISTAKES: self._mistakes}.get(name, name)
        self._wish = name if found is None else ""
        if not found:
            self.ui.notices.tell(_(_READING if found is None else _NO_MISTAKES))
        elif isinstance(found, str):
            self.ui.go.drills(found)
        else:
            self.ui.go.mistakes(found)

    def _own_cards(self, places: list[FRect]) -> list[Widget]:
        painter, advised, waiting = self.ui.painter, self._advised, self._mistakes
        notes = {WEAKEST: _(_READING), MISTAKES: _(_READING if waiting is None else _NO_MISTAKES)}
        values = dict.fromkeys(notes, "")
        if advised and (weakest := self._weakest) is not None:
            values[WEAKEST] = weakest.title
            # Translators: {title} is a drill, such as "1-2" or "Holes".
            note = N_("With no weak pattern to name yet, this starts {title}.")
            if drill_for(weakest.pattern):
                note = N_("In your games so far, this pattern costs you most.")
            elif weakest.pattern:
                # Translators: "It" is the player's weakest pattern, and {title} is a drill.
                note = N_("It has no drill, so this starts the nearest: {title}.")
            notes[WEAKEST] = _(note, title=title_of(advised))
        if waiting:
            notes[MISTAKES] = _("The mistakes from your games, until you put them right.")
            values[MISTAKES] = ngettext("{n} waiting", "{n} waiting", len(waiting))
        looks = {
            WEAKEST: (_("Practise my weakest"), pictures.symbol(painter, "rating")),
            MISTAKES: (_("Replay my mistakes"), pictures.symbol(painter, "replay")),
        }
        return [
            _DrillCard(
                place, title, notes[name], picture, partial(self._begin, name), value=values[name]
            )
            for place, (name, (title, picture)) in zip(places, looks.items(), strict=True)
        ]

    def body(self, area: FRect) -> list[Widget]:
        aim = _("One minute, one pattern: open the cells that the numbers prove safe.")
        words = Label(cut_top(area, 20, 6), aim, 15, "text", "centre")
        places, cards = grid_of(area, 3, 3, 9), list[Widget]()
        for place, (name, drill) in zip(places, DRILLS.items(), strict=False):
            best = self._best.get(name)
            value = _("Not tried") if best is None else _("Best: {n}", n=wording.count(best))
            look = (title_of(name), _(drill.idea), diagram(self.ui.painter, name))
            begin, stars = partial(self._begin, name), stars_for(name, best or 0)
            cards.append(_DrillCard(place, *look, begin, value=value, stars=stars))
        return [*cards, *self._own_cards(places[len(DRILLS) :]), words]
