"""The pixels of the part of the board that is in view, repainted only where they change."""

import math

import numpy as np
import pygame
from numpy.typing import NDArray

from game.rules.grid import Grid, Sites
from game.themes.theme import Theme, kept_with_theme
from game.ui.board.camera import Camera
from game.ui.board.picture import Picture
from game.ui.board.shapes import Shape
from game.ui.board.tiles import FRAMES, LOOKS, Tiles
from game.ui.painter import opaque

tiles_for = kept_with_theme(8)(Tiles)
_FEW_CHANGES = 64


@kept_with_theme(1)
def flat_palette(theme: Theme) -> NDArray[np.uint32]:
    palette, surface = np.zeros(FRAMES * LOOKS, np.uint32), opaque((1, 1))
    for code, colour in Tiles(theme, Shape(12, 12)).flat_colours().items():
        palette[code] = surface.map_rgb(colour)
    return palette


def dots(
    theme: Theme, grid: Grid, codes: NDArray[np.unsignedinteger], cells: pygame.Rect, stride: int
) -> pygame.Surface:
    """A pixel for every so many of these cells."""
    sampled = grid.window(
        codes, range(cells.left, cells.right, stride), range(cells.top, cells.bottom, stride)
    )
    surface = opaque((sampled.shape[1], sampled.shape[0]))
    flat_palette(theme).take(sampled, out=pygame.surfarray.pixels2d(surface).T, mode="clip")
    return surface


class Canvas:
    def __init__(
        self, theme: Theme, camera: Camera, picture: Picture, cut_out: bool = False
    ) -> None:
        """Cut out, it is clear wherever there is no cell."""
        self.surface = pygame.Surface(camera.view.size, pygame.SRCALPHA if cut_out else 0, 32)
        self._ground = (0, 0, 0, 0) if cut_out else theme.colours["grout"]
        self._theme = theme
        self._camera = camera
        self._picture = picture
        self._shape: Shape | None = None
        self._origin = camera.origin

    @property
    def tiles(self) -> Tiles:
        return tiles_for(self._theme, self._camera.shape)

    def paint(self) -> pygame.Rect | None:
        """Catch up with the picture and the camera, and say which part of the window changed."""
        camera, changes = self._camera, self._picture.take_changes()
        dx, dy = (now - before for now, before in zip(camera.origin, self._origin, strict=True))
        zoomed, self._shape, self._origin = self._shape != camera.shape, camera.shape, camera.origin
        if changes is None or zoomed:
            return self._paint_area(camera.view)
        if not camera.shape.has_sprites:
            if dx or dy or sum(sites.size for sites in changes) > _FEW_CHANGES:
                return self._paint_area(camera.view)
            return self._paint_dots(np.concatenate(changes)) if changes else None
        if dx or dy:
            self._scroll(dx, dy)
        painted = self._paint_sites(np.concatenate(changes)) if changes else None
        return camera.view if dx or dy else painted

    def _scroll(self, dx: int, dy: int) -> None:
        view = self._camera.view
        self.surface.scroll(dx, dy)
        for strip in (
            pygame.Rect(view.left if dx > 0 else view.right + dx, view.top, abs(dx), view.height),
            pygame.Rect(view.left, view.top if dy > 0 else view.bottom + dy, view.width, abs(dy)),
        ):
            if strip:
                self._paint_area(strip.clip(view))

    def _paint_area(self, area: pygame.Rect) -> pygame.Rect:
        camera = self._camera
        cells = camera.cells_in(area)
        self.surface.fill(self._ground, area.move(-camera.view.x, -camera.view.y))
        if camera.shape.has_sprites:
            ys, xs = np.mgrid[cells.top : cells.bottom, cells.left : cells.right]
            self._paint_tiles(xs.ravel(), ys.ravel())
            return area
        # Sampled on a fixed lattice, or the picture would shimmer as it is panned.
        stride = math.ceil(1 / camera.shape.width)
        cells.union_ip(cells.move(-(cells.x % stride), -(cells.y % stride)))
        image, place = (
            dots(self._theme, camera.grid, self._picture.codes, cells, stride),
            self._place(cells),
        )
        self.surface.blit(pygame.transform.scale(image, place.size), place)
        return area

    def _place(self, cells: pygame.Rect) -> pygame.Rect:
        """Where cells too small for sprites lie on the canvas."""
        camera, shape = self._camera, self._camera.shape
        left, top = round(cells.left * shape.width), round(cells.top * shape.row_height)
        size = (
            round(cells.right * shape.width) - left,
            round(cells.bottom * shape.row_height) - top,
        )
        corner = (left + camera.origin[0] - camera.view.x, top + camera.origin[1] - camera.view.y)
        return pygame.Rect(corner, (max(1, size[0]), max(1, size[1])))

    def _paint_dots(self, sites: Sites) -> pygame.Rect:
        camera, palette = self._camera, flat_palette(self._theme)
        places = [self._place(pygame.Rect(camera.grid.cell(site), (1, 1))) for site in sites]
        for place, code in zip(places, self._picture.codes[sites], strict=True):
            self.surface.fill(int(palette[code]), place.clip(self.surface.get_rect()))
        return places[0].unionall(places).move(camera.view.topleft).clip(camera.view)

    def _paint_sites(self, sites: Sites) -> pygame.Rect | None:
        camera = self._camera
        xs, ys = camera.grid.place_of(sites)
        if not camera.shows_all:
            visible = camera.visible()
            seen = (
                (xs >= visible.left)
                & (xs < visible.right)
                & (ys >= visible.top)
                & (ys < visible.bottom)
            )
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
