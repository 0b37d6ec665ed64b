import json


def test_the_bot_wins_every_no_guess_game_and_most_beginner_ones(cli):
    def wins(*options):
        return json.loads(cli("bot", *options, "--games", 60, "--seed", 1, "--json")[1])["wins"]

    assert wins("--level", "evil") == wins("--mode", "fair", "--level", "intermediate") == 60
    assert 54 <= wins("--level", "beginner") <= 60
