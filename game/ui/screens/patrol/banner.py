"""The banner that names a leg as it begins, and teaches a new kind while the storm waits."""

from dataclasses import dataclass

from pygame import FRect, Surface

from game.language import _
from game.patrol.run import Run
from game.ui.painter import Painter
from game.ui.screens.patrol import pictures
from game.ui.widgets.areas import cut_bottom, cut_left, cut_top
from game.ui.widgets.base import Action, Pressable, Widget
from game.ui.widgets.pictures import Picture


@dataclass(eq=False, repr=False)
class LegBanner(Pressable):
    """A press dismisses it, where it would otherwise open a cell that cannot be seen."""

    number: int
    title: str
    note: str
    picture: Picture
    action: Action

    def draw(self, surface: Surface, painter: Painter) -> None:
        area, at = self.area.inflate(-26, -24), painter.to_pixels
        painter.panel(surface, self.rect)
        if self.note:
            painter.text(surface, self.note, at(cut_bottom(area, 60, 6)), 16, "text", "centre")
        view = at(cut_left(area, area.height))
        surface.blit(self.picture(view.size), view)
        number = _("Leg {n}", n=self.number)
        painter.text(surface, number, at(cut_top(area, 20, 0)), 15, "text", "centre", True)
        size = 26 if painter.width_of(self.title, 24, True) < area.width else 17
        painter.text(surface, self.title, at(area), size, "accent", "centre", True)
        if self.glow:
            painter.ring(surface, self.rect, "text", self.glow)


def leg_banner(painter: Painter, scene: FRect, run: Run, teaches: bool, dismiss: Action) -> Widget:
    """Lay the banner far to the east, over water that is still covered."""
    kind, lesson = run.leg.kind, ""
    place = FRect(0, 0, min(300, scene.width * 0.39), 84 + 66 * teaches)
    place.midright = (scene.right - 12, scene.centery)
    if teaches:
        twist = None if run.legs_done else run.rules.twists.get(run.twist)
        lesson = f"{_(twist.title)}: {_(twist.blurb)}" if twist else _(kind.blurb_at(run.pace))
    view = pictures.waters(painter, kind.key)
    return LegBanner(place, run.leg.number, _(kind.title), lesson, view, dismiss)
