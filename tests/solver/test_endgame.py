from functools import cache

from hypothesis import given

from game.solver.endgame import Endgame
from game.solver.odds import odds_of
from game.solver.work import Work
from tests.boards import cells_of, naive_neighbours
from tests.oracle import every_layout
from tests.solver.positions import small_views


@given(small_views())
def test_the_endgame_search_picks_a_move_as_good_as_any(view):
    grid, layouts, odds = view.grid, every_layout(view), odds_of(view)
    if odds.safe or not 1 < len(layouts) <= 24:
        return
    covered = [cell for cell in cells_of(grid) if view.cells[grid.site(cell)] > 8]

    def outcomes(possible, cell):
        by_number = {}
        for mines in possible:
            if cell not in mines:
                by_number.setdefault(len(mines & naive_neighbours(grid, cell)), []).append(mines)
        return [frozenset(group) for group in by_number.values()]

    @cache
    def wins(possible):
        splits = [
            parts for cell in covered if (parts := outcomes(possible, cell)) not in ([], [possible])
        ]
        return max((sum(map(wins, parts)) for parts in splits), default=1)

    possible = frozenset(map(frozenset, layouts))
    chosen = grid.cell(Endgame(odds.census, Work(10**7)).best_site())
    assert sum(map(wins, outcomes(possible, chosen))) == wins(possible)
