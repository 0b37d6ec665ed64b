"""A puzzle's rules, its marks and its commands."""

import json
from random import Random

import pytest

from game.activities.catalogue import game_on
from game.analysis.review import review
from game.formats import board_text, sweep
from game.play.events import Act
from game.play.game import Game
from game.puzzles.mode import MODE
from game.puzzles.slots import new_game
from tests.boards import cells_of
from tests.oracle import every_layout
from tests.puzzling import press, proved, solve, unproved


def begun(puzzle_id=308):
    game = new_game(puzzle_id)
    press(game, game.required_start)
    return game


@pytest.mark.parametrize("mined", [True, False])
def test_a_guess_is_a_mistake_that_changes_nothing_even_if_lucky(mined):
    game = begun()
    before, cell = game.board.cells.copy(), unproved(game, mined)[-1]
    for _repeat in range(2):
        outcome = press(game, cell)
        assert outcome.refused == (game.board.grid.site(cell),)
        assert not outcome
    assert (game.board.cells == before).all()
    assert (game.result, len(game.mistakes), game.stars) == ("unfinished", 1, 2)
    assert solve(game).result == "won"


@pytest.mark.parametrize("seed", range(4))
def test_random_clicks_open_just_what_every_fitting_layout_has_safe(seed):
    game, rng = begun(201), Random(seed)
    board = game.board
    while not game.over:
        cell = rng.choice([cell for cell in cells_of(board.grid) if board.opened_by_click(cell)])
        is_sure = not any(cell in mines for mines in every_layout(board.view()))
        assert bool(press(game, cell)) == is_sure
    assert game.result == "won"


def test_a_chord_on_a_guessed_flag_is_refused_though_the_flag_is_right():
    game = begun(204)
    for cell in unproved(game, mined=True):
        press(game, cell, Act.KEY_FLAG)
    assert game.stars == 3
    while not game.mistakes and not game.over:
        for cell in cells_of(game.board.grid):
            if game.board.opened_by_chord(cell):
                press(game, cell)
    assert game.mistakes


def test_mistakes_and_hints_take_stars():
    assert [MODE.stars(slips) for slips in range(5)] == [3, 2, 2, 1, 1]
    assert solve(begun()).stars == 3
    game = begun()
    press(game, proved(game)[0], Act.HELP)
    assert solve(game).stars == 2


def test_a_replay_and_its_file_keep_the_mistakes_and_the_review_marks_them():
    game = begun()
    press(game, cell := unproved(game, mined=False)[-1])
    solve(game)
    for record in (game.record, sweep.read(sweep.write(game.record).decode())):
        again = Game.replayed(record)
        assert (again.result, again.mistakes, again.stars) == ("won", game.mistakes, 2)
    assert [(mark.kind, mark.cell) for mark in review(game.record)] == [("mistake", cell)]


@pytest.mark.parametrize(
    ("text", "mode"),
    [
        ("S . .\n. . .\n. * LW\n", "puzzle"),
        ("S . *\n. . *\n* * LW\n", "puzzle"),
        (". . .\n. . .\n. * LW\n", "classic"),
        ("S . #\n. . #\n. * #\n", "classic"),
        ("start: 0,0\n...\n...\n..*\n", "classic"),
    ],
)
def test_a_players_board_is_a_puzzle_if_logic_clears_it_from_its_start(text, mode):
    game = game_on(board_text.read(text))
    assert game.setup.recipe.mode.name == mode
    assert mode == "classic" or solve(game).stars == 3


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_generate_prints_puzzles_that_the_seed_repeats(cli, grid):
    words = ("generate", "--mode", "puzzle", "--grade", "easy", "--grid", grid, "--seed", "5")
    _code, lines, _errors = cli(*words, "--count", "2", "--json")
    first, second = map(json.loads, lines.splitlines())
    assert (first["grid"], first["grade"]) == (grid, "easy")
    assert first["landmarks"]
    assert first != second
    assert board_text.read(cli(*words)[1]).mine_places() == first["mines"]


@pytest.mark.parametrize("option", [("--mines", "9"), ("--size", "9x9"), ("--start", "1,1")])
def test_options_that_a_puzzle_sets_itself_are_refused(cli, option):
    code, _lines, errors = cli("generate", "--mode", "puzzle", *option)
    assert code
    assert f"leave out {option[0]}" in errors


def test_the_bot_solves_puzzles(cli):
    words = ("bot", "--mode", "puzzle", "--grade", "easy", "--games", "3", "--seed", "1", "--json")
    assert json.loads(cli(*words)[1])["wins"] == 3
