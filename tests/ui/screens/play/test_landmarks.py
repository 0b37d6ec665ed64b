"""Playing among landmarks, by each device."""

import pytest

from game.rules.grid import Cell
from game.rules.view import FLAG
from game.ui.board.tiles import PRESSED
from tests.boards import cells_of
from tests.driver import LEFT, MIDDLE, RIGHT
from tests.seas import sea_from

SEA = sea_from(">.*..#. ######. S*...*B R*.*...", roped=[(1, 3), (2, 3)])
TOWER, BEAM = Cell(0, 0), {Cell(x, 0) for x in range(1, 5)}


@pytest.fixture
def player(launch):
    player = launch(SEA)
    player.click(SEA.start)
    player.wait(1)
    return player


def looks(player):
    return {cell: player.cell_pixels(cell) for cell in cells_of(SEA.grid)}


def changed(before, after):
    return {cell for cell in before if before[cell] != after[cell]}


@pytest.mark.parametrize("landmark", SEA.features.landmarks, ids=lambda landmark: landmark.kind)
def test_pointing_at_a_landmark_lights_just_the_cells_that_it_counts(player, landmark):
    before = looks(player)
    player.move(player.at(landmark.cell))
    player.wait(0.1)
    assert changed(before, looks(player)) == {landmark.cell, *landmark.cells}
    player.move(player.at(SEA.start))
    player.wait(0.1)
    assert looks(player) == before


def test_a_finger_lights_a_landmark(player):
    before = looks(player)
    player.fingers.tap(player.at(TOWER))
    player.wait(0.1)
    assert changed(before, looks(player)) == {TOWER, *BEAM}


def test_the_cursor_lights_a_landmark_and_the_flag_key_flags_its_cells(player):
    before = looks(player)
    player.keys("up", "up", "up")
    player.wait(0.1)
    assert player.source.cursor == TOWER
    assert changed(before, looks(player)) >= BEAM
    player.keys("f")
    assert {cell for cell in cells_of(SEA.grid) if player.game.board.shows(cell) == FLAG} == BEAM


@pytest.mark.parametrize("buttons", [[LEFT], [MIDDLE], [LEFT, RIGHT]])
def test_a_landmark_is_chorded_with_a_preview(player, buttons):
    player.click((2, 0), RIGHT)
    player.wait(1)
    player.move(at := player.at(TOWER))
    for button in buttons:
        player.down(at, button)
    codes, rest = player.screen.stage.picture.codes, BEAM - {(2, 0)}
    assert {cell for cell in cells_of(SEA.grid) if codes[SEA.grid.site(cell)] == PRESSED} == rest
    player.up(at, buttons[0])
    assert all(map(player.game.board.is_open, rest))
