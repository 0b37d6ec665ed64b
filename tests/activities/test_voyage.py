import json
import re
from contextlib import closing

import pytest

from game.analysis.voyage_model import Voyage
from game.play.recipe import PRESETS
from game.solver.odds import odds_of
from game.storage.history import History
from game.storage.past import StoredPast
from tests.boards import SAMPLES, mode, needs_samples
from tests.homes import copy_history
from tests.real_games import EXPERT_WINS
from tests.replays import won_game, write
from tests.steady_players import slow_at


def test_the_voyage_starts_from_the_history_and_says_why_it_changes(launch):
    driver = launch()
    for _ in range(3):
        driver.app.games.new(PRESETS["beginner"].in_mode(mode("no-guess")))
        driver.click((4, 4))
        while not driver.game.over:
            driver.wait(0.2)
            driver.click(driver.game.board.grid.cell(odds_of(driver.game.board.view()).safe[0]))
    driver.choose("Menu", "Classic game", "Voyage")
    assert "from your past games" in driver.words()
    driver.choose("Set sail")
    assert driver.game.board.grid.cell_count > Voyage().recipe.grid.cell_count
    driver.click((4, 4))
    driver.lose()
    driver.choose("Sail on")
    assert "because" in driver.words()
    driver.keys("f2")
    assert "Wins | 0 of 1" in driver.words()
    driver.keys("escape")
    driver.choose("Menu", "History and records", "Rating")
    assert "Single numbers" in driver.words()


def sail_one(driver, wins=True):
    driver.app.games.new(PRESETS["beginner"].in_mode(mode("voyage")))
    driver.settle()
    driver.choose("Set sail")
    driver.click((4, 4))
    driver.win(seconds_a_click=2) if wins else driver.lose()
    driver.wait(1)
    return driver.words()


def test_each_result_gives_the_rating_and_the_way_to_port_and_no_record(launch):
    driver = launch(motion="off")
    first, second, third, fourth = (sail_one(driver, wins) for wins in (True, False, False, True))
    assert "Unrated" in first and "3 boards to Tarwick." in first
    assert "record" not in first + fourth
    assert "Unrated" in second
    before = int(re.search(r"First rating \| (\d+)", third)[1])
    after, change = map(int, re.search(r"Rating (\d+) \| (\+\d+)", fourth).groups())
    assert after == before + change
    assert "In port!" in fourth
    driver.choose("Chart")
    assert "In port at Tarwick" in driver.words()
    assert f"Rating | {after}" in driver.words()
    assert re.search(r"Rating \d+ \| -\d+", sail_one(driver, wins=False))


@needs_samples
@pytest.mark.parametrize("name", [*EXPERT_WINS, "."])
def test_an_imported_expert_win_brings_an_experts_board(cli, name):
    cli("import", path := str(SAMPLES / "replays" / name))
    names = {json.loads(line)["player"] or "" for line in cli("stats", "--json")[1].splitlines()}
    assert "no imported game has the name 'Nobody'" in cli("import", path, "--mine", "Nobody")[2]
    cli("import", path, *(f"--mine={each}" for each in names))
    board = json.loads(cli("generate", "--mode", "voyage", "--json")[1])
    cells = board["width"] * board["height"]
    assert cells >= 400 and len(board["mines"]) >= 0.19 * cells


def test_a_long_import_is_read_only_in_part_but_its_best_win_always(
    cli, home, tmp_path, monkeypatch
):
    monkeypatch.setattr("game.storage.past._MOST_UNREAD", 3)
    for seed in range(8):
        write(tmp_path / "old" / f"{7 - seed}.rawvf", won_game(seed, 100 + 50 * seed**2).record)
    cli("import", str(tmp_path / "old"))
    with closing(History(home, print)) as history:
        first, again = (StoredPast(history).evidence() for _ in range(2))
    times = [won_game(seed, 100 + 50 * seed**2).time_ms(0) for seed in range(8)]
    assert [game.ms for game in first] == [min(times), *times[5:]]
    assert first == again


def test_the_weakest_pattern_leads_to_its_drill(launch, home, monkeypatch):
    games = slow_at("holes")
    monkeypatch.setattr(StoredPast, "evidence", lambda _: games)
    copy_history(home)
    driver, asked = launch(), []
    monkeypatch.setattr(driver.app.go, "drills", asked.append)
    driver.app.go.history()
    driver.settle()
    driver.choose("Rating", "Practise: Holes")
    assert "Weakest | Holes" in driver.words()
    driver.app.games.new(PRESETS["beginner"].in_mode(mode("voyage")))
    driver.settle()
    driver.choose("Practise: Holes")
    assert asked == ["holes"] * 2
