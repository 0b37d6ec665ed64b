"""The main menu."""

from functools import partial

import pygame
from pygame import FRect

from game.activities.catalogue import offered
from game.language import _
from game.ui.screens.screen import Context, Screen
from game.ui.services.games import Games
from game.ui.services.preferences import Preferences
from game.ui.widgets.areas import cut_top, rows
from game.ui.widgets.base import Action, Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Image


class Menu(Screen):
    music = "title"

    def __init__(self, ui: Context, preferences: Preferences, games: Games) -> None:
        super().__init__(ui)
        self._preferences, self._games = preferences, games

    def _entries(self) -> dict[str, Action]:
        go, entries = self.ui.go, dict[str, Action]()
        if session := self._games.session:
            entries[_("Back to the board") if session.game.over else _("Resume")] = self._resume
        screen = _("Leave fullscreen") if self._preferences.now.fullscreen else _("Fullscreen")
        return entries | {
            _("New game"): go.new_game,
            **{_(activity.title): partial(go.activity, activity) for activity in offered("menu")},
            _("How to play"): go.help,
            _("History and records"): go.history,
            _("Themes"): go.themes,
            _("Settings"): go.settings,
            screen: partial(self._preferences.toggle, "fullscreen"),
            _("Quit"): go.quit,
        }

    def _resume(self) -> None:
        self.ui.go.back()
        if session := self._games.session:
            session.resume(self.ui.display.now)

    def build(self) -> list[Widget]:
        painter, entries = self.ui.painter, self._entries()
        page = painter.page
        roomy = min(page.height / 520, 1.3)
        logo_height, pitch = (
            84 * roomy,
            min(46 * roomy, (page.height - 100 * roomy - 50) / len(entries)),
        )
        height = logo_height + 22 + pitch * len(entries)
        area = FRect(page.width * 0.07, (page.height - height) * 0.42, 440 * roomy, height)
        logo = Image(cut_top(area, logo_height, 22), partial(painter.theme.sprite, "logo"))
        area.width = 205 * roomy
        places = rows(area, len(entries), 7 * roomy)
        buttons = [
            Button(place, text, action, place is places[0], size=16 * roomy)
            for place, (text, action) in zip(places, entries.items(), strict=True)
        ]
        return [logo, *buttons]

    def draw_behind(self, surface: pygame.Surface) -> None:
        surface.blit(self.ui.painter.scenery("title"))
