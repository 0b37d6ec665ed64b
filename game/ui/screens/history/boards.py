"""Pictures of how games ended, for the room that a short list leaves."""

import sqlite3
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from pygame import FRect

from game import wording
from game.errors import UserError
from game.play.game import Game
from game.play.showing import aftermath
from game.rules.grid import Codes, Grid
from game.storage.entries import Entry
from game.storage.games import load
from game.ui.board.miniature import miniature
from game.ui.painter import Painter
from game.ui.widgets.areas import columns
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Card

Boards = dict[str, tuple[Grid, Codes]]
"""Each is found by its game's uid."""
_MOST_CELLS = 2500


def read_boards(db: sqlite3.Connection, entries: Iterable[Entry]) -> Boards:
    boards: Boards = {}
    for entry in entries:
        recipe = entry.kind.recipe
        if recipe and recipe.mode.has_one_board and recipe.grid.cell_count <= _MOST_CELLS:
            with suppress(UserError):
                game = Game.replayed(load(db, entry.uid, trail=False)[0])
                # An unfinished game is shown covered, or it could be studied with no clock running.
                looks = aftermath(game) if game.over else Game(game.setup).board.cells
                boards[entry.uid] = (game.board.grid, looks)
    return boards


def board_cards(
    area: FRect,
    entries: list[Entry],
    boards: Boards,
    painter: Painter,
    describe: Callable[[Entry], str],
    on_choose: Callable[[Entry], None],
) -> list[Widget]:
    shown = [entry for entry in entries if entry.uid in boards]
    return [
        Card(
            place,
            wording.duration(entry.summary.time_ms),
            describe(entry),
            partial(miniature, painter.theme, *boards[entry.uid]),
            partial(on_choose, entry),
        )
        for place, entry in zip(columns(area, len(shown)), shown, strict=True)
    ]
