"""`minesweeper play`"""

from argparse import Namespace

from game.cli import board_options
from game.errors import UserError
from game.formats import files
from game.play.game import Game
from game.play.record import Setup


def run(options: Namespace) -> int:
    game, recipe = None, None
    if options.file and board_options.any_given(options):
        raise UserError("a file brings its own board; leave out the board options")
    if options.file:
        game = Game(*Setup.for_board(files.load(options.file)))
    elif options.first_click or options.seed is not None:
        game = Game(Setup.of(board_options.recipe_from(options), options.seed))
    elif board_options.any_given(options):
        recipe = board_options.recipe_from(options)

    from game.ui import launch
    from game.ui.app import Launch

    return launch.run(Launch(game, recipe, options.theme, options.fullscreen, options.mute))
