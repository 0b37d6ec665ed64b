import json

import pytest

from game.cli.arguments import parse
from game.cli.patrol import run_to_play
from game.patrol.mode import new_run


def printed(cli, words):
    return [json.loads(line) for line in cli(*words.split(), "--json")[1].splitlines()]


def test_generate_prints_the_leg_that_a_run_of_that_seed_sails(cli):
    first, second = printed(cli, "generate --mode patrol --leg 1 --seed 7 --count 2")
    assert first.keys() == {"width", "height", "grid", "start", "mines", "leg", "goal", "kind"}
    assert (
        first["mines"] == (run := new_run("gale", 7)).board.layout.mine_places() != second["mines"]
    )
    (leg,) = printed(cli, "generate --mode patrol --leg 2 --seed 7")
    assert (leg["kind"], leg["mines"]) == (run.next_kind.key, run.next_layout().mine_places())
    last = printed(cli, "generate --mode patrol --leg 16 --seed 1 --count 8")
    assert {(leg["kind"], "rocks" in leg) for leg in last} == {("minelayer", False), ("lair", True)}


def test_a_faster_bot_gets_further_with_a_higher_combo(cli):
    slow, fast = (
        printed(cli, f"bot --mode patrol --pace {pace} --games 2 --seed 1")[0]
        for pace in ("0,4", 1.5)
    )
    assert (list(slow), slow["games"]) == (["games", "legs", "score", "combo"], 2)
    assert 1 < slow["combo"] < 2.5 < fast["combo"]
    assert 0 < slow["legs"] < fast["legs"]


def test_the_bot_sails_the_ship_that_is_named(cli):
    words = "bot --mode patrol --pace 0.2 --games 1 --seed 1"
    assert printed(cli, words) == printed(cli, f"{words} --ship Sweeper")
    assert printed(cli, words) != printed(cli, f"{words} --ship ironclad")


@pytest.mark.parametrize(("ship", "sets_score"), [("sweeper", True), ("ironclad", False)])
def test_a_ship_that_is_still_locked_is_lent_and_sets_no_score(home, ship, sets_score):
    run = run_to_play(parse(["play", "--mode", "patrol", "--ship", ship]))
    assert (run.ship, run.sets_score) == (ship, sets_score)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("generate --leg 2", "add --mode patrol"),
        ("play --ship corvette", "add --mode patrol"),
        ("bot --ship corvette", "add --mode patrol"),
        ("play --mode patrol --ship ark", "choose from sweeper, corvette, ironclad, surveyor"),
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
