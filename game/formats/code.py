"""A board as one short word to paste into a chat. It holds the layout itself, not a seed."""

import string
import zlib
from math import comb

import numpy as np

from game.errors import UserError
from game.rules.grid import Cell, Grid, Tiling
from game.rules.layout import Layout

PREFIX = "MS1-"
MAX_CELLS = 2500
_DIGITS = string.digits + string.ascii_letters
_TILINGS: tuple[Tiling, ...] = ("square", "hex")
_SIDES, _CHECKS = 2048, 62**3
_LONGEST = 500


def is_code(text: str) -> bool:
    return text.strip().upper().startswith(PREFIX)


def _check(number: int) -> int:
    return zlib.crc32(hex(number).encode()) % _CHECKS


def write(layout: Layout) -> str:
    grid, cells = layout.grid, layout.grid.cell_count
    if cells > MAX_CELLS:
        raise UserError(f"a code holds up to {MAX_CELLS:,} cells; share this board as text")
    # The layout's rank among all with this many mines: no shorter form exists.
    mines = np.flatnonzero(grid.to_rows(layout.mines)).tolist()
    number = sum(comb(place, n) for n, place in enumerate(mines, 1))
    marks = [
        1 + cell.x + cell.y * grid.width if cell else 0 for cell in (layout.goal, layout.start)
    ]
    for value in (*marks, len(mines)):
        number = number * (cells + 1) + value
    number = (
        (number * 2 + _TILINGS.index(grid.tiling)) * _SIDES + grid.height
    ) * _SIDES + grid.width
    number, code = number * _CHECKS + _check(number), PREFIX
    while number:
        number, digit = divmod(number, len(_DIGITS))
        code += _DIGITS[digit]
    return code


def read(text: str) -> Layout:
    digits = "".join(text.split())[len(PREFIX) :].rstrip(".,!")
    if not is_code(text):
        raise UserError(f"a board's code begins with {PREFIX}")
    damaged = UserError("that code is cut short or mistyped; copy the whole of it again")
    if not 0 < len(digits) <= _LONGEST or not set(digits) <= set(_DIGITS):
        raise damaged
    number, check = divmod(
        sum(_DIGITS.index(d) * len(_DIGITS) ** n for n, d in enumerate(digits)), _CHECKS
    )
    if check != _check(number):
        raise damaged
    number, width = divmod(number, _SIDES)
    number, height = divmod(number, _SIDES)
    number, tiling = divmod(number, 2)
    grid, cells = Grid(width, height, _TILINGS[tiling]), width * height
    number, count = divmod(number, cells + 1)
    number, start = divmod(number, cells + 1)
    number, goal = divmod(number, cells + 1)
    if cells > MAX_CELLS or number >= comb(cells, count):
        raise damaged
    mines = np.zeros(cells, np.bool_)
    for place in reversed(range(cells)):
        if count and (ways := comb(place, count)) <= number:
            mines[place], number, count = True, number - ways, count - 1
    marked = (
        Cell((mark - 1) % width, (mark - 1) // width) if mark else None for mark in (start, goal)
    )
    return Layout(grid, grid.from_rows(mines), *marked)
