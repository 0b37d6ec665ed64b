"""The logbook on Patrol's page: the waters and refits that have been met, and hints at the rest."""

from dataclasses import dataclass, field

import pygame
from pygame import FRect

from game.language import _
from game.patrol.rule_set import RuleSet
from game.storage.logbook import Logbook
from game.ui.painter import Painter
from game.ui.screens.patrol import pictures
from game.ui.widgets.areas import columns, cut_top, grid_of
from game.ui.widgets.base import Control, Widget
from game.ui.widgets.labels import Label
from game.ui.widgets.pictures import Picture

_ACROSS = 6


@dataclass(eq=False, repr=False)
class Find(Control):
    """A picture that the page tells about while it has the focus."""

    may_wait = True
    title: str
    note: str
    picture: Picture
    is_met: bool
    _image: pygame.Surface | None = field(default=None, init=False)

    def draw(self, surface: pygame.Surface, painter: Painter) -> None:
        room = painter.to_pixels(self.draw_plate(surface, painter).inflate(-8, -8))
        if not self.waits:
            self._image = self._image or self.picture(room.size)
            surface.blit(self._image, self._image.get_rect(center=room.center))
        if not self.is_met:
            painter.text(surface, "?", room, 20, "quiet_text", "centre", True)


def _shelf(painter: Painter, area: FRect, heading: str, finds: list[Find]) -> list[Widget]:
    met = sum(find.is_met for find in finds)
    words = _("{aim}: {done} of {all}", aim=heading, done=met, all=len(finds))
    label = Label(cut_top(area, 22, 4), words, 16, "accent", "centre", True)
    for find, place in zip(
        finds, grid_of(area, _ACROSS, -(-len(finds) // _ACROSS), 4), strict=False
    ):
        find.area = place
        if not find.is_met:
            find.title, find.picture = _("Not met yet"), pictures.unknown(painter, find.picture)
    return [label, *finds]


def collection(painter: Painter, area: FRect, rules: RuleSet, logbook: Logbook) -> list[Widget]:
    waters, refits = [], []
    for key, kind in rules.kinds.items():
        leg = next(n for n, stage in enumerate(rules.stages, 1) if kind in stage.kinds)
        is_met, hint = key in logbook.kinds, _("Look for it on the chart, from leg {n} on.", n=leg)
        note = _(kind.blurb_at("normal")) if is_met else hint
        waters.append(Find(area, _(kind.title), note, pictures.waters(painter, key), is_met))
    for key, refit in rules.refits.items():
        if key not in rules.spare_refits:
            is_met, hint = key in logbook.refits, _("A harbour will offer it. Take it to log it.")
            note, picture = (
                _(refit.blurb) if is_met else hint,
                pictures.thing(painter, f"refit_{key}"),
            )
            refits.append(Find(area, _(refit.title), note, picture, is_met))
    left, right = columns(area, 2, 18)
    return [
        *_shelf(painter, left, _("Waters"), waters),
        *_shelf(painter, right, _("Refits"), refits),
    ]
