"""A kind of board: everything that is chosen before the mines are laid."""

from dataclasses import dataclass, replace
from random import Random

import numpy as np

from game.deal.no_guess import MAX_CELLS, MAX_DENSITY, Grade
from game.deal.scatter import FirstClick
from game.errors import UserError
from game.play.modes import MODES, Mode
from game.rules.grid import Grid, Tiling
from game.rules.layout import check_mine_count
from game.wording import counted


def most_mines(grid: Grid, mode: Mode) -> int:
    return int(grid.cell_count * MAX_DENSITY + 1e-9) if mode.promises_logic else grid.cell_count - 1


@dataclass(frozen=True)
class Recipe:
    grid: Grid
    mines: int
    """In a density game, the number to expect."""
    first_click: FirstClick = "opening"
    mode: str = "classic"
    grade: Grade | None = None
    density: float | None = None

    def __post_init__(self) -> None:
        if self.mode not in MODES:
            raise UserError(f"there is no mode {self.mode!r}")
        grid, mode = self.grid, self.rules
        check_mine_count(grid, self.mines)
        if mode.uses_solver and grid.cell_count > MAX_CELLS:
            raise UserError(
                f"a {self.mode} board has at most {MAX_CELLS:,} cells, not {grid.cell_count:,}"
            )
        too_many = (
            self.density > MAX_DENSITY if self.density else self.mines > most_mines(grid, mode)
        )
        if mode.promises_logic and too_many:
            limit = f"{MAX_DENSITY:.0%} mines, which is {most_mines(grid, mode)} on {grid}"
            raise UserError(f"a {self.mode} board has at most {limit}")
        if mode.choose_start and grid.cell_count < 2:
            raise UserError(f"a {self.mode} board needs at least two cells")
        if self.grade and not mode.promises_logic:
            raise UserError(f"a {self.mode} board has no grade; grades are for no-guess boards")
        if mode.promises_logic:
            object.__setattr__(self, "first_click", "opening")

    @property
    def rules(self) -> Mode:
        return MODES[self.mode]

    def in_mode(self, mode: str, grade: Grade | None = None) -> "Recipe":
        return replace(self, mode=mode, grade=grade if MODES[mode].promises_logic else None)

    def on(self, tiling: Tiling) -> "Recipe":
        return replace(self, grid=replace(self.grid, tiling=tiling))

    def at_level(self, name: str) -> "Recipe":
        """That level, played the way that this board is."""
        level = LEVELS[self.grid.tiling][name]
        if self.rules.chooses_board:
            return level
        return level.in_mode(self.mode, None if self == PRESETS["evil"] else self.grade)

    def with_density(self, grid: Grid, density: float) -> "Recipe":
        if not 0 <= density < 1:
            raise UserError(f"the density must be from 0 to under 100%, not {density:.0%}")
        expected = min(round(density * grid.cell_count), grid.cell_count - 1)
        return replace(self, grid=grid, mines=expected, density=density)

    def draw_total(self, rng: Random) -> int:
        """A coin for every cell. A draw of none gets one mine; one of too many, what will fit."""
        if not self.density:
            return self.mines
        cells = self.grid.cell_count
        drawn = np.count_nonzero(
            np.frombuffer(rng.randbytes(4 * cells), "<u4") < self.density * 2**32
        )
        kept_clear = 2 + len(self.grid.offsets) if self.rules.promises_logic else 1
        return min(max(int(drawn), 1), max(cells - kept_clear, self.mines))

    @property
    def size_name(self) -> str:
        if self.density is not None:
            sizes = {side: name for name, side in DENSITY_SIZES.items() if side == self.grid.height}
            return f"{sizes.get(self.grid.width, self.grid)} at {100 * self.density:g}%"
        for name, level in LEVELS[self.grid.tiling].items():
            if (level.grid, level.mines) == (self.grid, self.mines):
                return name.capitalize()
        return f"{self.grid}, {counted(self.mines, 'mine')}"

    @property
    def title(self) -> str:
        if self == PRESETS["evil"]:
            return "Evil"
        if self.rules.goes_on_as:
            return self.rules.title
        return ", ".join([self.size_name, *self.tags])

    @property
    def tags(self) -> list[str]:
        """How it differs from a classic board."""
        tiling = self.grid.tiling
        tags = (tiling != "square" and tiling, self.mode != "classic" and self.mode, self.grade)
        return [tag for tag in tags if tag]

    @property
    def full_title(self) -> str:
        """Tells apart every kind of board that has its own records."""
        return self.title + ", safe first click" * (self.first_click == "safe")


PRESETS = {
    "beginner": Recipe(Grid(9, 9), 10),
    "beginner 8x8": Recipe(Grid(8, 8), 10),
    "intermediate": Recipe(Grid(16, 16), 40),
    "expert": Recipe(Grid(30, 16), 99),
    "evil": Recipe(Grid(30, 20), 130, mode="no-guess", grade="hard"),
}
LEVELS: dict[Tiling, dict[str, Recipe]] = {
    "square": {name: level for name, level in PRESETS.items() if name != "evil"},
    # The mines are tuned so that the bot wins as often as on the square level of the same name.
    "hex": {
        "beginner": Recipe(Grid(9, 9, "hex"), 11),
        "intermediate": Recipe(Grid(16, 16, "hex"), 44),
        "expert": Recipe(Grid(30, 16, "hex"), 99),
    },
}
DENSITY_SIZES = {"Small": 10, "Medium": 20, "Large": 30, "X Large": 40}
DENSITIES = {"Beginner": 0.05, "Easy": 0.1, "Medium": 0.15, "Hard": 0.25, "Expert": 0.3, "Pro": 0.4}
