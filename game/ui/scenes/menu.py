"""The main menu."""

from functools import partial

import pygame
from pygame import FRect

from game.ui.scenes.gallery import GalleryPage
from game.ui.scenes.help import HelpPage
from game.ui.scenes.history.page import HistoryPage
from game.ui.scenes.new_game import NewGamePage
from game.ui.scenes.scene import Scene
from game.ui.scenes.settings import SettingsPage
from game.ui.widgets.areas import cut_top, rows
from game.ui.widgets.base import Action, Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Image


class Menu(Scene):
    def _entries(self) -> dict[str, Action]:
        app = self.app
        entries: dict[str, Action] = {}
        if app.table:
            entries["Back to the board" if app.table.game.over else "Resume"] = self._resume
        return entries | {
            "New game": lambda: app.show(NewGamePage(app)),
            "First lesson": self._begin_lesson,
            "How to play": lambda: app.show(HelpPage(app)),
            "History and records": lambda: app.show(HistoryPage(app)),
            "Themes": lambda: app.show(GalleryPage(app)),
            "Settings": lambda: app.show(SettingsPage(app)),
            "Leave fullscreen" if app.window.fullscreen else "Fullscreen": app.toggle_fullscreen,
            "Quit": app.quit,
        }

    def _resume(self) -> None:
        self.app.back()
        if table := self.app.table:
            table.resume()

    def _begin_lesson(self) -> None:
        from game.ui.scenes.lesson import LessonScene

        self.app.show(LessonScene(self.app))

    def build(self) -> list[Widget]:
        painter, entries = self.app.painter, self._entries()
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
        surface.blit(self.app.painter.scenery("title"))
