"""From the board options to a board, or to a kind of board."""

from argparse import Namespace
from dataclasses import replace

from game.errors import UserError
from game.formats import code
from game.play import daily
from game.play.modes import MODES
from game.play.recipe import LEVELS, PRESETS, Recipe
from game.play.record import Setup
from game.rules.grid import Grid, Tiling
from game.rules.layout import Layout

_FIXING = ("daily", "code")
_NAMES = (
    *_FIXING,
    "level",
    "size",
    "mines",
    "density",
    "grid",
    "mode",
    "grade",
    "first_click",
    "seed",
)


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


def _next_in_voyage(options: Namespace) -> Recipe:
    from game.cli.history import opened_history
    from game.storage.logbook import read_logbook

    if others := [name for name in given(options) if name not in ("--mode", "--seed", "--grid")]:
        raise UserError(f"a voyage chooses its own boards; leave out {others[0]}")
    with opened_history() as history:
        return read_logbook(history).voyage.next.recipe.on(options.grid or "square")


def recipe_from(options: Namespace) -> Recipe:
    """A level, changed by the other options. A new size keeps the level's share of mines."""
    if options.mode and MODES[options.mode].chooses_board:
        return _next_in_voyage(options)
    if options.mines is not None and options.density is not None:
        raise UserError("give --mines or --density, not both")
    name = options.level or "beginner"
    tiling: Tiling = options.grid or "square"
    level = LEVELS[tiling].get(name) or PRESETS[name].on(tiling)
    grid = Grid(options.size[0], options.size[1], tiling) if options.size else level.grid
    mode = options.mode or ("no-guess" if options.grade else level.mode)
    grade = options.grade or (level.grade if mode == level.mode else None)
    recipe = Recipe(grid, 0, options.first_click or "opening", mode, grade)
    if options.density is not None:
        return recipe.with_density(grid, options.density)
    share = round(level.mines * grid.cell_count / level.grid.cell_count)
    return replace(recipe, mines=share if options.mines is None else options.mines)
