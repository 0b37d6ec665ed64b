"""The pixels of the part of the board that is in view, repainted only where they change."""

import math
from functools import cached_property, lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from game.rules.grid import Sites
from game.themes.theme import Theme
from game.ui.board.camera import Camera
from game.ui.board.picture import Picture
from game.ui.board.shapes import Shape
from game.ui.board.tiles import FRAMES, LOOKS, Tiles
from game.ui.brush import opaque

tiles_for = lru_cache(maxsize=24)(Tiles)


class Canvas:
    def __init__(self, theme: Theme, camera: Camera, picture: Picture) -> None:
        self.surface = opaque(camera.view.size)
        self._theme = theme
        self._camera = camera
        self._picture = picture
        self._painted_for: tuple[Shape, tuple[int, int]] | None = None

    @property
    def tiles(self) -> Tiles:
        return tiles_for(self._theme, self._camera.shape)

    def paint(self) -> pygame.Rect | None:
        """Catch up with the picture, and say which part of the window that changed."""
        camera, changes = self._camera, self._picture.take_changes()
        if self._painted_for != (camera.shape, camera.origin):
            self._painted_for, changes = (camera.shape, camera.origin), None
        if changes == []:
            return None
        visible = camera.visible()
        if changes is None:
            self.surface.fill(self._theme.colours["grout"])
        if not camera.shape.has_sprites:
            self._paint_flat(visible)
            return camera.view
        if changes is None:
            ys, xs = np.mgrid[visible.top : visible.bottom, visible.left : visible.right]
            self._paint_tiles(xs.ravel(), ys.ravel())
            return camera.view
        xs, ys = camera.grid.place_of(np.concatenate(changes))
        if visible.size != (camera.grid.width, camera.grid.height):
            seen = (xs >= visible.left) & (xs < visible.right)
            seen &= (ys >= visible.top) & (ys < visible.bottom)
            xs, ys = xs[seen], ys[seen]
        return self._paint_tiles(xs, ys) if xs.size else None

    def _paint_tiles(self, xs: Sites, ys: Sites) -> pygame.Rect:
        camera = self._camera
        codes = self._picture.codes[camera.grid.site_at(xs, ys)].tolist()
        corners = camera.shape.corner(xs, ys)
        lefts, tops = ((corners[n] + (camera.origin[n] - camera.view[n])).tolist() for n in (0, 1))
        places = zip(lefts, tops, strict=True)
        self.surface.fblits(zip(map(self.tiles.__getitem__, codes), places, strict=True))
        first = pygame.Rect((min(lefts), min(tops)), camera.shape.tile_size)
        last = pygame.Rect((max(lefts), max(tops)), camera.shape.tile_size)
        return first.union(last).move(camera.view.topleft).clip(camera.view)

    @cached_property
    def _palette(self) -> NDArray[np.uint32]:
        palette = np.zeros(FRAMES * LOOKS, np.uint32)
        for code, colour in tiles_for(self._theme, Shape(16, 16)).flat_colours().items():
            palette[code] = self.surface.map_rgb(colour)
        return palette

    def _paint_flat(self, visible: pygame.Rect) -> None:
        camera, shape = self._camera, self._camera.shape
        stride = math.ceil(1 / shape.width)
        ys, xs = np.ogrid[
            visible.top : visible.bottom : stride, visible.left : visible.right : stride
        ]
        codes = self._picture.codes[camera.grid.site_at(xs, ys)]
        dots = opaque((xs.size, ys.size))
        self._palette.take(codes, out=pygame.surfarray.pixels2d(dots).T, mode="clip")
        size = (
            math.ceil(visible.width * shape.width),
            math.ceil(visible.height * shape.row_height),
        )
        left = camera.origin[0] - camera.view.left + round(visible.left * shape.width)
        top = camera.origin[1] - camera.view.top + round(visible.top * shape.row_height)
        self.surface.blit(pygame.transform.scale(dots, size), (left, top))
