"""An MBF board is the width, the height, the count, then a byte each for every mine's x and y."""

import struct

from game.errors import UserError
from game.formats.buttons import refuse_what_cannot_be_held
from game.language import _
from game.rules.grid import Cell, Grid
from game.rules.layout import Layout

_HEADER = struct.Struct(">BBH")


def read(data: bytes) -> Layout:
    width, height, count = _HEADER.unpack_from(data.ljust(_HEADER.size))
    if len(data) != _HEADER.size + 2 * count:
        problem = _("it is cut short, or is not an MBF board: its length does not fit its mines")
        raise UserError(problem)
    places = data[_HEADER.size :]
    return Layout.of(Grid(width, height), map(Cell, places[::2], places[1::2]))


def write(layout: Layout) -> bytes:
    refuse_what_cannot_be_held("MBF", layout, 255)
    header = _HEADER.pack(layout.grid.width, layout.grid.height, layout.mine_count)
    return header + bytes(value for place in layout.mine_places() for value in place)
