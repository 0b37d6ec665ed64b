"""A scripted player who clears a board by keys, always taking the move that costs fewest presses.

It reasons without a slip, and knows where each jump will land.
"""

from itertools import product

from game.play.jumps import Walk, edge, leap
from game.rules.view import FLAG, OUTSIDE, QUESTION
from game.solver.odds import odds_of

_WAYS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
_EDGES = dict(zip(("pageup", "pagedown", "home", "end"), _WAYS.values(), strict=True))
_MOST_JUMPS = 3


def _arrows(start, end):
    across, down = end.x - start.x, end.y - start.y
    return ["right"] * across + ["left"] * -across + ["down"] * down + ["up"] * -down


def _departures(board, cursor, jumps):
    """List the keys that may come before the arrows, each with the cell that they reach."""
    found = [([], cursor)]
    if jumps:
        reached = {cursor: []}
        for _ in range(_MOST_JUMPS):
            for (start, keys), (key, way) in product([*reached.items()], _WAYS.items()):
                end = leap(board, start, way)
                reached.setdefault(end, [*keys, f"shift+{key}"])
        found = [(keys, end) for end, keys in reached.items()]
        found += [([key], edge(board.grid, cursor, way)) for key, way in _EDGES.items()]
        for key, way in (("e", 1), ("q", -1)):
            walk = Walk(board, cursor)
            found += [([key] * (n + 1), walk.step(way)) for n in range(_MOST_JUMPS)]
    return found


def _moves(board, flags_around):
    """List each sound move as a site, its key, and the number of cells that it settles."""
    grid, cells, moves = board.grid, board.cells, []
    unflagged, flags = grid.count_around(cells >= QUESTION), grid.count_around(cells == FLAG)
    for site in ((cells < OUTSIDE) & (unflagged > 0)).nonzero()[0].tolist():
        covered = [near for near in grid.neighbours(site) if cells[near] >= QUESTION]
        if flags[site] == cells[site]:
            moves += [(site, "space", len(covered)), *((near, "space", 1) for near in covered)]
        elif flags[site] + unflagged[site] == cells[site]:
            moves += [(near, "f", 1) for near in covered]
            moves += [(site, "f", len(covered))] * flags_around
    if moves:
        return moves
    odds = odds_of(board.view())
    mines = ((odds.table == 1) & (cells >= QUESTION)).nonzero()[0].tolist()
    return [(site, "space", 1) for site in odds.safe] + [(site, "f", 1) for site in mines]


def next_keys(board, cursor, jumps, flags_around):
    departures = _departures(board, cursor, jumps)
    plans = (
        ([*keys, *_arrows(reached, board.grid.cell(site)), key], settled)
        for site, key, settled in _moves(board, flags_around)
        for keys, reached in departures
    )
    return min(plans, key=lambda plan: len(plan[0]) / plan[1])[0]


def presses_to_win(driver, jumps=True, flags_around=True):
    """Play a no-guess board through the real keys."""
    driver.keys("space")
    if not driver.game.running:
        driver.keys("space")
    presses = 1
    while not driver.game.over:
        keys = next_keys(driver.game.board, driver.source.cursor, jumps, flags_around)
        driver.keys(*keys)
        presses += len(keys)
    assert driver.game.result == "won"
    return presses
