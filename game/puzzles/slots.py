"""The game that begins in each slot: a puzzle of the book, or an endless one."""

from game.play.game import Game
from game.play.record import Setup
from game.puzzles.boards import layout_of
from game.puzzles.book import id_of
from game.puzzles.mode import endless, recipe_of
from game.puzzles.progress import Slot


def new_game(slot: Slot) -> Game:
    """Give a new game. An endless puzzle has yet to be dealt."""
    if isinstance(slot, tuple):
        return Game(Setup.of(endless(*slot)))
    layout = layout_of(slot)
    return Game(Setup(recipe_of(layout), layout.mine_count, slot, "book"), layout)


def slot_of(setup: Setup) -> Slot | None:
    """Give a game's slot. A player's own puzzle has none."""
    recipe = setup.recipe
    return (recipe.grade, recipe.grid.tiling) if recipe.grade else id_of(setup.seed, None)
