"""Boards with rocks, fog and landmarks: from diagrams, and at random."""

from random import Random

from game.rules.board import Board
from game.rules.features import Features, Landmark, headings
from game.rules.grid import Cell, Grid
from game.rules.layout import Layout
from tests.boards import cells_of, naive_neighbours

_BEAMS = {">": "E", "<": "W", "^": "N", "v": "S", "\\": "SE", "/": "SW"}


def sea_from(diagram, tiling="square", fog=(), roped=()):
    """`#` is a rock, `B` a buoy, `R` a field's sign, an arrow a lighthouse, `S` the start and `o`
    a cell that opens with it."""
    rows = diagram.split()
    grid = Grid(len(rows[0]), len(rows), tiling)
    at = {}
    for cell in cells_of(grid):
        at.setdefault(rows[cell.y][cell.x], []).append(cell)
    marks = [Landmark("lighthouse", c, way) for s, way in _BEAMS.items() for c in at.get(s, ())]
    marks += [Landmark("buoy", cell) for cell in at.get("B", ())]
    rope = tuple(Cell(*place) for place in roped)
    marks += [Landmark("field", cell, cells=rope) for cell in at.get("R", ())]
    bank = [Cell(*place) for place in fog]
    features = Features.of(grid, at.get("#", ()), bank, marks, at.get("o", ()))
    return Layout.of(grid, at.get("*", ()), at.get("S", [None])[0], features)


def begun(layout):
    board = Board.over(layout)
    board.open(layout.start)
    return board


def random_sea(grid, mines, seed):
    """A board with every feature, thrown together with no care for logic."""
    rng = Random(seed)
    cells = rng.sample(cells_of(grid), grid.cell_count)
    (tower, buoy, sign, rock), water = cells[:4], cells[4:]
    if any(not naive_neighbours(grid, cell) & set(water) for cell in (tower, buoy)):
        return random_sea(grid, mines, seed + 10_000)
    ways = [w for w, step in headings(grid).items() if grid.cell(grid.site(tower) + step) in water]
    marks = [
        Landmark("lighthouse", tower, rng.choice(ways)),
        Landmark("buoy", buoy),
        Landmark("field", sign, cells=tuple(rng.sample(water, len(water) // 3))),
    ]
    features = Features.of(grid, [rock], rng.sample(water, len(water) // 4), marks, water[1:2])
    return Layout.of(grid, water[2 : 2 + mines], water[0], features)
