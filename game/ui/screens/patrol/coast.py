"""The land round a leg: a shore along each side, and a quay at each end."""

import pygame

from game.patrol.leg import Leg
from game.patrol.legs import LegKind
from game.themes.theme import Theme, kept_with_theme
from game.ui.painter import opaque
from game.ui.screens.patrol.strip import StripCamera

QUAY_CELLS = 3
_SHORE_CELLS = 4


@kept_with_theme(3)
def _land(theme: Theme, name: str, size: tuple[int, int]) -> list[pygame.Surface]:
    """Give it as drawn, and mirrored for the other side of the water."""
    land = opaque(size)
    land.fill(theme.colours["grout"])
    land.blit(theme.art(name).render(size))
    return [land, pygame.transform.flip(land, name == "quay", name != "quay")]


def shores(theme: Theme, kind: LegKind, cell: int) -> list[pygame.Surface]:
    depth = _SHORE_CELLS * cell
    return _land(theme, kind.shore, (4 * depth, depth))


def quays(theme: Theme, cell: int) -> list[pygame.Surface]:
    return _land(theme, "quay", (QUAY_CELLS * cell,) * 2)


def draw_coast(
    surface: pygame.Surface, theme: Theme, camera: StripCamera, leg: Leg, scene: pygame.Rect
) -> None:
    view, cell, clip = camera.view, int(camera.shape.width), surface.get_clip()
    north, south = shores(theme, leg.kind, cell)
    depth = north.height
    if scene.height > view.height + 2 * depth:
        for top in (scene.top, view.bottom):
            inland = pygame.Rect(0, top, scene.width, view.top - scene.top + 1)
            surface.fill(north.get_at((0, 0)), inland)
    for x in range(camera.origin[0] % north.width - north.width, scene.right, north.width):
        surface.fblits([(north, (x, view.top - depth)), (south, (x, view.bottom))])

    east, west = quays(theme, cell)
    side = east.width
    first, last = camera.origin[0], camera.origin[0] + camera.shape.extent(leg.grid)[0]
    surface.set_clip(clip.clip(view))
    for quay, x, inland in (
        (east, last, pygame.Rect(last + side, view.top, view.width, view.height)),
        (west, first - side, pygame.Rect(0, view.top, max(0, first - side), view.height)),
    ):
        surface.fill(east.get_at((side - 1, 0)), inland)
        surface.fblits([(quay, (x, y)) for y in range(view.top, view.bottom, side)])
    surface.set_clip(clip)
    if goal := leg.layout.goal:
        tower = theme.sprite("harbour", (cell * 7 // 4, cell * 21 // 8))
        foot = (last + cell * 7 // 8, camera.rect_of(goal).bottom + cell // 3)
        surface.blit(tower, tower.get_rect(midbottom=foot).clamp(scene.inflate(4 * last, 0)))
