"""The banner that names a leg as it begins, and teaches a new kind while the storm waits."""

from dataclasses import dataclass

from pygame import FRect, Surface

from game.language import _
from game.patrol.run import Run
from game.ui.painter import Painter
from game.ui.screens.patrol import pictures
from game.ui.widgets.areas import cut_bottom, cut_left, cut_top
from game.ui.widgets.base import Action, Pressable, Widget
from game.ui.widgets.labels import Ground, Image, Label


@dataclass(eq=False, repr=False)
class _Dismissal(Pressable):
    """It takes a press on the banner, which would otherwise open a cell that cannot be seen."""

    action: Action

    def draw(self, surface: Surface, painter: Painter) -> None:
        if self.glow:
            painter.ring(surface, self.rect, "text", self.glow)


def leg_banner(
    painter: Painter, scene: FRect, run: Run, teaches: bool, dismiss: Action
) -> list[Widget]:
    """Lay the banner far to the east, over water that is still covered."""
    leg = run.leg
    place = FRect(0, 0, min(300, scene.width * 0.39), 84 + 66 * teaches)
    place.midright = (scene.right - 12, scene.centery)
    area, words = place.inflate(-26, -24), list[Widget]()
    if teaches:
        lesson = _(leg.kind.blurb_at(run.pace))
        if not run.legs_done and (twist := run.rules.twists.get(run.twist)):
            lesson = f"{_(twist.title)}: {_(twist.blurb)}"
        words.append(Label(cut_bottom(area, 60, 6), lesson, 16, "text", "centre"))
    return [
        Ground(place, "panel"),
        Image(cut_left(area, area.height), pictures.waters(painter, leg.kind.key)),
        Label(cut_top(area, 20, 0), _("Leg {n}", n=leg.number), 15, "text", "centre", True),
        Label(area, _(leg.kind.title), 26, "accent", "centre", True),
        *words,
        _Dismissal(place, dismiss),
    ]
