"""A folder that version 2.0.0 wrote, with some of everything in it, opens whole."""

import json
import shutil
from contextlib import closing
from datetime import date

import pytest

from game.activities import days
from game.play.game import Game
from game.storage import dailies, games, lessons, rounds
from game.storage.history import History
from tests.homes import WITH_EVERYTHING, printed_by_its_version, stored
from tests.patrol.runs import RELEASED_RUNS, story_of

FACTS = json.loads((WITH_EVERYTHING / "facts.json").read_text())


@pytest.fixture(autouse=True)
def released_home(home):
    shutil.copytree(WITH_EVERYTHING, home)


@pytest.fixture
def ask(home):
    with closing(History(home, pytest.fail)) as history:
        yield lambda *question: history.ask(*question).result()


def test_its_games_keep_their_figures_and_no_medal_shrinks(home, cli):
    for now, then in zip(stored(cli), printed_by_its_version(home), strict=True):
        assert now.items() >= then.items()
    medals = map(json.loads, cli("stats", "--medals", "--json")[1].splitlines())
    progress = {medal["id"]: medal["progress"] for medal in medals}
    assert [name for name, share in FACTS["medals"].items() if progress[name] < share] == []


def test_its_days_lessons_and_drills_are_there(ask):
    calendar = ask(dailies.calendar)
    assert {str(day): [it.ending, it.is_late] for day, it in calendar.items()} == FACTS["days"]
    assert days.streak(calendar, date(2026, 12, 5)) == FACTS["streak"]
    assert days.longest_run(calendar) == FACTS["longest_streak"]
    assert ask(lessons.progress)[0] == FACTS["lesson"]
    played = [[it.drill, [each.is_right for each in it.answers]] for it in ask(rounds.read_all)]
    assert played == FACTS["rounds"]


def test_each_board_replays_to_its_result(ask):
    query = "SELECT uid, result FROM games WHERE score IS NULL"
    results = dict(ask(lambda db: db.execute(query).fetchall()))
    assert len(results) == len(printed_by_its_version(WITH_EVERYTHING)) - len(RELEASED_RUNS)
    assert {uid: Game.replayed(ask(games.load, uid)[0]).result for uid in results} == results


def test_each_run_replays_to_the_same_tally_in_every_harbour(ask):
    assert [story_of(ask(games.load, run["uid"])[0]) for run in RELEASED_RUNS] == RELEASED_RUNS


def test_its_settings_and_both_of_its_games_in_progress_come_back(launch):
    driver = launch(knows_cost_of_help=False)
    assert (driver.notice, driver.session.paused) == ("", True)
    assert (driver.game.setup.title, driver.game.board.flags) == ("Intermediate", 1)
    written = json.loads((WITH_EVERYTHING / "settings.json").read_text())
    del written["version"]
    assert {name: driver.settings_as_json()[name] for name in written} == written
    driver.app.games.resume(RELEASED_RUNS[-1]["uid"])
    driver.settle()
    assert (driver.game.score, driver.game.phase) == (RELEASED_RUNS[-1]["score"], "sailing")
