from itertools import pairwise
from statistics import mean

from game.analysis.skill import Evidence, Practice
from game.analysis.voyage_model import Voyage
from tests.simulated_players import PLAYERS, sail


def test_mistakes_slowness_and_wandering_each_bring_a_gentler_board():
    def after(seconds=100, risk=0.25, travel=100):
        game = Evidence({"single numbers": Practice(100, seconds, risk)}, travel, 100, 1, 80)
        return Voyage([game] * 10)

    assert all(
        after(**worse).next.rating < after().next.rating
        for worse in ({"seconds": 400}, {"risk": 1}, {"travel": 500})
    )
    slipping = after()
    slipping.add(Evidence({"single numbers": Practice(100, 100, 4)}, 100, 100, 1, 80))
    assert "because you took needless risks on single numbers" in slipping.what_changed()


def test_simulated_players_settle_near_three_wins_in_four_in_order_of_skill():
    ratings = []
    for player in PLAYERS.values():
        legs = [leg for seed in range(5) for leg in list(sail([player] * 35, seed))[15:]]
        assert 0.65 <= mean(game.result == "won" for _, game in legs) <= 0.85
        ratings.append(mean(plan.rating for plan, _ in legs))
    assert all(better > worse + 150 for worse, better in pairwise(ratings))


def test_the_model_follows_a_player_who_improves():
    ratings = [
        plan.rating for plan, _ in sail([PLAYERS["casual"]] * 15 + [PLAYERS["expert"]] * 25, 0)
    ]
    assert mean(ratings[-5:]) > mean(ratings[10:15]) + 300
