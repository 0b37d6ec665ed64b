"""The title screen, which is also the main menu."""

import math
from functools import partial

import pygame
from pygame import FRect

from game.activities.activity import Activity
from game.activities.catalogue import find, offered
from game.language import _, pgettext
from game.storage.unfinished import Place, latest_in
from game.ui.screens.living_title import REST_AFTER, LivingTitle
from game.ui.screens.screen import Context, Screen
from game.ui.services.games import Games
from game.ui.services.preferences import Preferences
from game.ui.widgets.areas import columns, cut_left, cut_right, cut_top
from game.ui.widgets.base import Action, Widget
from game.ui.widgets.buttons import NAME_HEIGHT, Button, IconButton

_MOST_CHOICES = 2
_ROW, _GAP = 40, 8
ATTRACT_AFTER = 30
"""After this many idle seconds, the bot sails a Patrol until it is nearly time to rest."""
_LAST_LOOK = 10


class Menu(Screen):
    music = "title"

    def __init__(self, ui: Context, preferences: Preferences, games: Games) -> None:
        super().__init__(ui)
        self._preferences, self._games = preferences, games
        self._scene = LivingTitle(ui.display, ui.jobs.group())
        # With no game in hand this is the launch, which must not wait for the medals' modules.
        self._report = games.career.report if games.session else None
        self._day_ends = math.inf
        self._entered, self._off_to_play, self._attracting = ui.display.now, False, False

    @property
    def seconds_idle(self) -> float:
        """How long the title has shown with no input."""
        return self.ui.display.now - max(self._entered, self.ui.devices.last_input)

    def _activities(self, place: str) -> list[tuple[str, Action]]:
        return [(_(each.title), partial(self._open, each)) for each in offered(place)]

    def _choices(self) -> list[tuple[str, Action]]:
        """Give the quickest ways onto a board, the likeliest first."""
        first = self._activities("title")[:1]
        if session := self._games.session:
            text = _("Back to the board") if session.game.over else _("Resume")
            first.insert(0, (text, self._resume))
        else:
            first.append(
                (_("Quick game") if first else pgettext("start a game", "Play"), self._games.again)
            )
        return first[:_MOST_CHOICES]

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
        learning, size = self._activities("menu"), 17 * zoom

        def row(height: float = _ROW) -> FRect:
            return cut_top(column, height * zoom, _GAP * zoom)

        height = 58 + 32 + 37 + 4 * _GAP + (_ROW + _GAP) * (len(others) + 2)
        cut_top(column, (column.height - height * zoom - NAME_HEIGHT) * 0.6, 0)
        choices = [
            Button(row(58), *first, lit=True, size=26 * zoom),
            *(Button(row(), *each, size=size) for each in others),
        ]
        daily = self._daily(row(), size)
        doors = [*self._activities("title")[1:], (_("New game"), self.ui.go.new_game)]
        placed = zip(columns(row(), len(doors), 5.6 * zoom), doors, strict=True)
        widgets = [*choices, *daily, *(Button(at, *door, size=size) for at, door in placed)]
        patrol = choices[-1 if self._games.session else 0]
        waiting = self._waiting(patrol.area, zoom, "run", "daily run")
        waiting += self._waiting(daily[-1].area, zoom, "daily board")
        places = columns(row(32), len(learning), 5.6 * zoom)
        widgets += [
            Button(at, *each, size=14 * zoom) for at, each in zip(places, learning, strict=True)
        ]
        invitation = self._invitation(places[-1], zoom)
        cut_top(column, 6 * zoom, 0)
        places = columns(row(37), len(icons), 5.6 * zoom)
        widgets += [IconButton(at, *icon) for at, icon in zip(places, icons, strict=True)]
        return widgets + self._rank_card(zoom) + invitation + waiting

    def _daily(self, area: FRect, size: float) -> list[Widget]:
        go, corner = self.ui.go, cut_right(area, area.height, size / 3)
        button = Button(area, _("Daily board"), lambda: self._open(find("daily")), size=size)
        if self._report:
            from game.ui.screens.title_marks import daily_button

            button = daily_button(button, self._report.calendar, go.calendar)
        return [button, IconButton(corner, _("Calendar"), go.calendar, "menu_calendar")]

    def _waiting(self, button: FRect, zoom: float, *places: Place) -> list[Widget]:
        """Beside a button, tags lead back to the games that wait behind it."""
        if not (games := latest_in(self._games.waiting, *places)):
            return []
        from game.ui.screens.title_marks import Tag
        from game.ui.screens.waiting import continue_text

        painter, size, tags = self.ui.painter, 14 * zoom, list[Widget]()
        room = FRect(0, 0, painter.page.width - button.right - 24 * zoom, 32 * zoom)
        room.midleft = (button.right + 13 * zoom, button.centery)
        widest = room.width / len(games) - 3 * zoom
        for game in games:
            words, go_on = continue_text(game), partial(self._games.resume, game.uid)
            place = cut_left(room, min(widest, painter.width_of(words, size) + 2 * size), 6 * zoom)
            tags.append((Button if tags else Tag)(place, words, go_on, True, size=size))
        return tags

    def _rank_card(self, zoom: float) -> list[Widget]:
        if not self._report:
            return []
        from game.ui.screens.title_marks import RankCard

        corner = self.ui.painter.page.inflate(-28 * zoom, -28 * zoom).topright
        place = FRect(0, 0, 196 * zoom, 58 * zoom).move_to(topright=corner)
        return [RankCard(place, self._report, self.ui.go.medals)]

    def _invitation(self, lesson: FRect, zoom: float) -> list[Widget]:
        """Until the first medal, a tag points at the lesson."""
        if not self._report or self._report.earned or self._preferences.now.seasoned:
            return []
        from game.ui.screens.title_marks import Tag

        # Translators: A tag on the title screen, which points at the First lesson button.
        words, size = _("New to Minesweeper? Start here"), 13 * zoom
        width = min(300 * zoom, self.ui.painter.width_of(words, size) + 2 * size)
        place = lesson.inflate(0, -5 * zoom).move_to(left=lesson.right + 13 * zoom, width=width)
        return [Tag(place, words, partial(self._open, find("lesson")), True, size=size)]

    def _look_up_career(self) -> None:
        self.ui.jobs.after(self._games.career.update(), self._show_career)

    def _show_career(self) -> None:
        from game.activities import days

        self._report = self._games.career.report
        self._day_ends = self.ui.display.now + days.seconds_left() + 0.01
        self.refresh()

    def enter(self, first: bool) -> None:
        super().enter(first)
        self._games.find_waiting(self.refresh)

    def lay_out(self) -> None:
        super().lay_out()
        self._entered = self._entered if self._attracting else self.ui.display.now
        self._off_to_play = self._attracting = False
        self.ui.display.later(self._warm_up)

    def leave(self) -> None:
        super().leave()
        if self._off_to_play:
            self._scene.free()  # The title stays on the stack under some activities.

    def _warm_up(self) -> None:
        if not self.is_on_top:
            return
        self._scene.prepare(self.ui.painter.to_pixels(self._layout()[0]))
        self.ui.display.later(self._look_up_career)
        self.ui.display.later(lambda: self.ui.painter.sea)  # The first page then opens sooner.

    def close(self) -> None:
        super().close()
        self._scene.free()

    def focus_moved(self) -> None:
        super().focus_moved()
        self.repaint()  # An icon's name lies outside it.

    def tick(self, now: float) -> float:
        idle = math.inf if self.ui.devices.minimised else self.seconds_idle
        if now >= self._day_ends:
            self._show_career()
        due, left = min(self._day_ends, self._scene.tick(now, idle)), REST_AFTER - idle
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
