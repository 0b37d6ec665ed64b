from random import Random

from game.play.timeline import Timeline
from tests.boards import (
    shown,
)
from tests.random_games import random_game


def test_seeking_anywhere_gives_the_game_as_it_then_was():
    for seed in range(20):
        timeline, rng = Timeline(random_game(seed).record), Random(seed)
        states = [shown(timeline.game.board)]
        states += [shown(timeline.game.board) for _ in timeline.play_to(len(timeline.acts))]
        for place in rng.choices(range(len(states)), k=20):
            timeline.seek(place)
            assert shown(timeline.game.board) == states[place]
