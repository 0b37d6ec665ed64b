"""How much of its board a game may show once it is over."""

from game.play.game import Game
from game.rules.grid import Codes
from game.rules.view import EXPLODED


def hides_mines(game: Game) -> bool:
    """Say whether another try at this game's board can count, so that its mines must not show."""
    setup = game.setup
    can_count = game.result != "won" and setup.origin != "late"
    return can_count and setup.recipe.mode.hides_mines(setup.seed)


def aftermath(game: Game, with_numbers: bool = False) -> Codes:
    """Give the picture of a finished game. Of hidden mines, it shows only those that were hit."""
    board = game.board
    if not hides_mines(game):
        return board.aftermath(with_numbers)
    picture = board.cells.copy()
    picture[[board.grid.site(cell) for cell in board.exploded]] = EXPLODED
    return picture
