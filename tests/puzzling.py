"""Playing puzzles in tests."""

from game.play.events import Act, Event, Spot
from game.solver.odds import odds_of


def proved(game):
    """List the covered cells that the board proves safe."""
    return [game.board.grid.cell(site) for site in sorted(odds_of(game.board.view()).safe)]


def unproved(game, mined):
    """List the covered mines, or the safe cells that only luck could open."""
    board, sure = game.board, proved(game)
    sites = (board.layout.mines if mined else board.layout.safe).nonzero()[0].tolist()
    cells = map(board.grid.cell, sites)
    return [cell for cell in cells if board.opened_by_click(cell) and cell not in sure]


def press(game, cell, act=Act.KEY_OPEN):
    return game.apply(Event(100 * len(game.record.events), act, Spot.middle_of(cell)))


def solve(game, click=None):
    click = click or (lambda cell: press(game, cell))
    while not game.over:
        for cell in [game.required_start] if game.required_start else proved(game):
            if game.board.opened_by_click(cell):
                click(cell)
    return game
