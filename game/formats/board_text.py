"""Board text: optional `key: value` lines, then a row a line."""

import re
from difflib import get_close_matches
from typing import cast

import numpy as np

from game.errors import UserError
from game.rules.grid import MAX_SIDE, Cell, Codes, Grid, Tiling
from game.rules.layout import Layout, check_mine_count
from game.rules.view import COVERED, FLAG, MINE, OUTSIDE, QUESTION, View

_KEYS = ("mines", "grid", "start", "goal")
_CODES = {**{str(n): n for n in range(9)}, ".": COVERED, "*": MINE, "F": FLAG}
_SYMBOL_OF = np.zeros(MINE + 1, np.uint8)
_SYMBOL_OF[list(_CODES.values())] = [ord(symbol) for symbol in _CODES]
_SYMBOL_OF[QUESTION] = ord(".")
_TO_CODES = str.maketrans({symbol: chr(code) for symbol, code in _CODES.items()})
_NOT_A_CELL = re.compile(r"[^0-8.*F]")
_MAX_LINES = 4 * MAX_SIDE


def parse_cell(text: str) -> Cell:
    found = re.fullmatch(r"\s*(\d{1,9})\s*,\s*(\d{1,9})\s*", text)
    if not found:
        raise UserError(f"a cell is written X,Y, such as 4,2, not {text[:20]!r}")
    return Cell(int(found[1]), int(found[2]))


def read(text: str) -> Layout | View:
    """A layout, or a position if the text hides its mines."""
    fields, rows = _split(text)
    tiling = fields.get("grid", "square")
    grid = Grid(len(rows[0]), len(rows), cast(Tiling, tiling))
    codes = np.frombuffer("".join(rows).translate(_TO_CODES).encode(), np.uint8)
    cells = grid.from_rows(codes, OUTSIDE)
    if not re.fullmatch(r"\d{1,9}", fields.get("mines", "0")):
        raise UserError(f"mines must be a whole number, not {fields['mines'][:20]!r}")
    stated = int(fields["mines"]) if "mines" in fields else None

    played_on = bool((codes < COVERED).any())
    drawn = int(np.count_nonzero(codes == MINE))
    if played_on and drawn:
        raise UserError("a layout has only . and *, and a position has no *; this has both")
    if played_on or (stated and not drawn):
        if stated is None:
            raise UserError("a position needs its total, on a line such as 'mines: 10'")
        check_mine_count(grid, stated)
        return View(grid, cells, stated)
    if stated not in (None, drawn):
        raise UserError(f"it says mines: {stated}, but {drawn} are drawn")
    marked = (parse_cell(fields[key]) if key in fields else None for key in ("start", "goal"))
    return Layout(grid, cells == MINE, *marked)


def _split(text: str) -> tuple[dict[str, str], list[str]]:
    fields: dict[str, str] = {}
    rows: list[str] = []
    if max(text.count("\n"), text.count("\r")) > _MAX_LINES:
        raise UserError(f"it has over {_MAX_LINES} lines; a board has at most {MAX_SIDE} rows")
    for number, line in enumerate(text.splitlines(), 1):
        key, colon, value = (part.strip() for part in line.lower().partition(":"))
        # Word processors turn three full stops into one character.
        row = "".join(line.upper().replace("\N{HORIZONTAL ELLIPSIS}", "...").split())
        if not row or row.startswith("#"):
            continue
        if colon:
            if key in fields:
                raise UserError(f"line {number} starts a second board; keep one to a file")
            if key in _KEYS:
                fields[key] = value
            elif meant := get_close_matches(key[:20], _KEYS, 1, 0.75):
                raise UserError(f"line {number}: {key!r} is not a key; is it {meant[0]!r}?")
        elif stray := _NOT_A_CELL.search(row):
            if rows or not _is_title(row):
                raise UserError(f"line {number}: {stray[0]!r} is not a cell (. * 0-8 F)")
        elif rows and len(row) != len(rows[0]):
            raise UserError(f"line {number} has {len(row)} cells; the first row has {len(rows[0])}")
        else:
            rows.append(row)
    if not rows:
        raise UserError("there is no board, as no row is made of . * 0-8 and F")
    return fields, rows


def _is_title(line: str) -> bool:
    """Told apart from a first row with a typing slip, which must not be dropped unseen."""
    has_word = re.search(r"[^\W\d_]{3}", line.replace("F", "")) is not None
    return has_word and line.count(".") + line.count("*") < len(line) / 4


def write(board: Layout | View) -> str:
    grid = board.grid
    fields: dict[str, object] = {"grid": grid.tiling} if grid.tiling != "square" else {}
    if isinstance(board, View):
        fields["mines"] = board.mines
        cells: Codes = board.cells
    else:
        fields |= {
            key: cell for key, cell in (("start", board.start), ("goal", board.goal)) if cell
        }
        cells = np.where(board.mines, np.uint8(MINE), np.uint8(COVERED))
    rows = [row.tobytes().decode() for row in _SYMBOL_OF[grid.to_rows(cells)]]
    return "\n".join([*(f"{key}: {value}" for key, value in fields.items()), *rows]) + "\n"
