"""A kind of board: everything that is chosen before the mines are laid."""

from dataclasses import dataclass

from game.deal.scatter import FirstClick
from game.rules.grid import Grid
from game.rules.layout import check_mine_count


@dataclass(frozen=True)
class Recipe:
    grid: Grid
    mines: int
    first_click: FirstClick = "opening"
    mode: str = "classic"
    grade: str | None = None
    density: float | None = None

    def __post_init__(self) -> None:
        check_mine_count(self.grid, self.mines)

    @property
    def title(self) -> str:
        for name, preset in PRESETS.items():
            if (preset.grid, preset.mines) == (self.grid, self.mines):
                return name.capitalize()
        return f"{self.grid}, {self.mines} mine{'s' * (self.mines != 1)}"

    @property
    def full_title(self) -> str:
        """Tells apart every kind of board that has its own records."""
        return self.title + ", safe first click" * (self.first_click == "safe")


PRESETS = {
    "beginner": Recipe(Grid(9, 9), 10),
    "beginner 8x8": Recipe(Grid(8, 8), 10),
    "intermediate": Recipe(Grid(16, 16), 40),
    "expert": Recipe(Grid(30, 16), 99),
}
