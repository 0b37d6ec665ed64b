"""Writing EVF version 4. ms_toollib reads it; its own writer stamps events with the wall clock."""

import struct
from collections import Counter

import numpy as np

from game import __version__
from game.formats.buttons import GESTURES, classic_events, refuse_what_cannot_be_held
from game.play.events import OFF_BOARD, SUBCELLS, Act, Event, Spot
from game.play.game import Game
from game.play.mouse import Move
from game.play.record import Record, Setup
from game.play.summary import summarise
from game.rules.grid import Grid
from game.rules.layout import Layout
from game.rules.view import FLAG

_VERSION = 4
_WON = 0x80
_STANDARD, _KNOWN_BOARD = 0, 1
_CODES = {Act.POINT: 1, Act.LEFT_DOWN: 2, Act.LEFT_UP: 3, Act.RIGHT_DOWN: 4, Act.RIGHT_UP: 5}
_WAIT = 255


def write(record: Record) -> bytes:
    layout, game = record.layouts[-1], Game.replayed(record)
    refuse_what_cannot_be_held("EVF", layout, 255)
    grid, summary = layout.grid, summarise(game)
    # Anything but a plain, unaided game is marked so that no ranking takes it for one.
    is_plain = not game.assisted and not game.setup.recipe.rules.uses_solver
    header = struct.pack(
        ">BBBBBHBHHI2sQQ",
        *(
            _VERSION,
            _WON * (summary.result == "won"),
            0,
            grid.height,
            grid.width,
            layout.mine_count,
        ),
        *(
            SUBCELLS,
            _STANDARD if is_plain else _KNOWN_BOARD,
            summary.bbbv,
            min(summary.time_ms, 2**32 - 1),
        ),
        *(b"XX", 0, 1000 * summary.time_ms),
    )
    program, no_names, none = f"Naval Minesweeper {__version__}\0".encode(), bytes(3), bytes(2)
    mines = np.packbits(grid.to_rows(layout.mines)).tobytes()
    events = _events(
        grid, _counted_from_start(layout, list(classic_events("EVF", record, question_marks=False)))
    )
    return b"".join([header, program, no_names, none, mines, none, events, b"\0", none])


def _counted_from_start(layout: Layout, events: list[Event]) -> list[Event]:
    """Before the first opening ms_toollib counts only flags that stay. Any other click there is
    moved to just after it, as one that does nothing."""
    game, used = Game(*Setup.for_board(layout)), 0
    while game.started_ms is None:
        game.apply(events[used])
        used += 1
    grid, cells, opening = layout.grid, game.board.cells, events[used - 1]
    flags = np.flatnonzero(cells == FLAG).tolist()
    spare = game.clicks - Counter({Move.OPEN: 1, Move.FLAG: len(flags)})
    if game.over or not spare:
        return events
    covered = Spot.middle_of(grid.cell(int(cells.argmax())))
    moves = [(Move.FLAG, Spot.middle_of(grid.cell(site))) for site in flags]
    moves.append((Move.OPEN, opening.spot))
    moves += [(move, covered if move is Move.CHORD else OFF_BOARD) for move in spare.elements()]
    return [
        Event(opening.ms, act, spot) for move, spot in moves for act in GESTURES[move]
    ] + events[used:]


def _events(grid: Grid, events: list[Event]) -> bytes:
    off_board = Spot(grid.width * SUBCELLS, grid.height * SUBCELLS)
    packed, last_ms, last = [], events[0].ms, Spot(0, 0)
    for ms, act, spot in events:
        delay, spot = ms - last_ms, spot if spot.cell in grid else off_board
        while delay > 255:
            packed.append(struct.pack(">BH", _WAIT, wait := min(delay, 2**16 - 1)))
            delay -= wait
        packed.append(struct.pack(">BBhh", _CODES[act], delay, spot.x - last.x, spot.y - last.y))
        last_ms, last = ms, spot
    return b"".join(packed)
