"""A guided activity is a series of small boards with a teacher. Its games are not kept."""

from typing import TYPE_CHECKING, NamedTuple

from game.activities.activity import Activity
from game.play.game import Game
from game.play.recipe import Recipe

if TYPE_CHECKING:
    from game.solver.hint import Hint


class Guidance(NamedTuple):
    caption: str
    heading: str
    idea: str
    gesture: str
    """The idea ends by saying how to "open", "flag" or "chord" on the device in use."""
    advice: str
    hint: "Hint | None"


class Guided(Activity):
    allows_help = False

    def guidance(self, game: Game) -> Guidance:
        raise NotImplementedError

    def after(self, game: Game) -> Game | Recipe:
        """Give the next board of the series or, after the last, a real game to play."""
        raise NotImplementedError
