from random import Random

import pygame
import pytest
from hypothesis import given

from game.deal.no_guess import deal_no_guess
from game.errors import UserError
from game.formats import board_text, code
from game.rules.grid import Cell, Grid
from game.solver.work import Work
from tests.boards import layouts


@given(layouts(14))
def test_a_code_holds_the_layout_and_a_slip_in_it_is_caught(layout):
    word = code.write(layout)
    back = code.read(f" {word[:9]}\n{word[9:]}.")
    assert (back.grid, back.mine_places()) == (layout.grid, layout.mine_places())
    with pytest.raises(UserError):
        code.read(word[:-1])


def test_a_code_is_short_stable_and_pasted_as_an_assisted_game(launch):
    assert board_text.write(code.read("MS1-eWk0ERqtC1")) == "start: 3,0\n*...\n..*.\n"
    layout, _ = deal_no_guess(Grid(30, 16), 99, Cell(15, 8), None, Random(1), Work(10**6))
    driver = launch()
    pygame.scrap.put_text(word := code.write(layout))
    driver.choose("Classic game", "Custom", "Paste a board")
    assert len(word) < 76
    assert (driver.game.board.layout.mine_places(), driver.game.assisted) == (
        layout.mine_places(),
        True,
    )
