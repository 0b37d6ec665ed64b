"""The themes, each shown as a board on which the wave rolls."""

import math
from functools import partial

import pygame
from pygame import FRect

from game.errors import UserError
from game.formats import board_text
from game.language import N_, _
from game.rules.board import Board
from game.rules.grid import Cell
from game.rules.layout import Layout
from game.themes import library
from game.themes.art import Size
from game.themes.theme import Theme
from game.ui.board.camera import Camera
from game.ui.board.canvas import Canvas
from game.ui.board.console import Console
from game.ui.board.picture import Picture
from game.ui.board.tiles import FOAM
from game.ui.painter import Painter
from game.ui.platform.loop import STEP_MS
from game.ui.screens.page import Page
from game.ui.screens.screen import Context
from game.ui.services.jobs import Jobs
from game.ui.services.preferences import Preferences
from game.ui.services.themes import Themes
from game.ui.widgets import pictures
from game.ui.widgets.areas import cut_bottom, cut_left, cut_right, grid_of
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Card
from game.ui.widgets.labels import Label

_SAMPLE = ".....*.*.\n.....**..\n......*.*\n*........\n.**..*..."
_PER_PAGE = 6
_SLOW_RING_MS = 45


class _LiveBoard:
    def __init__(self, theme: Theme) -> None:
        self.theme = theme
        layout = board_text.read(_SAMPLE)
        assert isinstance(layout, Layout)
        self._board = board = Board.over(layout)
        self._rings = board.open(Cell(2, 0)).rings
        for cell in (Cell(5, 2), Cell(6, 0), Cell(7, 1), Cell(5, 3), Cell(6, 3)):
            board.open(cell)
        for cell in (Cell(5, 0), Cell(5, 1), Cell(0, 3)):
            board.toggle_flag(cell)
        self.picture = Picture(board.cells)
        self._frame = pygame.Surface((0, 0))

    def roll(self, now_ms: float) -> None:
        self.picture.sweep(self._rings, _SLOW_RING_MS, FOAM, now_ms)

    def render(self, room: Size) -> pygame.Surface:
        """The whole game screen, in small."""
        if self._frame.size != room:
            painter, grid = Painter(self.theme, room), self._board.grid
            console = Console(painter, grid, dock_height=0, widest_cell=room[0] // 13)
            face = self.theme.sprite("face_normal", console.face.size)
            self._frame, self._view = console.still, console.view
            self._frame.fblits([*console.counters(7, 42), (face, console.face)])
            camera = Camera(grid, console.view, console.cell_width)
            self._canvas = Canvas(self.theme, camera, self.picture)
        self._canvas.paint()
        self._frame.blit(self._canvas.surface, self._view)
        return self._frame


def _loaded(names: list[str], room: Size) -> dict[str, _LiveBoard | str]:
    boards: dict[str, _LiveBoard | str] = {}
    for name in names:
        try:
            boards[name] = board = _LiveBoard(library.load_theme(name))
            board.render(room)
        except UserError as error:
            boards[name] = str(error)
    return boards


class GalleryPage(Page):
    title, symbol = N_("Themes"), "picture"

    def __init__(self, ui: Context, preferences: Preferences, themes: Themes, jobs: Jobs) -> None:
        super().__init__(ui)
        self._preferences, self._themes, self._jobs = preferences, themes, jobs
        self._catalogue = library.catalogue()
        self._boards: dict[str, _LiveBoard | str] = {}
        """Each pack has a board or, if it will not load, the reason."""
        self._ms = self._next_look = 0.0
        in_use = themes.theme.packs[0].path
        place = next((n for n, path in enumerate(self._catalogue.values()) if path == in_use), 0)
        self._page, self.focus = divmod(place, _PER_PAGE)

    def start(self) -> None:
        self._turn(0)

    def _names(self) -> list[str]:
        return list(self._catalogue)[self._page * _PER_PAGE :][:_PER_PAGE]

    def _board(self, name: str) -> _LiveBoard | str:
        board, in_use = self._boards.get(name), self._themes.theme
        is_stale = not (isinstance(board, _LiveBoard) and board.theme is in_use)
        if is_stale and self._catalogue[name] == in_use.packs[0].path:
            self._boards[name] = _LiveBoard(in_use)
        return self._boards.get(name, "")

    def _live(self) -> list[_LiveBoard]:
        return [board for board in self._boards.values() if isinstance(board, _LiveBoard)]

    def focus_moved(self) -> None:
        names = self._names()
        if self._preferences.now.motion == "full" and self.focus in range(len(names)):
            board = self._board(names[self.focus or 0])
            if isinstance(board, _LiveBoard):
                board.roll(self._ms)
        super().focus_moved()

    @property
    def animating(self) -> bool:
        return any(board.picture.moving for board in self._live())

    def step(self) -> None:
        self._ms += STEP_MS

    def blend(self, fraction: float) -> None:
        for board in self._live():
            board.picture.advance(self._ms + STEP_MS * fraction)
        self.refresh()

    def tick(self, now: float) -> float:
        """Packs put into the folder appear by themselves."""
        if now >= self._next_look:
            self._next_look = now + 1
            broken = any(isinstance(board, str) for board in self._boards.values())
            if (found := library.catalogue()) != self._catalogue or broken:
                self._catalogue = found
                self._turn(0)
        return self._next_look

    def _turn(self, way: int) -> None:
        self._page = (self._page + way) % math.ceil(len(self._catalogue) / _PER_PAGE)
        self._boards = {name: self._boards[name] for name in self._names() if name in self._boards}
        self.refresh()
        room = next(c.room(self.ui.painter) for c in self.controls if isinstance(c, Card))
        self._jobs.start(partial(_loaded, self._names(), room), self._show).outlasts_frame()

    def _show(self, boards: dict[str, _LiveBoard | str]) -> None:
        self._boards |= boards
        self.refresh()

    def _open_folder(self) -> None:
        from game.ui.platform.file_manager import reveal

        self.ui.notices.tell(_("Your themes go in {folder}", folder=library.user_themes()))
        reveal(library.user_themes())

    def _card(self, place: FRect, name: str) -> Card:
        board, in_use = self._board(name), self._themes.theme
        if isinstance(board, str):
            picture = partial(in_use.sprite, "face_lost" if board else "face_paused")
            tell = partial(self.ui.notices.tell, board)
            return Card(place, name, board or " ", picture, tell, note_lines=2 + bool(board))
        manifest = board.theme.packs[0].manifest
        note = manifest.description or (manifest.author and _("By {name}", name=manifest.author))
        choose = partial(self._themes.choose, name, board.theme)
        return Card(
            place, manifest.name, note or " ", board.render, choose, board.theme is in_use, 2
        )

    def body(self, area: FRect) -> list[Widget]:
        advice = _("To add one, drop a folder, a zip or a .bmp skin on this window.")
        opens = _("Open themes folder")
        footer = cut_bottom(area, 32) if len(self._catalogue) >= _PER_PAGE else None
        places = grid_of(area, 3, 2, 10)
        widgets: list[Widget] = list(map(self._card, places, self._names()))
        if footer is None:
            folder = pictures.symbol(self.ui.painter, "folder", share=0.6)
            return [*widgets, Card(places[-1], opens, advice, folder, self._open_folder, False, 2)]
        widgets.append(Button(cut_left(footer, 150), opens, self._open_folder, size=13))
        if len(self._catalogue) > _PER_PAGE:
            following = Button(cut_right(footer, 80), _("Next"), partial(self._turn, 1))
            widgets += [
                Button(cut_right(footer, 80), _("Previous"), partial(self._turn, -1)),
                following,
            ]
        return [*widgets, Label(footer, advice, 12, "quiet_text")]
