"""Where the keys take the cursor, and what the flag key does on a number."""

from collections.abc import Callable

from game.play import jumps
from game.rules.board import Board
from game.rules.grid import Cell
from game.rules.view import COVERED, FLAG, QUESTION
from game.ui.commands import DIRECTIONS, EDGES, JUMPS, LEAPS, Command


class CursorKeys:
    def __init__(self) -> None:
        self._has_jumped = False
        self._walk: jumps.Walk | None = None
        self._flagged: tuple[Cell, list[Cell]] | None = None
        """The last move flagged these cells around this number."""

    def board_changed(self) -> None:
        self._walk = self._flagged = None

    def lead(self, command: Command, board: Board, cursor: Cell, columns: range) -> Cell:
        """Give the cell to which a command takes the cursor. A jump stays within the columns."""
        if command in DIRECTIONS:
            dx, dy = DIRECTIONS[command]
            moved = Cell(cursor.x + dx, cursor.y + dy)
            return moved if moved in board.grid else cursor
        if command in EDGES:
            return jumps.edge(board.grid, cursor, EDGES[command], columns)
        self._has_jumped = True
        if command in LEAPS:
            return jumps.leap(board, cursor, LEAPS[command], columns)
        if not (self._walk and self._walk.at == cursor):
            self._walk = jumps.Walk(board, cursor, columns)
        return self._walk.step(JUMPS[command])

    def moves_on_from(self, board: Board, cursor: Cell) -> bool:
        """Say whether to leave a number that is done, which is only for a player who jumps."""
        return self._has_jumped and board.is_settled(cursor)

    def flag_around(self, board: Board, number: Cell, toggle: Callable[[Cell], None]) -> None:
        """Flag all round a number, or lift those flags. To check the count would be a hint."""
        is_again = self._flagged and self._flagged[0] == number
        if self._flagged and is_again:
            cells, wanted = self._flagged[1], COVERED
        else:
            around = map(board.grid.cell, board.counted_by(number))
            cells, wanted = [cell for cell in around if board.shows(cell) >= QUESTION], FLAG
        for cell in cells * 2:  # A question mark on the way takes one more turn.
            if board.shows(cell) != wanted:
                toggle(cell)
        self._flagged = None if is_again else (number, cells)
