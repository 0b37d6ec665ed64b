"""A guided activity is a series of small boards with a teacher. Its games are not kept."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from game.activities.activity import Activity
from game.play.game import Game
from game.play.recipe import Recipe

if TYPE_CHECKING:
    from game.solver.hint import Hint

Gesture = Literal["", "open", "flag", "number", "chord"]


class Guidance(NamedTuple):
    """What the teacher says and shows about a board as it stands."""

    caption: str
    heading: str
    idea: str
    gesture: Gesture
    """The panel says how to make this move on the device in use."""
    advice: str
    hint: "Hint | None"
    task: str = ""
    """What to do next. It stands in place of the advice until a pause or a wrong try."""
    is_example: bool = False
    """If so, the hint's answer is marked along with the task. Otherwise only its clues are."""
    lights_counter: bool = False
    progress: tuple[int, int] | None = None
    """This board's number, and how many there are."""


class Guided(Activity):
    """An activity whose boards come in a fixed order, each with guidance."""

    allows_help = False
    boards = 0
    notes_wins = False
    """If so, the history notes each board that is won, by its seed."""
    offers_games = False
    """If so, it ends with a choice of what to play."""

    def guidance(self, game: Game) -> Guidance:
        raise NotImplementedError

    def after(self, game: Game) -> Game | Recipe:
        """Give the next board of the series or, after the last, a real game to play."""
        raise NotImplementedError
