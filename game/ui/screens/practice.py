"""The way from a player's weakest pattern to its drill."""

from functools import partial

from pygame import FRect

from game.analysis.voyage_model import Voyage
from game.drills.kinds import drill_for
from game.language import _
from game.solver.naming import pattern_title
from game.ui.screens.routes import Routes
from game.ui.widgets.areas import cut_right
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button


def practice_button(row: FRect, voyage: Voyage, go: Routes) -> list[Widget]:
    """Give a button, cut from the right of the row, if the weakest pattern has a drill."""
    if not drill_for(pattern := voyage.weakest.pattern):
        return []
    # Translators: {pattern} is the name of a pattern, such as 1-2-1 or Holes.
    text = _("Practise: {pattern}", pattern=pattern_title(pattern))
    place = cut_right(row, 150, 8)
    return [Button(place, text, partial(go.drills, drill_for(pattern)), size=15)]
