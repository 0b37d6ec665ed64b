"""A code is a board as one short word to paste into a chat. It holds the layout, not a seed."""

import re
import string
import zlib
from itertools import accumulate
from math import comb

import numpy as np

from game.errors import UserError
from game.formats.typed import bare_lines
from game.language import _
from game.rules.grid import Cell, Grid, Tiling
from game.rules.layout import Layout

PREFIX = "MS1-"
MAX_CELLS = 2500
_DIGITS = string.digits + string.ascii_letters
_TILINGS: tuple[Tiling, ...] = ("square", "hex")
_SIDES, _CHECKS = 2048, 62**3
_LONGEST, _LONGEST_MESSAGE = 500, 20_000
_PREFIX = re.compile(r"(?<![a-z0-9])MS1[-\u2010-\u2014]", re.IGNORECASE)
_ROW = re.compile(r"[^a-eg-z.*]*[.*][^a-eg-z.*]*[.*][^a-eg-z]*", re.IGNORECASE)


def is_code(text: str) -> bool:
    """A code beside the rows of a board is only its title."""
    text = text[:_LONGEST_MESSAGE]
    return bool(_PREFIX.search(text)) and not any(map(_ROW.fullmatch, text.splitlines()))


def _check(number: int) -> int:
    return zlib.crc32(hex(number).encode()) % _CHECKS


def write(layout: Layout) -> str:
    grid, cells = layout.grid, layout.grid.cell_count
    if cells > MAX_CELLS:
        raise UserError(_("a code holds up to {n:,} cells; share this board as text", n=MAX_CELLS))
    # The layout's rank among all with this many mines: no shorter form exists.
    mines = np.flatnonzero(grid.to_rows(layout.mines)).tolist()
    number = sum(comb(place, n) for n, place in enumerate(mines, 1))
    marks = [1 + end.x + end.y * grid.width if end else 0 for end in (layout.goal, layout.start)]
    for value in (*marks, len(mines)):
        number = number * (cells + 1) + value
    number = number * 2 + _TILINGS.index(grid.tiling)
    number = (number * _SIDES + grid.height) * _SIDES + grid.width
    number, code = number * _CHECKS + _check(number), PREFIX
    while number:
        number, digit = divmod(number, len(_DIGITS))
        code += _DIGITS[digit]
    return code


def read(text: str) -> Layout:
    """The code may be quoted, wrapped over lines, or part of a sentence."""
    tails = _PREFIX.split("\n".join(bare_lines(text[:_LONGEST_MESSAGE])))[1:]
    if not tails:
        raise UserError(_("a board's code begins with {prefix}", prefix=PREFIX))
    number, *others = set(map(_number_beginning, tails))
    if others:
        raise UserError(_("there is more than one code; keep only the one to open"))
    return _layout_of(number)


def _damaged() -> UserError:
    return UserError(_("that code is cut short or mistyped; copy the whole of it again"))


def _number_beginning(text: str) -> int:
    """Only its check tells where a wrapped code ends and the next word begins."""
    words = re.split(r"[^0-9A-Za-z\s]", text, maxsplit=1)[0].split()
    for digits in accumulate(words):
        if len(digits) > _LONGEST:
            break
        whole: int = sum(_DIGITS.index(d) * len(_DIGITS) ** n for n, d in enumerate(digits))
        number, check = divmod(whole, _CHECKS)
        if check == _check(number):
            return number
    raise _damaged()


def _layout_of(number: int) -> Layout:
    number, width = divmod(number, _SIDES)
    number, height = divmod(number, _SIDES)
    number, tiling = divmod(number, 2)
    grid, cells = Grid(width, height, _TILINGS[tiling]), width * height
    number, count = divmod(number, cells + 1)
    number, start = divmod(number, cells + 1)
    number, goal = divmod(number, cells + 1)
    if cells > MAX_CELLS or number >= comb(cells, count):
        raise _damaged()
    mines = np.zeros(cells, np.bool_)
    for place in reversed(range(cells)):
        if count and (ways := comb(place, count)) <= number:
            mines[place], number, count = True, number - ways, count - 1
    first, last = (Cell((n - 1) % width, (n - 1) // width) if n else None for n in (start, goal))
    return Layout(grid, grid.from_rows(mines), first, last)
