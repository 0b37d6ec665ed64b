import json

import pytest

from game.formats import board_text
from game.play.recipe import LEVELS, PRESETS
from game.play.record import Setup
from game.rules.route import cleared_route
from tests.boards import mode
from tests.oracle import grade_of


@pytest.mark.parametrize("tiling", ["square", "hex"])
def test_logic_alone_always_reaches_the_far_edge(tiling):
    for seed in range(60):
        setup = Setup.of(LEVELS[tiling]["intermediate"].in_mode(mode("convoy")), seed)
        layout, grade = setup.deal(setup.fixed_start)
        assert (layout.start.x, layout.goal.x, grade_of(layout)) == (0, 15, grade)


def test_a_convoy_is_won_by_a_channel_whatever_is_left_covered(launch, tmp_path, cli):
    board = json.loads(cli("generate", "--mode", "convoy", "--start", "3,0", "--json")[1])
    assert (board["start"], board["goal"][1]) == ([3, 0], 8)
    driver = launch(board_text.read("start: 0,0\ngoal: 5,0\n...*..\n......\n...*..\n*....."))
    for cell in ((0, 0), (5, 0)):
        driver.click(cell)
    assert not driver.game.over
    driver.click((3, 1))
    assert cleared_route(driver.game.board).cells[3] == (3, 1)
    assert "Route | 5 | Shortest | 5" in driver.words()
    assert not driver.game.board.cleared
    looks = set()
    for _ in range(5):
        driver.wait(0.3)
        looks.add(driver.pixels())
    driver.wait(4)
    assert (len(looks), driver.app.animating) == (5, False)


def test_a_convoy_replay_shows_its_ship_and_its_route_only_once_won(launch):
    driver = launch(PRESETS["beginner"].in_mode(mode("convoy")))
    driver.wait(0.1)
    driver.click(driver.game.required_start)
    driver.win(0.2)
    driver.choose("Review", "Play")
    driver.wait(0.1)
    assert driver.screen.stage.finale.route is None
    driver.wait(30)
    assert driver.screen.stage.finale.route.cells[-1] == driver.game.board.layout.goal


def test_a_convoy_whose_draw_passed_the_limit_can_be_played_again(cli, launch):
    text = cli("generate", "--mode", "convoy", "--size", "10x10", "--density", "40%", "--seed", 3)[
        1
    ]
    driver = launch(board_text.read(text))
    assert (driver.game.board.mines, driver.game.setup.recipe.mode.name) == (46, "convoy")
