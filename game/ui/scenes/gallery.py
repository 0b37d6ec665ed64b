"""The themes, each shown as a board on which the wave rolls."""

import math
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.errors import UserError
from game.formats import board_text
from game.rules.board import Board
from game.rules.grid import Cell
from game.rules.layout import Layout
from game.themes import library
from game.themes.art import Size
from game.themes.theme import Theme
from game.ui.board.camera import Camera
from game.ui.board.canvas import Canvas
from game.ui.board.picture import Picture
from game.ui.board.shapes import fitting_width
from game.ui.board.tiles import FOAM
from game.ui.painter import gradient
from game.ui.platform.loop import STEP_MS
from game.ui.scenes.page import Page
from game.ui.widgets.areas import cut_bottom, cut_left, cut_right, grid_of
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Card
from game.ui.widgets.labels import Label

if TYPE_CHECKING:
    from game.ui.app import App

_SAMPLE = ".....*.*.\n.....**..\n......*.*\n*........\n.**..*..."
_PER_PAGE = 4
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
        if self._frame.size != room:
            theme, side = self.theme, room[1] // 3
            self._frame = gradient(room, theme.colours["sea_top"], theme.colours["sea_bottom"])
            for name, top in (("face_normal", side // 3), ("mine", side * 5 // 3)):
                self._frame.blit(theme.sprite(name, (side, side)), (side // 5, top))
            space = pygame.Rect(side * 1.4, 4, room[0] - side * 1.4 - 4, room[1] - 8)
            cell = int(fitting_width(self._board.grid, space.size))
            self._view = pygame.Rect(0, 0, 9 * cell, 5 * cell).move_to(center=space.center)
            self._canvas = Canvas(theme, Camera(self._board.grid, self._view, cell), self.picture)
        self._canvas.paint()
        self._frame.blit(self._canvas.surface, self._view)
        return self._frame


class GalleryPage(Page):
    title = "Themes"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._catalogue = library.catalogue()
        self._boards: dict[str, _LiveBoard | str] = {}
        self._ms = self._next_look = 0.0
        in_use = app.painter.theme.packs[0].path
        place = next((n for n, path in enumerate(self._catalogue.values()) if path == in_use), 0)
        self._page, self.focus = divmod(place, _PER_PAGE)

    def _names(self) -> list[str]:
        return list(self._catalogue)[self._page * _PER_PAGE :][:_PER_PAGE]

    def _board(self, name: str) -> _LiveBoard | str:
        """Or what is wrong with the pack."""
        board, in_use = self._boards.get(name), self.app.painter.theme
        if self._catalogue[name] == in_use.packs[0].path:
            if not (isinstance(board, _LiveBoard) and board.theme is in_use):
                self._boards[name] = _LiveBoard(in_use)
        elif board is None:
            try:
                self._boards[name] = _LiveBoard(library.load_theme(name))
            except UserError as error:
                self._boards[name] = str(error)
        return self._boards[name]

    def _live(self) -> list[_LiveBoard]:
        return [board for board in self._boards.values() if isinstance(board, _LiveBoard)]

    def focus_moved(self) -> None:
        names = self._names()
        if self.app.settings.motion == "full" and self.focus in range(len(names)):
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
        self._boards.clear()
        self.refresh()

    def _open_folder(self) -> None:
        from game.ui.platform.file_manager import reveal

        self.app.tell(f"Your themes go in {library.user_themes()}")
        reveal(library.user_themes())

    def _card(self, place: FRect, name: str) -> Card:
        board, app = self._board(name), self.app
        if isinstance(board, str):
            picture = partial(app.painter.theme.sprite, "face_lost")
            return Card(place, name, board, picture, partial(app.tell, board), note_lines=3)
        manifest = board.theme.packs[0].manifest
        note = manifest.description or (f"By {manifest.author}" if manifest.author else " ")
        choose = partial(app.wardrobe.choose, name, board.theme)
        return Card(
            place, manifest.name, note, board.render, choose, board.theme is app.painter.theme
        )

    def body(self, area: FRect) -> list[Widget]:
        footer = cut_bottom(area, 32)
        places = zip(grid_of(area, 2, 2), self._names(), strict=False)
        widgets: list[Widget] = [self._card(place, name) for place, name in places]
        widgets.append(
            Button(cut_left(footer, 150), "Open themes folder", self._open_folder, size=13)
        )
        if len(self._catalogue) > _PER_PAGE:
            following = Button(cut_right(footer, 80), "Next", partial(self._turn, 1))
            widgets += [
                Button(cut_right(footer, 80), "Previous", partial(self._turn, -1)),
                following,
            ]
        advice = "To add one, drop a folder, a zip or a .bmp skin on this window."
        return [*widgets, Label(footer, advice, 12, "quiet_text")]
