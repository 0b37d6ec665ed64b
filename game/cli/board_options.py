"""From the board options to a board, or to a kind of board."""

from argparse import Namespace

from game.errors import UserError
from game.formats import code
from game.play import daily
from game.play.recipe import PRESETS, Recipe
from game.play.record import Setup
from game.rules.grid import Grid
from game.rules.layout import Layout

_FIXING = ("daily", "code")
_NAMES = (*_FIXING, "level", "size", "mines", "mode", "grade", "first_click", "seed")


def given(options: Namespace) -> list[str]:
    return [f"--{name.replace('_', '-')}" for name in _NAMES if getattr(options, name) is not None]


def fixed_board(options: Namespace) -> tuple[Setup, Layout] | None:
    """The board, where the options name one outright."""
    if all(getattr(options, name) is None for name in _FIXING):
        return None
    fixing, *others = given(options)
    if others:
        raise UserError(f"{fixing} brings its own board; leave out {others[0]}")
    return (
        daily.daily(daily.today())
        if options.daily
        else Setup.for_board(code.read(options.code), "pasted")
    )


def recipe_from(options: Namespace) -> Recipe:
    """A level, changed by the other options. A new size keeps the level's share of mines."""
    level = PRESETS[options.level or "beginner"]
    grid = Grid(*options.size) if options.size else level.grid
    mines = options.mines
    if mines is None:
        mines = round(level.mines * grid.cell_count / level.grid.cell_count)
    mode = options.mode or ("no-guess" if options.grade else level.mode)
    grade = options.grade or (level.grade if mode == level.mode else None)
    return Recipe(grid, mines, options.first_click or "opening", mode, grade)
