"""Replay files of our own making, to import."""

from msgspec.structs import replace

from game.formats import files
from game.play.events import Act, Event, Spot
from game.play.game import Game
from game.play.recipe import PRESETS
from game.play.record import Setup
from tests.boards import cells_of

LONG_AGO = 1_300_000_000


def won_game(seed, ms_a_click=300, flag=False, recipe=PRESETS["beginner"]):
    """Give a Beginner game that looks dealt, played one day later for each seed."""
    game, ms = Game(replace(Setup.of(recipe, seed), origin="dealt")), 0
    game.record.played_at = LONG_AGO + 86400 * seed

    def press(cell, *acts):
        for act in (Act.POINT, *acts):
            game.apply(Event(ms, act, Spot.middle_of(cell)))

    board, grid = game.board, game.board.grid
    press(grid.centre, Act.LEFT_DOWN, Act.LEFT_UP)
    mined = [cell for cell in cells_of(grid) if board.layout.mines[grid.site(cell)]]
    if flag:
        press(mined[0], Act.RIGHT_DOWN, Act.RIGHT_UP)
    for cell in cells_of(grid):
        if cell not in mined and board.opened_by_click(cell):
            ms += ms_a_click
            press(cell, Act.LEFT_DOWN, Act.LEFT_UP)
    return game


def write(path, record):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(files.encode(record, path.suffix.lower()))
    return path


def write_wins(folder, count):
    return [write(folder / f"{n:03}.rawvf", won_game(n).record) for n in range(count)]
