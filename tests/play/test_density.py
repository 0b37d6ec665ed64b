import json
from statistics import mean, pstdev

import pytest

from game.play.recipe import PRESETS
from game.play.record import Setup
from game.rules.grid import Grid
from tests.driver import RIGHT


def test_the_total_is_binomial_and_always_playable():
    large = PRESETS["beginner"].with_density(Grid(30, 30), 0.25)
    totals = [Setup.of(large, seed).mines for seed in range(500)]
    assert (mean(totals), pstdev(totals)) == pytest.approx((225, 13), abs=2)
    for density, wanted in ((0.001, {1}), (0.99, {3})):
        tiny = PRESETS["beginner"].with_density(Grid(2, 2), density)
        assert {Setup.of(tiny, seed).mines for seed in range(20)} == wanted


def test_limits_apply_to_the_density_asked_for_and_not_to_the_draw(cli):
    words = (
        "generate",
        "--mode",
        "no-guess",
        "--size",
        "10x10",
        "--json",
        "--seed",
        1,
        "--density",
    )
    boards = cli(*words, "40%", "--count", 20)[1].splitlines()
    assert max(len(json.loads(board)["mines"]) for board in boards) > 40
    assert "at most 40%" in cli(*words, "0.41")[2]


def test_a_density_game_shows_its_total_and_its_flags(launch):
    driver = launch(PRESETS["beginner"].with_density(Grid(20, 20), 0.1))
    driver.click((0, 0), RIGHT)
    assert f"{driver.game.board.mines} mines; 1 flag placed" in driver.words()
