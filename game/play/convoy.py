"""Convoy: open a channel from a harbour on one edge to a goal on the opposite one."""

from random import Random

from game.errors import UserError
from game.rules.board import Board
from game.rules.grid import Cell, Grid
from game.rules.route import cleared_route, find_route


def choose_harbour(grid: Grid, rng: Random) -> Cell:
    """So that the crossing is the long way."""
    if grid.width >= grid.height:
        return Cell(0, int(rng.random() * grid.height))
    return Cell(int(rng.random() * grid.width), 0)


def choose_goal(grid: Grid, harbour: Cell, rng: Random) -> Cell:
    across = Cell(grid.width - 1 - harbour.x, int(rng.random() * grid.height))
    down = Cell(int(rng.random() * grid.width), grid.height - 1 - harbour.y)
    crossings = [(grid.width, across)] * (harbour.x in (0, grid.width - 1))
    crossings += [(grid.height, down)] * (harbour.y in (0, grid.height - 1))
    if not crossings:
        raise UserError(f"a convoy's harbour must be on an edge, and {harbour} is not")
    return max(crossings, key=lambda crossing: crossing[0])[1]


def has_arrived(board: Board) -> bool:
    return board.cleared or cleared_route(board) is not None


def figures(board: Board) -> dict[str, str]:
    layout, route = board.layout, cleared_route(board)
    assert layout and layout.start and layout.goal
    shortest = find_route(board.grid, board.grid.inside & ~layout.mines, layout.start, layout.goal)
    steps = (str(len(way.cells) - 1) if way else "-" for way in (route, shortest))
    return dict(zip(("Route", "Shortest"), steps, strict=True)) | {"Opened": f"{board.opened:,}"}
