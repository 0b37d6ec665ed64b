"""Finding an activity. Each one's file is imported when it is first needed."""

from importlib import import_module

from game.activities import OFFERED
from game.activities.activity import Activity
from game.errors import UserError
from game.language import _
from game.play.game import Game
from game.play.record import Origin, Setup
from game.rules.layout import Layout
from game.rules.view import View


def find(name: str) -> Activity:
    if name not in OFFERED:
        raise UserError(_("there is no mode {name!r}", name=name))
    activity: Activity = import_module(f"game.activities.{name.replace('-', '_')}").ACTIVITY
    return activity


def offered(*places: str) -> list[Activity]:
    return [find(name) for name, place in OFFERED.items() if place in places or not places]


def activity_of(game: Game) -> Activity:
    return find(game.setup.recipe.mode.name)


def game_on(board: Layout | View, origin: Origin = "loaded") -> Game:
    """Begin a game on a board that the player brought, in the mode that the board calls for."""
    if isinstance(board, View):
        raise UserError(_("that is a position, which hides its mines; to play, mark them with *"))
    recipes = (activity.adopt(board) for activity in offered("title", "card"))
    recipe = next(filter(None, recipes), None)
    return Game(Setup.for_layout(board, origin, recipe), board)
