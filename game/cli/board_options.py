"""From the board options to a kind of board."""

from argparse import Namespace

from game.play.recipe import PRESETS, Recipe
from game.rules.grid import Grid

_NAMES = ("level", "size", "mines", "first_click", "seed")


def any_given(options: Namespace) -> bool:
    return any(getattr(options, name) is not None for name in _NAMES)


def recipe_from(options: Namespace) -> Recipe:
    """A level, changed by the other options. A new size keeps the level's share of mines."""
    level = PRESETS[options.level or "beginner"]
    grid = Grid(*options.size) if options.size else level.grid
    mines = options.mines
    if mines is None:
        mines = round(level.mines * grid.cell_count / level.grid.cell_count)
    return Recipe(grid, mines, options.first_click or "opening")
