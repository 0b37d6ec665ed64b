"""Plays the whole program through its real event path, on a clock that moves only when told."""

import json
import math
import weakref
from concurrent.futures import wait

import msgspec
import pygame

from game import language
from game.activities import catalogue
from game.play.game import Game
from game.play.record import Setup
from game.rules.grid import Cell
from game.ui.app import App
from game.ui.platform.loop import Loop
from tests.boards import cells_of, layout_from
from tests.fingers import TouchScreen
from tests.lettering_log import without_caps

LEFT, MIDDLE, RIGHT = 1, 2, 3
_MODIFIERS = {"ctrl": pygame.KMOD_CTRL, "alt": pygame.KMOD_ALT, "shift": pygame.KMOD_SHIFT}


class Driver:
    def __init__(self, board=None, size=None, seed=None, game=None, **options):
        """`board` is a diagram, a layout or a recipe. `game` is anything else to open."""
        board = layout_from(board) if isinstance(board, str) else board
        if hasattr(board, "mine_count"):
            game = catalogue.game_on(board)
        elif board:
            game = Game(Setup.of(board, seed))
        self.now = self._until = 0.0
        self.turns = 0
        self.waits_for_jobs = True
        self._events = []
        self.fingers = TouchScreen(self)
        self._closed, self._clicked_on = False, lambda: None
        self.app = App({"knows_cost_of_help": True, **options}, self.now)
        # Otherwise what a frame holds would depend on the machine's speed.
        self.app.display.budget = math.inf
        self.app.start(game)
        self._loop = Loop(self.app, lambda: self.now, self._wait)
        if size:
            self.resize(size)
        self.wait(1e-9)

    def close(self):
        if not self._closed:
            self._closed = True
            self.app.close()

    def _wait(self, seconds):
        self.turns += 1
        events, self._events = self._events, []
        if self.waits_for_jobs and self.app.jobs.running:
            wait([self.app.jobs.running[0].future])
        elif not events:
            self.now = min(self._until, self.now + max(seconds, 0))
        return events

    def wait(self, seconds):
        self._until = self.now + seconds
        self._loop.turn()
        while self.now < self._until:
            self._loop.turn()

    def frame(self):
        """Run to the next frame of an animation."""
        self._until = self.now + 1
        self._loop.turn()

    def send(self, kind, **fields):
        self._events.append(pygame.Event(kind, fields))
        self.settle()

    def settle(self):
        self._loop.turn()
        while self.waits_for_jobs and self.app.jobs.running:
            self._loop.turn()

    def new_game(self, recipe, seed=None):
        self.app.games.new(recipe, seed)

    def ask(self, query, *arguments):
        self.app.games.save()
        return self.history.ask(query, *arguments).result()

    def settings_as_json(self):
        return json.loads(msgspec.json.encode(self.settings, enc_hook=lambda mode: mode.name))

    history = property(lambda self: self.app.games.history)
    settings = property(lambda self: self.app.preferences.now)
    notice = property(lambda self: without_caps(self.app.notices.current))
    screen = property(lambda self: self.app.stack.top)
    source = property(lambda self: self.screen.source)
    session = property(lambda self: self.source.session)

    def change_settings(self, **changes):
        self.app.preferences.change(**changes)

    @property
    def game_screen(self):
        """The screen of the game in hand, which lies at the bottom of the stack."""
        return self.app.stack.screens[0] if self.app.games.session else None

    @property
    def game(self):
        return (self.source if hasattr(self.screen, "source") else self.app.games.session).game

    @property
    def surface(self):
        return self.app.window.surface

    def resize(self, size):
        self.app.window._window.size = size
        pygame.event.pump()
        self.send(pygame.WINDOWSIZECHANGED)

    def at(self, cell):
        return self.screen.stage.camera.rect_of(Cell(*cell)).center

    def move(self, position):
        self.send(pygame.MOUSEMOTION, pos=position)

    def down(self, position, button=LEFT):
        self.send(pygame.MOUSEBUTTONDOWN, pos=position, button=button)

    def up(self, position, button=LEFT):
        self.send(pygame.MOUSEBUTTONUP, pos=position, button=button)

    def click_at(self, position, button=LEFT):
        before, self._clicked_on = self._clicked_on, weakref.ref(self.screen)
        if before() is not self.screen and math.dist(position, self.app.devices.pointer) < 20:
            self.move((-20, -20))  # Otherwise this would be the rest of a double click.
        self.move(position)
        self.down(position, button)
        self.up(position, button)

    def click(self, cell, button=LEFT):
        self.click_at(self.at(cell), button)

    def keys(self, *names):
        for name in names:
            *held, last = name.split("+") if name != "+" else [name]
            key, mod = pygame.key.key_code(last), sum(_MODIFIERS[each] for each in held)
            self.send(pygame.KEYDOWN, key=key, mod=mod)
            self.send(pygame.KEYUP, key=key, mod=0)

    def control(self, text):
        """Find a control by its English words, in any language."""
        catalogue = getattr(language._catalogue, "_catalog", {})
        names = {text, language._(text)} | {
            catalogue[key] for key in catalogue if str(key).split("\4")[-1] == text
        }
        for control in self.screen.controls:
            if any(getattr(control, name, None) in names for name in ("text", "title", "name")):
                return control
        raise AssertionError(f"no {text!r} on this screen: {self.words()}")

    def choose(self, *texts):
        for text in texts:
            self.click_at(self.control(text).rect.center)

    def words(self):
        names = ("text", "title", "note", "name", "caption", "value")
        found = [getattr(widget, name, "") for widget in self.screen.widgets for name in names]
        return without_caps(" | ".join(str(words) for words in [*found, self.notice] if words))

    def covered(self, mined):
        board = self.game.board
        return [
            cell
            for cell in cells_of(board.grid)
            if board.layout.mines[board.grid.site(cell)] == mined and board.opened_by_click(cell)
        ]

    def win(self, seconds_a_click=0):
        for cell in self.covered(mined=False):
            if self.game.board.opened_by_click(cell) and not self.game.over:
                self.wait(seconds_a_click)
                self.click(cell)

    def lose(self):
        self.click(self.covered(mined=True)[0])

    def pixels(self, rect=None):
        return pygame.image.tobytes(self.surface.subsurface(rect or self.surface.get_rect()), "RGB")

    def cell_pixels(self, cell):
        return self.pixels(self.screen.stage.camera.rect_of(Cell(*cell)))
