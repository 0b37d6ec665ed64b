"""A weakest pattern is named when there is one, and hardly ever when there is none."""

from random import Random

import pytest

from game.analysis.ability import GRADE_OF, Ability
from game.analysis.skill import evidence_in
from game.analysis.steps import read_steps
from game.analysis.weakest import Weakest, weakest_of
from game.solver.naming import PATTERNS
from tests.steady_players import BOARDS, boards_with, evidence_of, habit, slow_at, timed

USUAL = {name: (1, 2.2, 5.5)[GRADE_OF[step]] for name, step in PATTERNS.items()}
"""Most players take longer over harder patterns."""


def answers(games):
    ability = Ability()
    for game in games:
        ability.add(game)
        yield weakest_of(ability.patterns)


def test_a_quick_chain_is_filed_as_a_chain_and_one_steady_beat_shows_no_weakness():
    records = [timed(seed, lambda _pattern, _reach: 0.5) for seed in range(15)]
    steps = [step for record in records for step in read_steps(record)]
    assert {step.kind for step in steps} == {"read"}
    assert {"chains", "the mine total"} <= {step.pattern for step in steps}
    games = list(map(evidence_in, records))
    assert not any(game.gambled for game in games)
    assert list(answers(games))[-1] == Weakest("", is_judged=True)


def test_the_scripted_evidence_is_what_the_game_would_show():
    def pause(pattern, _reach):
        return USUAL[pattern]

    read, scripted = evidence_in(timed(3, pause)).patterns, evidence_of(3, pause).patterns
    assert read == {name: pytest.approx(seen) for name, seen in scripted.items()}


def test_few_even_players_are_ever_told_of_a_weakness():
    habits = [{"spread": 0}, {}, {"spread": 0.9}, {"per_reach": 0.4}, {"slower": USUAL}]
    alarms = 0
    for seed in range(100):
        rng = Random(seed)
        pause, faults = habit(rng, **habits[seed % 5]), rng.choice([0, 0.02])
        games = (
            evidence_of(board, pause, lambda _, rng=rng, share=faults: rng.random() < share)
            for board in rng.choices(BOARDS, k=25)
        )
        said = list(answers(games))
        assert said[-1].is_judged
        alarms += any(answer.pattern for answer in said)
    assert alarms <= 2


@pytest.mark.parametrize("pattern", PATTERNS)
def test_a_player_who_is_slow_at_one_pattern_gets_that_one_and_never_another(pattern):
    said = [answer.pattern for answer in answers(slow_at(pattern))]
    assert (said[-1], set(said)) == (pattern, {"", pattern})


@pytest.mark.parametrize("pattern", PATTERNS)
def test_it_is_found_too_where_harder_patterns_take_longer(pattern):
    assert list(answers(slow_at(pattern, others=USUAL)))[-1].pattern == pattern


@pytest.mark.parametrize("pattern", ["single numbers", "1-2", "chains"])
def test_a_pattern_that_often_goes_wrong_is_the_weakest(pattern):
    pause = habit(rng := Random(0))

    def is_fault(name):
        return rng.random() < (0.3 if name == pattern else 0.002)

    games = [evidence_of(board, pause, is_fault) for board in boards_with(pattern, 60, rng)]
    assert list(answers(games))[-1].pattern == pattern


def test_three_games_are_too_few():
    assert list(answers(slow_at("1-2-2-1")[:3]))[-1].title == "Too few games to say"
