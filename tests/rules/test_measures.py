from hypothesis import given

from game.rules.board import Board
from game.rules.measures import Measures
from tests.boards import cells_of, layouts
from tests.rules.naive_board import NaiveBoard


@given(layouts(12))
def test_3bv_is_the_fewest_plain_clicks_that_win(layout):
    naive, board, measures = NaiveBoard(layout), Board.over(layout), Measures(layout)
    safe = [cell for cell in cells_of(layout.grid) if cell not in naive.mines]
    clicked = []
    for cell in sorted(safe, key=naive.number):
        if board.open(cell):
            clicked.append(naive.number(cell))
            assert measures.solved(board.cells) == len(clicked)
    assert (measures.bbbv, measures.openings) == (len(clicked), clicked.count(0))
