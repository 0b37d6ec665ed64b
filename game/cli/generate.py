"""`minesweeper generate`"""

import json
from argparse import Namespace
from random import Random

from game.cli.board_options import recipe_from
from game.deal.scatter import scatter
from game.errors import UserError
from game.formats import board_text
from game.rules.grid import Cell
from game.rules.layout import Layout


def _as_json(layout: Layout) -> str:
    grid = layout.grid
    fields = {"width": grid.width, "height": grid.height, "grid": grid.tiling}
    return json.dumps(fields | {"start": layout.start, "mines": layout.mine_places()})


def run(options: Namespace) -> int:
    recipe = recipe_from(options)
    start = Cell(*options.start) if options.start else recipe.grid.centre
    if start not in recipe.grid:
        raise UserError(f"the start {start} is outside the {recipe.grid} board; count from 0,0")
    rng = Random(options.seed)
    for n in range(options.count):
        layout = scatter(recipe.grid, recipe.mines, start, recipe.first_click, rng)
        if options.json:
            print(_as_json(layout))
        else:
            print("\n" if n else "", board_text.write(layout), sep="", end="")
    return 0
