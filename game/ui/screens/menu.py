"""The title screen, which is also the main menu."""

import math
from functools import partial

import pygame
from pygame import FRect

from game.activities.activity import Activity
from game.activities.catalogue import offered
from game.language import _
from game.ui.screens.living_title import REST_AFTER, LivingTitle
from game.ui.screens.screen import Context, Screen
from game.ui.services.games import Games
from game.ui.services.jobs import Jobs
from game.ui.services.preferences import Preferences
from game.ui.widgets.areas import columns, cut_top
from game.ui.widgets.base import Action, Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.icon_button import NAME_HEIGHT, IconButton

_MOST_CHOICES = 5
ATTRACT_AFTER = 30
"""After this many idle seconds, the bot sails a Patrol until it is nearly time to rest."""
_LAST_LOOK = 10


class Menu(Screen):
    music = "title"

    def __init__(self, ui: Context, preferences: Preferences, games: Games, jobs: Jobs) -> None:
        super().__init__(ui)
        self._preferences, self._games = preferences, games
        self._scene = LivingTitle(ui.display, jobs)
        self._entered, self._off_to_play, self._attracting = ui.display.now, False, False

    @property
    def seconds_idle(self) -> float:
        """How long the title has shown with no input."""
        return self.ui.display.now - max(self._entered, self.ui.devices.last_input)

    def _activities(self, place: str) -> list[tuple[str, Action]]:
        return [(_(each.title), partial(self._open, each)) for each in offered(place)]

    def _choices(self) -> list[tuple[str, Action]]:
        """The likeliest comes first."""
        first = self._activities("title")
        if session := self._games.session:
            text = _("Back to the board") if session.game.over else _("Resume")
            first.insert(0, (text, self._resume))
        else:
            first.append((_("Quick game") if first else _("Play"), self._games.again))
        rest = [(_("New game"), self.ui.go.new_game), *self._activities("menu")]
        return [*first[: _MOST_CHOICES - len(rest)], *rest]

    def _icons(self) -> list[tuple[str, Action, str]]:
        go = self.ui.go
        screen = _("Leave fullscreen") if self._preferences.now.fullscreen else _("Fullscreen")
        return [
            (_("How to play"), go.help, "menu_help"),
            (_("History and records"), go.history, "menu_history"),
            (_("Themes"), go.themes, "menu_themes"),
            (_("Settings"), go.settings, "menu_settings"),
            (screen, partial(self._preferences.toggle, "fullscreen"), "menu_fullscreen"),
            (_("Quit"), go.quit, "menu_quit"),
        ]

    def _open(self, activity: Activity) -> None:
        self._off_to_play = True
        self.ui.go.activity(activity)

    def _resume(self) -> None:
        self.ui.go.back()
        if session := self._games.session:
            session.resume(self.ui.display.now)

    def _layout(self) -> tuple[FRect, FRect, float]:
        """The logo's place, the column under it, and how much larger than the least they are."""
        page = self.ui.painter.page
        zoom = min(page.height / 520, page.width / 760, 1.4)
        column = FRect(page.width * 0.055, 0, 440 * zoom, 480 * zoom)
        column.top = (page.height - column.height) * 0.4
        logo = cut_top(column, 132 * zoom, 0)
        column.width = 250 * zoom
        return logo, column, zoom

    def build(self) -> list[Widget]:
        (_logo, column, zoom), icons = self._layout(), self._icons()
        first, *others = self._choices()
        spare = column.height - (116 + 48 * len(others)) * zoom - NAME_HEIGHT
        cut_top(column, spare * 0.6, 0)
        widgets: list[Widget] = [
            Button(cut_top(column, 62 * zoom, 10 * zoom), *first, lit=True, size=26 * zoom),
            *(
                Button(cut_top(column, 40 * zoom, 8 * zoom), *each, size=17 * zoom)
                for each in others
            ),
        ]
        cut_top(column, 6 * zoom, 0)
        places = columns(cut_top(column, 37 * zoom), len(icons), 5.6 * zoom)
        return widgets + [IconButton(at, *icon) for at, icon in zip(places, icons, strict=True)]

    def enter(self) -> None:
        super().enter()
        self._entered = self._entered if self._attracting else self.ui.display.now
        self._off_to_play = self._attracting = False

    def leave(self) -> None:
        super().leave()
        if self._off_to_play:
            self._scene.free()  # The title stays on the stack under some activities.

    def warm_up(self) -> None:
        self._scene.prepare(self.ui.painter.to_pixels(self._layout()[0]))
        self.ui.display.later(lambda: self.ui.painter.sea)  # The first page then opens sooner.

    def close(self) -> None:
        super().close()
        self._scene.free()

    def focus_moved(self) -> None:
        super().focus_moved()
        self.repaint()  # An icon's name lies outside it.

    def tick(self, now: float) -> float:
        idle = math.inf if self.ui.devices.minimised else self.seconds_idle
        due, left = min(super().tick(now), self._scene.tick(now, idle)), REST_AFTER - idle
        if self.ui.painter.motion != "full" or left < 2 * _LAST_LOOK:
            return due
        if idle >= ATTRACT_AFTER:
            self._off_to_play = self._attracting = True
            self.ui.go.attract(now + left - _LAST_LOOK)
        return min(due, now + ATTRACT_AFTER - idle + 0.001)

    def draw_behind(self, surface: pygame.Surface) -> None:
        self._scene.draw(surface)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        if isinstance(icon := self.focused, IconButton):
            icon.draw_name(surface, self.ui.painter)
