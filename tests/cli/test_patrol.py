import json

import pytest

from game.patrol.mode import new_run


def printed(cli, words):
    return [json.loads(line) for line in cli(*words.split(), "--json")[1].splitlines()]


def test_generate_prints_the_leg_that_a_run_of_that_seed_sails(cli):
    first, second = printed(cli, "generate --mode patrol --leg 1 --seed 7 --count 2")
    assert first.keys() == {"width", "height", "grid", "start", "mines", "leg", "goal"}
    assert first["mines"] == new_run("gale", 7).board.layout.mine_places() != second["mines"]
    (field,) = printed(cli, "generate --mode patrol --leg 16")
    assert (field["leg"], "goal" in field) == (16, False)
    assert printed(cli, "generate --mode patrol --leg 5")[0]["grid"] == "hex"


@pytest.mark.parametrize(("pace", "least", "most"), [("0,4", 1, 3), ("1", 3, 6), ("3", 8, 16)])
def test_a_faster_bot_gets_further(cli, pace, least, most):
    (result,) = printed(cli, f"bot --mode patrol --pace {pace} --games 3 --seed 1")
    assert (list(result), result["games"]) == (["games", "legs", "score"], 3)
    assert least <= result["legs"] <= most


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("generate --leg 2", "add --mode patrol"),
        ("bot --pace 2", "add --mode patrol"),
        ("generate --mode patrol --leg 0", "from 1 to 999"),
        ("generate --mode patrol --start 1,1", "leave out --start"),
        ("play --mode patrol --level expert", "leave out --level"),
        ("bot --mode patrol --daily", "leave out --daily"),
        ("bot --mode patrol --pace 0", "moves a second"),
        ("bot --mode patrol --pace nan", "moves a second"),
    ],
)
def test_options_that_do_not_fit_are_refused(cli, words, cause):
    status, out, err = cli(*words.split())
    assert (status, out) == (2, "")
    assert cause in err
