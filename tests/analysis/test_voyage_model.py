from dataclasses import replace
from itertools import pairwise
from random import Random
from statistics import mean
from unittest.mock import patch

import pytest

from game import wording
from game.analysis import ability
from game.analysis.skill import Evidence, Practice, evidence_in
from game.analysis.voyage_model import Voyage, board_rating
from game.analysis.voyage_words import why_this_board
from game.play.recipe import PRESETS
from tests.boards import SAMPLES, mode, needs_samples
from tests.real_games import EXPERT_WINS, pair_thought, real_game, slowed, without_flags
from tests.simulated_players import PLAYERS, play, sail


def game(seconds=100, risk=0.25, pairs=(), **changes):
    patterns = {"single numbers": Practice(100, seconds, risk, risk), **dict(pairs)}
    return replace(Evidence(256, 40, "classic", None, "won", 200_000, 100, patterns), **changes)


def next_leg(voyage, ending, **changes):
    recipe = voyage.recipe
    board = {"cells": recipe.grid.cell_count, "mines": recipe.mines, "grade": recipe.grade}
    return game(mode="voyage", ending=ending, **board, **changes)


def suits_an_expert(voyage):
    cells, mines = voyage.recipe.grid.cell_count, voyage.recipe.mines
    return cells >= 400 and mines / cells >= 0.19 and voyage.recipe.grade != "easy"


def test_a_newcomer_is_unrated_and_starts_on_beginner():
    voyage, beginner = Voyage(), PRESETS["beginner"]
    assert (voyage.recipe.grid, voyage.recipe.mines) == (beginner.grid, beginner.mines)
    for _ in range(3):
        assert voyage.rating is None
        assert voyage.recipe.grid.cell_count <= 120
        voyage.add(next_leg(voyage, "guessed", cleared=4, seconds=400))
    assert voyage.rating


def test_mistakes_slow_thought_and_a_slow_hand_each_lower_the_rating():
    usual = Voyage([game()] * 10).rating
    for worse in ({"seconds": 400}, {"risk": 1}, {"travel": 300}, {"gambled": 1}):
        assert Voyage([game(**worse)] * 10).rating < usual


def test_a_racers_losses_do_not_hide_their_win_but_three_lost_boards_do():
    expert = {"cells": 480, "mines": 99}
    losses = [game(risk=1, ending="misread", cleared=20, **expert)] * 40
    voyage = Voyage([game(ms=99_900, swept=True, **expert), *losses])
    assert "swept 99 mines in 99.90 s" in why_this_board(voyage)
    for _ in range(3):
        assert suits_an_expert(voyage)
        voyage.add(next_leg(voyage, "guessed", risk=1))
    assert not suits_an_expert(voyage)
    assert not Voyage([game(ms=900, swept=True, cleared=3, **expert)]).feat


def test_the_reason_and_the_change_of_rating_are_true_of_the_last_board():
    rng, voyage, said = Random(0), Voyage(), set()
    for _ in range(400):
        ending = rng.choice(["won"] * 6 + ["misread", "guessed", "helped", "lost"])
        pattern = rng.choice(["single numbers", "holes"]) * (ending == "misread")
        facts = {"risk": rng.choice([0, 0, 1]), "ms": rng.randrange(20_000, 200_000)}
        voyage.add(last := next_leg(voyage, ending, fatal_pattern=pattern, **facts))
        words, recipe, change = why_this_board(voyage), voyage.recipe, voyage.log[-1].change
        harder = board_rating(recipe.grid.cell_count, recipe.mines, recipe.grade)
        harder -= board_rating(last.cells, last.mines, last.grade)
        claims = {
            "A harder board": harder > 0 and ending == "won",
            "An easier board": harder < 0 and ending != "won",
            "Much the same": abs(harder) <= 25,
            "cleared": ending == "won" and wording.duration(last.ms) in words,
            "took you": ending == "won" and wording.duration(last.ms) in words,
            "with a guess": ending == "won" and facts["risk"],
            "mistake with a number": pattern == "single numbers",
            "Holes": pattern == "holes",
            "guess sank": ending == "guessed",
            "took help": ending == "helped",
            "you lost": ending not in ("won", "helped"),
        }
        made = {claim for claim in claims if claim in words}
        assert len(made) >= 2
        assert all(claims[claim] for claim in made), words
        assert change is None or (change > 0) == (ending == "won")
        said |= made
    assert said == set(claims)


@needs_samples
@pytest.mark.parametrize("name", EXPERT_WINS)
def test_one_real_expert_win_is_enough_even_if_left_out_of_the_fit(name):
    record, others = real_game(name), set(EXPERT_WINS) - {name}
    with patch.object(ability, "PAIR_THOUGHT", pair_thought(others)):
        for variant in (record, slowed(record, 99.9), without_flags(slowed(record, 99.9))):
            assert suits_an_expert(Voyage([evidence_in(variant)]))
        # Without the floor that a quick win sets, the pace alone rates far above Intermediate.
        unfloored = Voyage([replace(evidence_in(record), swept=False)])
        assert unfloored.rating > board_rating(256, 40, "hard") + 200


@needs_samples
def test_the_fit_is_the_real_games_and_their_other_games_do_not_undo_an_expert_win():
    assert pair_thought(EXPERT_WINS) == pytest.approx(ability.PAIR_THOUGHT, abs=0.05)
    games = [evidence_in(real_game(path.name)) for path in sorted((SAMPLES / "replays").iterdir())]
    for seed in range(10):
        Random(seed).shuffle(games)
        assert suits_an_expert(Voyage(games))


def test_a_simulated_expert_win_is_enough_too():
    rng, recipe = Random(2), PRESETS["expert"].in_mode(mode("no-guess"))
    games = (play(PLAYERS["expert"], recipe, rng) for _ in range(9))
    won = next(each for each in games if each.result == "won")
    assert suits_an_expert(Voyage([evidence_in(slowed(won.record, 99))]))


def test_simulated_players_settle_near_three_wins_in_four_in_order_of_skill():
    ratings, wins = [], []
    for name, runs in (("novice", 4), ("casual", 2), ("keen", 1)):
        legs = [leg for seed in range(runs) for leg in list(sail([PLAYERS[name]] * 30, seed))[12:]]
        wins += [game.result == "won" for _, game in legs]
        ratings.append(mean(rating for rating, _ in legs))
    assert 0.62 <= mean(wins) <= 0.85
    assert all(better > worse + 150 for worse, better in pairwise(ratings))


def test_the_model_follows_a_player_who_improves():
    ratings = [rating for rating, _ in sail([PLAYERS["novice"]] * 15 + [PLAYERS["keen"]] * 20, 0)]
    assert mean(ratings[-5:]) > mean(ratings[10:15]) + 300
