"""This deals a Patrol's legs, and finds where logic runs out on one.

One number, or two together, always suffice, so the mine total is never needed. Each cell that they
prove lies beside open water, so no number that matters is east of the ship.
"""

from random import Random

from game.deal.bitboard import bitboard_of, to_bits
from game.deal.channel import deal_channel
from game.deal.crossing import spread
from game.deal.no_guess import WORK_LIMIT, Grade, deal_no_guess
from game.deal.trial import Trial
from game.rules.grid import Cell, Grid, Mask
from game.rules.layout import Layout
from game.solver.work import Work

_OPENING_COLUMNS = 10


def deal_passage(grid: Grid, mines: int, grade: Grade, has_goal: bool, rng: Random) -> Layout:
    """The opening gives room to begin, and stays near the western shore."""
    board, start = bitboard_of(grid), Cell(1, grid.height // 2)
    while True:
        if has_goal:
            goal = Cell(grid.width - 1, 1 + int(rng.random() * (grid.height - 2)))
            layout = deal_channel(grid, mines, start, goal, grade, rng, Work(WORK_LIMIT))[0]
        else:
            layout = deal_no_guess(grid, mines, start, grade, rng, Work(WORK_LIMIT))[0]
        blanks = spread(board, 1 << grid.site(start), to_bits(layout.blanks))
        opening = grid.to_rows(board.to_mask(board.grow(blanks) & board.inside))
        if opening.sum() > len(grid.offsets) + 2 and not opening[:, _OPENING_COLUMNS:].any():
            return layout


def within_logic(layout: Layout) -> Mask:
    """Give every cell that logic can open from the start."""
    assert layout.start
    board = bitboard_of(layout.grid)
    start = 1 << layout.grid.site(layout.start)
    trial = Trial(board, to_bits(layout.mines), start, Work(WORK_LIMIT))
    trial.use_single_numbers()
    while trial.use_pairs():
        trial.use_single_numbers()
    return board.to_mask(trial.opened)


def proves_a_cell(layout: Layout, unknown: Mask, numbers: Mask, wanted: Mask) -> bool:
    """Tell whether these numbers, singly or in pairs, prove one of the wanted cells safe."""
    board, mines, hidden = bitboard_of(layout.grid), to_bits(layout.mines), to_bits(unknown)
    shown, goal = to_bits(numbers), to_bits(wanted)
    trial = Trial(board, mines, shown, Work(WORK_LIMIT))
    trial.hidden_mines, trial.hidden_safe = hidden & mines, hidden & ~mines
    while True:
        before = trial.hidden_mines, trial.hidden_safe
        trial.hidden_mines &= ~board.grow(shown & ~board.grow(trial.hidden_safe))
        trial.learn(trial.hidden_safe & board.grow(shown & ~board.grow(trial.hidden_mines)), 0)
        if before == (trial.hidden_mines, trial.hidden_safe) and not trial.use_pairs():
            return False
        if trial.opened & ~shown & goal:
            return True
        # A cell that is proved but not opened shows no number.
        trial.opened = shown
