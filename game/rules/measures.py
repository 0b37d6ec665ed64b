"""3BV and its parts measure how much work a layout is."""

from functools import cached_property, lru_cache

import numpy as np

from game.rules.grid import Codes, Mask
from game.rules.groups import label_groups
from game.rules.layout import Layout
from game.rules.view import OUTSIDE


class Measures:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        grid = layout.grid
        self.opening_of, self.openings = label_groups(grid, layout.blanks)
        beside_blank = grid.count_around(layout.blanks) > 0
        self.lone_numbers: Mask = grid.inside & ~(layout.mines | layout.blanks | beside_blank)
        """No opening reveals these numbers, so each costs a click."""
        self.bbbv = self.openings + int(np.count_nonzero(self.lone_numbers))

    @cached_property
    def islands(self) -> int:
        return label_groups(self.layout.grid, self.lone_numbers)[1]

    def solved(self, cells: Codes) -> int:
        """Count the 3BV already cleared. An opening counts once all its blanks are open."""
        closed = cells > OUTSIDE
        unfinished = np.bincount(self.opening_of[closed & self.layout.blanks])
        left = np.count_nonzero(unfinished) + np.count_nonzero(closed & self.lone_numbers)
        return self.bbbv - int(left)


measures_of = lru_cache(maxsize=1)(Measures)
