"""The hatch that is battened down over a paused board."""

import pygame
from pygame import FRect

from game.language import _
from game.ui.painter import Painter
from game.ui.screens.play.banners import Crest

_SHUTTER_HEIGHT = 128


def draw_pause_cover(
    surface: pygame.Surface, painter: Painter, view: pygame.Rect, key: str
) -> None:
    clip, theme = surface.get_clip(), painter.theme
    surface.set_clip(clip.clip(view))
    surface.fill(painter.colours["panel"], view)
    if theme.has("shutter"):
        side = painter.px(_SHUTTER_HEIGHT)
        plate = theme.sprite("shutter", (side * 3 // 2, side), "stretch")
        across, down = range(view.x, view.right, plate.width), range(view.y, view.bottom, side)
        surface.fblits([(plate, (x, y)) for y in down for x in across])
    room = painter.to_units(view).inflate(-12, -12)
    notice = 42 * (room.height > 150 and room.width > 200)
    width = min(room.width, 300)
    area = FRect(0, 0, width, min(room.height - notice, width * 0.86))
    area.center = (room.centerx, room.centery - notice / 2)
    if min(area.size) >= 24:
        crest = Crest(area, _("Paused"), "banner", "face_paused", ring="lifebuoy")
        crest.draw(surface, painter)
    if notice:
        sign = painter.to_pixels(FRect(area.left, area.bottom + 10, width, 32))
        painter.plate(surface, sign, painter.colours["panel"], painter.colours["panel_edge"])
        words = _("Press {key} or Resume to go on.", key=key)
        painter.text(surface, words, sign.inflate(-painter.px(12), 0), 14, "text", "centre")
    surface.set_clip(clip)
