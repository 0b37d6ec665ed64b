"""From the board options to a board, or to a kind of board."""

from argparse import Namespace
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.activities.activity import Activity
from game.activities.catalogue import find, game_on
from game.errors import UserError
from game.play.game import Game
from game.play.mode import NO_GUESS
from game.play.recipe import LEVELS, PRESETS, Recipe
from game.rules.grid import Grid, Tiling

if TYPE_CHECKING:
    from datetime import date

_FIXING = ("daily", "code")
_BOARD = ("level", "size", "mines", "density", "grid", "mode", "grade", "first_click", "seed")


def given(options: Namespace) -> list[str]:
    names = [name for name in (*_FIXING, "date", *_BOARD) if getattr(options, name) is not None]
    return [f"--{name.replace('_', '-')}" for name in names]


def is_patrol(options: Namespace) -> bool:
    """Tell whether a patrol is wanted, and refuse the options that do not go with the answer."""
    if options.mode != "patrol":
        for name in ("leg", "pace", "ship"):
            if getattr(options, name, None):
                raise UserError(f"--{name} is for a patrol; add --mode patrol")
        return False
    if others := [name for name in given(options) if name not in ("--mode", "--seed")]:
        raise UserError(f"a patrol deals its own legs; leave out {others[0]}")
    return True


def _daily_game(day: "date | None") -> Game:
    from game.activities import daily, days

    if day and day > days.today():
        latest = f"the latest is {days.today()}, and a new one comes at midnight"
        raise UserError(f"{day} is in the future, so it has no board yet; {latest}")
    return daily.game_of(day or days.today())


def fixed_game(options: Namespace) -> Game | None:
    """Give the game, where the options name its board outright."""
    if options.date and not options.daily:
        raise UserError("--date chooses a day's board; add --daily")
    if all(getattr(options, name) is None for name in _FIXING):
        return None
    fixing, *others = (name for name in given(options) if name != "--date")
    if others:
        raise UserError(f"{fixing} brings its own board; leave out {others[0]}")
    if options.daily:
        return _daily_game(options.date)
    from game.formats import code

    return game_on(code.read(options.code), "pasted")


def _refuse_all_but(options: Namespace, *allowed: str) -> None:
    if others := [name for name in given(options) if name not in allowed]:
        raise UserError(f"a {options.mode} chooses its own boards; leave out {others[0]}")


def _chosen_by(activity: Activity, options: Namespace) -> Recipe:
    from game.cli.history import opened_history
    from game.storage.past import StoredPast

    _refuse_all_but(options, "--mode", "--seed", "--grid")
    wanted = PRESETS["beginner"].on(options.grid or "square")
    with opened_history() as history:
        return activity.choose_board(wanted, StoredPast(history))


def recipe_from(options: Namespace) -> Recipe:
    """Take a level and change it by the other options. A new size keeps its share of mines."""
    if options.mode and find(options.mode).chooses_board:
        return _chosen_by(find(options.mode), options)
    tiling: Tiling = options.grid or "square"
    if options.mode and (graded := find(options.mode).graded(options.grade, tiling)):
        _refuse_all_but(options, "--mode", "--seed", "--grid", "--grade")
        return graded
    if options.mines is not None and options.density is not None:
        raise UserError("give --mines or --density, not both")
    name = options.level or "beginner"
    level = LEVELS[tiling].get(name) or PRESETS[name].on(tiling)
    grid = Grid(options.size[0], options.size[1], tiling) if options.size else level.grid
    mode = find(options.mode).mode if options.mode else NO_GUESS if options.grade else level.mode
    grade = options.grade or (level.grade if mode == level.mode else None)
    recipe = Recipe(grid, 0, options.first_click or "opening", mode, grade)
    if options.density is not None:
        return recipe.with_density(grid, options.density)
    share = round(level.mines * grid.cell_count / level.grid.cell_count)
    return replace(recipe, mines=share if options.mines is None else options.mines)
