"""The board of the day. Tests pin it: a change to the dealer would split players by version."""

from datetime import UTC, date, datetime
from random import Random

from game.deal.no_guess import WORK_LIMIT, deal_no_guess
from game.play.recipe import Recipe
from game.play.record import Setup
from game.rules.grid import Cell, Grid
from game.rules.layout import Layout
from game.solver.work import Work

RECIPE = Recipe(Grid(24, 16), 72, mode="daily", grade="medium")


def today() -> date:
    return datetime.now(UTC).date()


def could_be_one(layout: Layout) -> bool:
    return (layout.grid, layout.mine_count) == (RECIPE.grid, RECIPE.mines)


def daily(day: date) -> tuple[Setup, Layout]:
    seed, grid = int(f"{day:%Y%m%d}"), RECIPE.grid
    rng = Random(seed)
    start = Cell(*(2 + int(rng.random() * (side - 4)) for side in (grid.width, grid.height)))
    layout, _ = deal_no_guess(grid, RECIPE.mines, start, RECIPE.grade, rng, Work(WORK_LIMIT))
    return Setup(RECIPE, RECIPE.mines, seed, "daily"), layout
