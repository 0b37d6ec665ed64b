"""What the player can see. A view holds no hidden mine, so whatever reads one cannot cheat."""

from dataclasses import dataclass

from game.rules.grid import Codes, Grid

# 0 to 8 are open cells. The order lets one comparison ask "is it open" (below OUTSIDE), "is it
# unknown" (FLAG and up) or "can it be opened" (QUESTION and up).
OUTSIDE, FLAG, QUESTION, COVERED = 9, 10, 11, 12
# These appear only in the picture of a lost game.
MINE, EXPLODED, WRONG_FLAG = 13, 14, 15


@dataclass(frozen=True, eq=False)
class View:
    grid: Grid
    cells: Codes
    mines: int
