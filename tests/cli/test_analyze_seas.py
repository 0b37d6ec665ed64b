"""`analyze` on boards with rocks, fog and landmarks."""

import json
from argparse import Namespace

import pytest

from game.cli import analyze
from game.formats import board_text
from game.rules.grid import Grid
from game.solver.odds import odds_of
from tests.seas import begun, random_sea


@pytest.fixture
def report(tmp_path, capsys):
    def of(text):
        (path := tmp_path / "board.txt").write_text(text)
        assert analyze.run(Namespace(files=[path], json=True, par=False, review=False)) == 0
        return json.loads(capsys.readouterr().out)

    return of


def test_a_layout_lists_its_features_and_counts_each_cell_in_fog(report):
    found = report("S . . #\n. . . LW\n~ ~ *~ O")
    assert (found["rocks"], found["open"]) == ([[3, 0], [3, 1]], [[3, 2]])
    assert found["fog"] == [[0, 2], [1, 2], [2, 2]]
    beam = {"kind": "lighthouse", "cell": [3, 1], "cells": [[2, 1], [1, 1], [0, 1]], "count": 0}
    assert found["landmarks"] == [beam | {"heading": "W"}]
    assert (found["bbbv"], found["openings"], found["needs_guess"]) == (1, 1, False)
    assert report("S ~ ~ ~ *~")["bbbv"] == 3


@pytest.mark.parametrize(("text", "needs"), [("LE . B *", False), ("B . *", True), ("..*", None)])
def test_with_no_start_a_landmark_must_prove_the_first_cell(report, text, needs):
    assert report(text)["needs_guess"] is needs


@pytest.mark.parametrize("tiling", ["square", "hex"])
def test_a_guess_is_needed_just_when_exact_odds_run_out(report, tiling):
    verdicts = set()
    for seed in range(40):
        board = begun(layout := random_sea(Grid(5, 5, tiling), 5, seed))
        while not board.cleared and (safe := odds_of(board.view()).safe):
            board.open_sites(list(safe))
        verdicts.add(needs := report(board_text.write(layout))["needs_guess"])
        assert needs == (not board.cleared), seed
    assert verdicts == {True, False}


def test_a_position_has_exact_odds_with_its_landmarks(report):
    found = report("mines: 2\nLE=1 . . #\nLE=0 . # #\nLE=1 ~ # #")
    assert [row[:3] for row in found["probabilities"]] == [
        [None, 0.5, 0.5],
        [None, 0, None],
        [None, 1, None],
    ]
    assert (found["exact"], found["safe"], found["certain_mines"]) == (True, [[1, 1]], [[1, 2]])
