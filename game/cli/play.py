"""`minesweeper play`"""

from argparse import Namespace

from game.cli import board_options
from game.errors import UserError
from game.formats import files
from game.play.game import Game
from game.play.record import Record, Setup
from game.themes.library import as_typed, could_be_pack
from game.ui import launch
from game.ui.app import Launch


def run(options: Namespace) -> int:
    game, replay, recipe, given = None, None, None, board_options.given(options)
    if options.file and given:
        raise UserError(f"a file brings its own board; leave out {given[0]}")
    pack = options.file if options.file and could_be_pack(options.file) else None
    if options.file and not pack:
        content = files.load(options.file)
        with files.naming(options.file):
            if isinstance(content, Record):
                replay = content
            else:
                game = Game(*Setup.for_board(content))
    elif fixed := board_options.fixed_board(options):
        game = Game(*fixed)
    elif options.first_click or options.seed is not None:
        game = Game(Setup.of(board_options.recipe_from(options), options.seed))
    elif given:
        recipe = board_options.recipe_from(options)
        game = Game(Setup.of(recipe)) if recipe.rules.chooses_board else None

    theme = options.theme and as_typed(options.theme)
    return launch.run(Launch(game, replay, recipe, theme, options.fullscreen, options.mute, pack))
