"""Which guesses no later move could avoid, checked against every way to lay the mines."""

from collections import Counter
from random import Random

import pytest

from game.rules.board import Board
from game.rules.grid import Cell, Grid
from game.rules.layout import Layout
from game.solver import guess, unavoidable
from game.solver.odds import odds_of
from game.solver.patch import Patch
from game.solver.unavoidable import forced_among
from tests.boards import cells_of, naive_neighbours
from tests.oracle import every_layout
from tests.seas import begun, random_sea

COUNT = 200


def pocket_of(view, cell):
    before = Patch(view.grid, view.cells, view.mines, cell, features=view.features)
    return set(map(before.cell, forced_among(before.odds(), [before.site(cell)])))


def left_after(near, layouts, truth, opened):
    """The layouts that still fit once these cells, and then all that are proved safe, are open."""
    while True:
        layouts = [
            mines
            for mines in layouts
            if not mines & opened
            and all(len(near[at] & mines) == len(near[at] & truth) for at in opened)
        ]
        if not (safe := set(near).difference(opened, *layouts)):
            return layouts, opened
        opened = opened | safe


def never_avoided(near, layouts, cell, pocket):
    """Whenever the cell is a mine, a player who opens all else by luck is still stuck in there."""
    for truth in (mines for mines in layouts if cell in mines):
        left, opened = left_after(near, layouts, truth, set(near) - truth - pocket)
        if opened & pocket or all(cell in mines for mines in left):
            return False
    return True


def has_a_twin(near, layouts, cell):
    """Whenever the cell is a mine, one other cell could be instead, and no third could tell."""

    def are_twins(ours, theirs):
        return theirs in layouts and all(
            len(near[at] & ours) == len(near[at] & theirs) for at in set(near) - ours - theirs
        )

    mined = [mines for mines in layouts if cell in mines]
    others = {other for other in near if all(other not in mines for mines in mined)}
    return any(all(are_twins(mines, mines ^ {cell, o}) for mines in mined) for o in others)


def positions(tiling, count):
    for seed in range(count):
        rng = Random(seed)
        grid = Grid(*rng.choice([(5, 4), (7, 2), (6, 3)]), tiling)
        cells = cells_of(grid)
        mines = rng.sample(cells, rng.randint(3, 5))
        board, most = Board.over(Layout.of(grid, mines)), rng.randint(7, 11)
        for cell in rng.sample(cells, len(cells)):
            if cell not in mines and len(cells) - board.opened > most:
                board.open(cell)
        yield board.view()


def seas(count):
    for seed in range(count):
        rng, grid = Random(seed), Grid(6, 3, ("square", "hex")[seed % 2])
        board = begun(layout := random_sea(grid, 4, seed))
        for cell in rng.sample(cells_of(grid), 9):
            if layout.safe[grid.site(cell)] and not board.cleared:
                board.open(cell)
        yield board.view()


def numbers_of(view):
    """The cells that each cell of water would count. In fog there are none."""
    grid, features = view.grid, view.features
    return {
        cell: set() if features and features.fog[grid.site(cell)] else naive_neighbours(grid, cell)
        for cell in cells_of(grid)
        if not features or features.water[grid.site(cell)]
    }


def test_a_pocket_is_never_decided_and_hardly_any_is_missed():
    seen = Counter()
    for view in (*positions("square", COUNT), *positions("hex", COUNT), *seas(COUNT // 2)):
        layouts = every_layout(view)
        near = numbers_of(view)
        covered = [cell for cell in near if view.cells[view.grid.site(cell)] > 8]
        doubtful = set().union(*layouts) - set.intersection(*layouts)
        is_early = len(set().union(*layouts)) < len(covered)
        for cell in sorted(doubtful):
            if pocket := pocket_of(view, cell):
                assert never_avoided(near, layouts, cell, pocket)
                seen[min(len(pocket), 5) if is_early else "late"] += 1
                continue
            assert is_early
            assert not has_a_twin(near, layouts, cell)
            # Every pocket lies within the largest, from which no safe move ever takes a cell.
            largest = set(doubtful)
            while opened := largest & set().union(
                *(
                    left_after(near, layouts, truth, set(near) - truth - largest)[1]
                    for truth in layouts
                    if cell in truth
                )
            ):
                largest -= opened
            seen["missed" if never_avoided(near, layouts, cell, largest) else "avoidable"] += 1
    assert all(seen[kind] for kind in (2, 3, 4, 5, "late", "avoidable")), seen
    assert seen["missed"] <= 0.02 * seen.total(), seen


def test_each_pair_that_the_bot_takes_early_is_a_pocket():
    found = 0
    for view in positions("square", COUNT):
        for site in guess._coin_flips(odds := odds_of(view)):
            assert unavoidable.pocket_at(odds, site)
            found += 1
    assert found


def view_from(diagram, width=32, height=16):
    """Lay a corner of a large board. `*` is a mine, `?` is safe and covered, and `.` is open.

    A covered sea lies on the right, with safe cells along its edge.
    """
    grid, rng = Grid(width, height), Random(0)
    marks = {Cell(x, y): c for y, row in enumerate(diagram.split()) for x, c in enumerate(row)}
    sea = [cell for cell in cells_of(grid) if cell.x >= width - 8]
    mines = {cell for cell, mark in marks.items() if mark == "*"} | set(
        rng.sample(sea, len(sea) // 6)
    )
    layout = Layout.of(grid, mines)
    board = Board.over(layout)
    for cell in set(cells_of(grid)) - mines - set(sea):
        if marks.get(cell) != "?":
            board.cells[grid.site(cell)] = layout.numbers[grid.site(cell)]
    return board.view()


LONG_CHAIN = "*?." * 6 + "*?* " + "." * 20 + "*"


@pytest.mark.parametrize(
    ("diagram", "cell", "size"),
    [
        (".**?* .*..*", (2, 0), 2),
        (".**?* .*..*", (3, 0), 2),
        ("*. ?. **", (0, 0), 2),
        ("*..* .*?. .?*. *..*", (1, 1), 4),
        ("*?.*?* .....*", (0, 0), 4),
        (LONG_CHAIN, (9, 0), 14),
        ("*?* ?.* ***", (0, 0), 3),
        # The mine total could yet give these mines away.
        ("*?. ?*. ..*", (1, 1), 0),
        ("*?* ***", (0, 0), 0),
        (".**?* .*..*", (1, 0), 0),
        (".**?* .*..*", (27, 8), 0),
    ],
)
def test_pairs_blocks_chains_and_corners_are_found_while_the_sea_is_still_covered(
    diagram, cell, size
):
    assert len(pocket_of(view_from(diagram), Cell(*cell))) == size


def test_a_pocket_is_found_on_a_board_too_large_to_count():
    assert pocket_of(view_from("*. ?. **", 260, 260), Cell(0, 0)) == {(0, 0), (0, 1)}


def test_a_search_that_runs_out_of_work_claims_nothing(monkeypatch):
    monkeypatch.setattr(unavoidable, "_WORK", 20)
    assert not pocket_of(view_from(LONG_CHAIN), Cell(9, 0))
