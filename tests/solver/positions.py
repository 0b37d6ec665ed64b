from random import Random

from hypothesis import strategies as st

from game.deal.scatter import scatter
from game.formats import board_text
from game.rules.board import Board
from game.solver.bot import MoveChooser
from tests.boards import cells_of, grids


@st.composite
def small_views(draw):
    grid, rng = draw(grids(5)), draw(st.randoms(use_true_random=True))
    cells = cells_of(grid)
    board = Board.over(scatter(grid, rng.randint(0, min(6, len(cells) - 1)), cells[0], "safe", rng))
    safe = [cell for cell in cells if not board.layout.mines[grid.site(cell)]]
    for cell in rng.sample(cells, min(2, len(cells))):
        board.toggle_flag(cell)
    for cell in rng.sample(safe, len(safe)):
        if grid.cell_count - board.opened > 14 or rng.random() < 0.2:
            board.open(cell)
    return board.view()


def game_views(grid, mines, seed):
    """Each position that the bot meets, with its fatal guesses let off."""
    board, bot = (
        Board.over(scatter(grid, mines, grid.centre, "opening", Random(seed))),
        MoveChooser(),
    )
    board.open(grid.centre)
    while not board.cleared:
        yield board.view(), board.layout
        chosen = [site for site in bot.choose(board.view()) if not board.layout.mines[site]]
        board.open_sites(chosen or [int(((board.cells > 9) & ~board.layout.mines).argmax())])


def position(mines, diagram):
    return board_text.read("\n".join([f"mines: {mines}", *diagram.split()]))
