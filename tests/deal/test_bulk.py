from random import Random
from zlib import crc32

import pytest

from game.deal import no_guess
from game.deal.bitboard import bitboard_of, to_bits
from game.deal.trial import Trial
from game.rules.grid import Cell, Grid
from game.solver.work import Work
from tests.boards import cells_of
from tests.deal.test_no_guess import deal
from tests.oracle import grade_of


@pytest.mark.parametrize("tiling", ["square", "hex"])
def test_boards_mended_in_bulk_pass_an_independent_checker(monkeypatch, tiling):
    monkeypatch.setattr(no_guess, "_BULK_CELLS", 0)
    for seed in range(30):
        rng = Random(seed)
        grid = Grid(rng.randint(8, 24), rng.randint(8, 16), tiling)
        mines, start = int(rng.uniform(0.27, 0.4) * grid.cell_count), rng.choice(cells_of(grid))
        layout, grade = deal(grid, mines, rng, rng.choice([None, "easy", "medium"]), start)
        assert (layout.mine_count, grade_of(layout)) == (mines, grade)
        assert layout.blanks[grid.site(start)]


@pytest.mark.parametrize(
    ("grid", "start"), [(Grid(200, 200), Cell(0, 0)), (Grid(110, 110, "hex"), Cell(55, 55))]
)
def test_a_large_dense_board_takes_little_work(grid, start):
    mines = grid.cell_count * 2 // 5
    layout, _ = deal(grid, mines, Random(7), start=start, limit=40_000)
    assert layout.mine_count == mines
    board, work = bitboard_of(grid), Work(no_guess.WORK_LIMIT)
    trial = Trial(board, to_bits(layout.mines), 1 << grid.site(layout.start), work)
    trial.use_single_numbers()
    while trial.use_pairs():
        trial.use_single_numbers()
    assert (board.to_mask(trial.opened) == grid.inside & ~layout.mines).all()


@pytest.mark.parametrize(
    ("grid", "mines", "checksum"),
    [(Grid(100, 100), 3000, 970976248), (Grid(120, 120), 3600, 3359883418)],
)
def test_seeds_short_of_the_bulk_limits_keep_their_boards(grid, mines, checksum):
    assert crc32(deal(grid, mines, Random(1))[0].mines.tobytes()) == checksum
