from random import Random

import numpy as np
import pytest

from game.errors import UserError
from game.formats import rawvf
from game.play.events import Act, Spot
from game.play.game import Game
from game.play.recipe import PRESETS, Recipe
from game.play.record import Setup
from game.play.session import Session
from game.play.timeline import Timeline
from game.rules.grid import Grid
from game.rules.view import FLAG
from tests.boards import cells_of, event, game_on, layout_from, mode, shown
from tests.patrol.runs import dealt


def proven(board):
    """Work it out number by number."""
    mines = set()
    for cell in filter(board.is_open, cells_of(board.grid)):
        around = board.grid.neighbours(board.grid.site(cell))
        unopened = [site for site in around if board.cells[site] >= FLAG]
        mines.update(unopened if len(unopened) == board.shows(cell) else ())
    return mines


def flags(cells):
    return set(np.flatnonzero(cells == FLAG).tolist())


@pytest.mark.parametrize("name", ["classic", "fair"])
@pytest.mark.parametrize("tiling", ["square", "hex"])
def test_it_flags_just_what_one_number_proves_and_undoes_and_replays_truly(name, tiling):
    planted = 0
    for seed in range(8):
        rng, recipe = Random(seed), Recipe(Grid(9, 8, tiling), 10, mode=mode(name))
        session = Session(game := Game(Setup(recipe, 10, seed)))
        session.use_auto_flag(True, 0)
        board, earlier = game.board, []
        for now in range(60):
            act = Act.UNDO if game.over else rng.choice([Act.KEY_OPEN] * 4 + [Act.KEY_FLAG])
            before = board.cells.copy()
            outcome = session.send(act, Spot.middle_of(rng.choice([*cells_of(board.grid)])), now)
            if outcome.undone:
                assert np.array_equal(board.cells, earlier.pop())
            elif outcome:
                earlier.append(before)
            if outcome.rings and not game.over:
                assert flags(board.cells) == flags(before) | proven(board)
                assert board.layout.mines[list(proven(board))].all()
                planted += outcome.marked.size
            assert board.flags == len(flags(board.cells))
        for twin in (Game.replayed(game.record), Timeline(game.record).final):
            assert (shown(twin.board), twin.assisted) == (shown(board), True)
    assert planted > 20


def test_its_game_is_assisted_from_the_start_and_comes_back_after_a_restart(launch):
    driver = launch(motion="off")
    driver.choose("Settings", "Auto-flag")
    driver.new_game(PRESETS["intermediate"])
    driver.settle()
    assert "assisted" in driver.words()
    driver.click((8, 8))
    first = shown(driver.game.board)
    driver.click(driver.covered(mined=False)[0])
    second = shown(driver.game.board)
    assert "F" in first
    assert driver.game.clicks.total() == 2
    driver.change_settings(auto_flag=False)
    driver.close()
    driver = launch(motion="off")
    game = driver.game
    assert (shown(game.board), game.assisted, game.auto_flags) == (second, True, False)
    with pytest.raises(UserError, match="auto-flag"):
        rawvf.write(game.record)
    driver.keys("p", "ctrl+z")
    assert shown(game.board) == first


def test_patrol_and_the_lesson_go_without_it(launch):
    driver = launch(auto_flag=True, motion="off", size=(640, 480))
    driver.choose("Learn", "First lesson")
    assert not driver.game.auto_flags
    driver.app.games.start(run := dealt(3))
    driver.settle()
    assert (run.auto_flags, run.sets_score) == (False, True)


@pytest.mark.parametrize(
    ("board", "is_flagless"), [(".*.. .... ....", False), ("*. .. .. ..", True)]
)
def test_a_game_is_flagless_only_until_a_flag_is_planted_for_the_player(board, is_flagless):
    session = Session(game := game_on(layout_from(board)))
    session.use_auto_flag(True, 0)
    game.apply(event(0, "key open", (game.board.grid.width - 1, 2)))
    assert (not flags(game.board.cells), game.flagless) == (is_flagless, is_flagless)
    assert Game.replayed(game.record).flagless == is_flagless
