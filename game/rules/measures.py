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
        self.lone_numbers: Mask = layout.safe & ~(layout.blanks | beside_blank)
        """No opening reveals these cells, so each costs a click. Any in fog are among them."""
        self.bbbv = self.openings + int(np.count_nonzero(self.lone_numbers))
        if layout.features and layout.features.opened and layout.start:
            # The cells that are opened for the player cost no click beyond the one on the start.
            sites = {grid.site(cell) for cell in (layout.start, *layout.features.opened)}
            openings = {self.opening_of.item(site) for site in sites} - {0}
            self.bbbv += 1 - len(openings) - sum(map(self.lone_numbers.item, sites))

    @cached_property
    def islands(self) -> int:
        return label_groups(self.layout.grid, self.lone_numbers)[1]

    def solved(self, cells: Codes) -> int:
        """Count the 3BV already cleared. An opening counts once all its blanks are open."""
        closed = cells > OUTSIDE
        unfinished = np.bincount(self.opening_of[closed & self.layout.blanks])
        left = np.count_nonzero(unfinished) + np.count_nonzero(closed & self.lone_numbers)
        is_untouched = self.layout.features and not (cells < OUTSIDE).any()
        return 0 if is_untouched else self.bbbv - int(left)


measures_of = lru_cache(maxsize=1)(Measures)
