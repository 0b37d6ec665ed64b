"""An MBF board is the width, the height, the count, then a byte each for every mine's x and y."""

import re
import struct
from contextlib import suppress

from game.errors import UserError
from game.formats.buttons import refuse_what_cannot_be_held
from game.formats.typed import bare_lines
from game.language import _
from game.rules.grid import Cell, Grid
from game.rules.layout import Layout

_HEADER = struct.Struct(">BBH")
_LONGEST_HEX = 6 * (_HEADER.size + 2 * 255**2)
_GAPS = re.compile(r"0x|[\s,;|\[\]]")
_PAIRS = re.compile(r"[0-9a-f]{2}( [0-9a-f]{2})*")
_LABEL = re.compile(r"^[a-z ]+[:=]")
_REMARK = re.compile(r"#.*|.*[^\W\d_fh]{2}.*")


def bytes_in(text: str) -> bytes | None:
    """Give the bytes of a board that is spelt in hex, as trainers pass boards on, or None."""
    if len(text) > _LONGEST_HEX:
        return None
    lines = [_LABEL.sub("", line).partition(" # ")[0] for line in bare_lines(text.lower())]
    lines = [line for line in (" ".join(_GAPS.sub(" ", line).split()) for line in lines) if line]
    spaced = [line for line in lines if _PAIRS.fullmatch(line)]
    # No row of board text is spelt in pairs, so this is MBF even if it is cut short.
    if spaced and spaced[0].count(" ") >= _HEADER.size - 1:
        is_alone = all(_PAIRS.fullmatch(line) or _REMARK.fullmatch(line) for line in lines)
        return bytes.fromhex("".join(spaced)) if is_alone else None
    with suppress(ValueError):
        data = bytes.fromhex("".join(lines))
        return data if _is_whole(data) and all(data[:2]) else None
    return None


def _is_whole(data: bytes) -> bool:
    return len(data) == _HEADER.size + 2 * int.from_bytes(data[2 : _HEADER.size])


def read(data: bytes) -> Layout:
    if not _is_whole(data):
        problem = _("it is cut short, or is not an MBF board: its length does not fit its mines")
        raise UserError(problem)
    places = data[_HEADER.size :]
    return Layout.of(Grid(data[0], data[1]), map(Cell, places[::2], places[1::2]))


def write(layout: Layout) -> bytes:
    refuse_what_cannot_be_held("MBF", layout, 255)
    header = _HEADER.pack(layout.grid.width, layout.grid.height, layout.mine_count)
    return header + bytes(value for place in layout.mine_places() for value in place)
