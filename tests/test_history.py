import csv
import io
import json
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.play.events import Act, Event, Spot
from game.play.game import Game
from game.play.recipe import PRESETS
from game.play.summary import summarise
from game.storage import database, games, statistics
from game.storage.packing import pack_events, pack_layout, unpack_events, unpack_layout
from tests.boards import layouts, shown
from tests.desktop import ROOT
from tests.driver import RIGHT

BOARD = PRESETS["intermediate"]
FIXTURES = Path(__file__).parent / "fixtures"


def begin(driver, seconds=0):
    driver.app.games.new(BOARD)
    driver.click((8, 8))
    driver.wait(seconds)
    return driver


def win_in(driver, seconds):
    begin(driver, seconds).win()


def standing(driver):
    driver.app.games.save()
    return driver.app.games.history.ask(statistics.standing, BOARD)


def stored(cli):
    return [json.loads(line) for line in cli("stats", "--json")[1].splitlines()]


spots = st.builds(Spot, st.integers(-40_000, 40_000), st.integers(-40_000, 40_000))


@given(st.lists(st.builds(Event, st.integers(0, 2**40), st.sampled_from(Act), spots), min_size=1))
def test_events_survive_packing(events):
    assert unpack_events(pack_events(events)) == events


@given(layouts())
def test_layouts_survive_packing(layout):
    assert unpack_layout(layout.grid, pack_layout(layout)).mine_places() == layout.mine_places()


def test_a_game_comes_back_paused_with_its_clock_and_no_button_down(launch):
    driver = begin(launch(), 12)
    driver.click(driver.covered(mined=True)[0], RIGHT)
    driver.down(driver.at(driver.covered(mined=True)[0]))
    before = shown(driver.game.board)
    driver.close()
    driver = launch()
    driver.wait(30)
    assert (driver.scene.session.paused, driver.scene.time_ms(driver.now)) == (True, 12_000)
    assert (shown(driver.game.board), driver.game.sunken()) == (before, [])
    driver.keys("p")
    driver.wait(3)
    driver.win()
    assert "New record! | Time | 15.00 s" in driver.words()


def test_an_undone_loss_is_saved_faithfully_and_stays_a_loss(launch, cli):
    driver = begin(launch(), 4)
    driver.lose()
    driver.wait(50)
    driver.choose("Undo")
    driver.close()
    driver = launch()
    driver.keys("p")
    driver.wait(2)
    driver.win()
    assert "sets no record" in driver.words()
    assert (standing(driver).played, standing(driver).won, standing(driver).best) == (1, 0, [])
    (row,) = stored(cli)
    expected = {"result": "won", "first_result": "lost", "assisted": True, "time_ms": 6000}
    assert row | expected == row


def test_undo_takes_back_one_move_at_a_time_but_not_a_win(launch):
    driver = launch("*.... ..... ...*.")
    steps = []
    for cell, button in (((1, 0), 1), ((0, 0), RIGHT), ((0, 2), 1), ((4, 2), RIGHT)):
        driver.click(cell, button)
        steps.append(shown(driver.game.board))
        driver.wait(1)
    for before in reversed(steps[:-1]):
        driver.keys("ctrl+z")
        assert shown(driver.game.board) == before
    driver.win()
    driver.keys("ctrl+z")
    assert driver.game.result == "won"


def test_only_unassisted_wins_are_records_and_abandoned_games_count(launch):
    driver = launch()
    win_in(driver, 40)
    begin(driver, 1).lose()
    assert "record" not in driver.words()
    driver.keys("f3")
    driver.win()
    driver.app.games.new(BOARD, seed=3)
    driver.click((8, 8))
    driver.win()
    driver.keys("f2", "f2")
    begin(driver)
    win_in(driver, 50)
    assert "Your best is 40.00 s" in driver.words()
    win_in(driver, 30)
    assert "your best was 40.00 s" in driver.words()
    now = standing(begin(driver))
    assert (now.played, now.won, now.streak, now.best_streak) == (7, 5, 2, 2)
    assert now.times_ms.tolist() == [30_000, 40_000, 50_000]


def test_a_game_pushed_aside_is_resumed_from_the_history(launch, tmp_path, cli):
    driver = begin(launch(), 5)
    before = shown(driver.game.board)
    (tmp_path / "b.txt").write_text("*..")
    driver.send(pygame.DROPFILE, file=str(tmp_path / "b.txt"))
    driver.close()
    driver = launch()
    assert driver.game.started_ms is None
    driver.choose("Menu", "History and records", "Games")
    driver.keys("down", "down", "enter", "enter")
    assert (shown(driver.game.board), driver.scene.time_ms(driver.now)) == (before, 5000)
    driver.close()
    assert len(stored(cli)) == 1


def test_watching_an_unfinished_game_counts_as_help(launch):
    driver = begin(launch(), 5)
    driver.choose("Menu", "History and records", "Games")
    driver.keys("down", "down", "enter")
    driver.choose("Watch it", "Back")
    assert driver.game.assisted


def test_a_second_window_leaves_the_first_its_game(launch, cli):
    first = begin(launch(), 2)
    standing(first)
    second = launch()
    assert second.game.started_ms is None
    second.choose("Menu", "History and records", "Games")
    second.keys("down", "down", "enter", "enter")
    assert "another window" in second.app.notice
    win_in(second, 1)
    first.win()
    first.close(), second.close()
    assert [row["result"] for row in stored(cli)] == ["won", "won"]


def test_the_trail_is_in_board_coordinates_and_can_be_turned_off(launch):
    trails = []
    for size, keep in (((640, 480), True), ((1000, 700), True), ((640, 480), False)):
        driver = launch(BOARD, size, seed=1)
        driver.app.change_settings(pointer_trail=keep)
        driver.keys("escape", "escape")
        driver.click((8, 8))
        for x in range(5):
            driver.wait(0.05)
            driver.move(driver.at((x, 2)))
        trails.append([e.spot.cell for e in driver.game.record.events if e.act is Act.POINT])
    assert trails == [[(x, 2) for x in range(5)]] * 2 + [[]]


def test_erasing_asks_first_and_leaves_no_trace(launch, home):
    driver = launch()
    win_in(driver, 9)
    uid = driver.game.record.id.encode()
    driver.choose("Menu", "Settings", "History", "Erase the history")
    driver.keys("enter")
    assert standing(driver).played == 1
    driver.choose("Erase the history", "Erase everything")
    driver.keys("f2")
    assert standing(driver).played == 0
    assert not any(uid in path.read_bytes() for path in home.glob("history*"))


def test_a_file_from_a_newer_version_is_left_untouched(launch, home, cli):
    home.mkdir()
    with closing(sqlite3.connect(home / "history.sqlite")) as db:
        db.execute("PRAGMA user_version = 2")
    before = (home / "history.sqlite").read_bytes()
    driver = launch()
    assert "newer version" in driver.app.notice
    win_in(driver, 2)
    driver.close()
    assert "newer version" in cli("stats")[2]
    assert (home / "history.sqlite").read_bytes() == before


@pytest.mark.parametrize(
    "damage", [lambda _: b"words" * 999, lambda data: data[:4096] + bytes(len(data) - 4096)]
)
def test_a_damaged_file_is_set_aside_and_play_is_saved_afresh(launch, home, cli, damage):
    home.mkdir()
    damaged = damage((FIXTURES / "history-v1.sqlite").read_bytes())
    (home / "history.sqlite").write_bytes(damaged)
    driver = launch()
    assert "history-damaged.sqlite" in driver.app.notice
    win_in(driver, 2)
    driver.close()
    assert (home / "history-damaged.sqlite").read_bytes() == damaged
    assert len(stored(cli)) == 1


def test_a_full_disk_loses_nothing_and_saving_catches_up(launch, cli):
    driver = launch()
    win_in(driver, 1)
    ask = driver.app.games.history.ask
    ask(lambda db: db.execute("PRAGMA max_page_count = 1").fetchall())
    played = 1
    warned = False
    for _ in range(30):
        win_in(driver, 1)
        played += 1
        warned |= "disk is full" in driver.app.notice
    assert warned
    assert 1 <= len(stored(cli)) < played
    ask(lambda db: db.execute("PRAGMA max_page_count = 100000").fetchall())
    driver.close()
    assert [row["result"] for row in stored(cli)] == ["won"] * played


def test_real_kills_lose_at_most_the_last_second(home, request):
    rng, claimed = Random(0), {}
    for round_ in range(request.config.getoption("--kills")):
        words = [sys.executable, "-m", "tests.killed_player", str(round_)]
        with subprocess.Popen(words, cwd=ROOT, stdout=subprocess.PIPE, text=True) as player:
            lines = [player.stdout.readline()]
            time.sleep(rng.uniform(0, 2.5))
            player.kill()
            lines += player.stdout.readlines()
        clicks = [line.split() for line in lines if line.endswith("\n")]
        for uid, events, at in clicks:
            if float(at) < float(clicks[-1][2]) - 1:
                claimed[uid] = int(events)
        with closing(database.connect(home)) as db:
            assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            entries = {entry.uid: entry for entry in statistics.latest(db, None, 0, 10**6)}
            for uid in {uid for uid, _, _ in clicks} & (claimed.keys() | entries.keys()):
                record, _ = games.load(db, uid)
                assert len(record.events) >= claimed.get(uid, 0)
                assert summarise(Game.replayed(record)).solved == entries[uid].summary.solved
            assert sum(entry.summary.result == "unfinished" for entry in entries.values()) <= 1
    assert claimed


def test_a_version_1_file_opens_whole(launch, home, cli):
    home.mkdir()
    shutil.copy(FIXTURES / "history-v1.sqlite", home / "history.sqlite")
    shutil.copy(FIXTURES / "settings-v1.json", home / "settings.json")
    figures = [(row["result"], row["time_ms"], row["assisted"]) for row in stored(cli)]
    assert figures == [("won", 21_000, False), ("lost", 3000, False), ("unfinished", 7000, True)]
    with closing(database.connect(home)) as db:
        for entry in statistics.latest(db, None, 0, 10**6):
            assert summarise(Game.replayed(games.load(db, entry.uid)[0])) == entry.summary
    driver = launch()
    assert (driver.scene.time_ms(driver.now), driver.app.settings.volume) == (7000, 35)


def test_stats_prints_a_table_and_csv_whose_text_stays_text(home, cli):
    assert cli("stats")[1] == "No games yet.\n"
    home.mkdir()
    shutil.copy(FIXTURES / "history-v1.sqlite", home / "history.sqlite")
    first_board = " ".join(cli("stats")[1].splitlines()[1].split())
    assert first_board.startswith("Intermediate 21.00 s 3 33% 0 1 ")
    with closing(database.connect(home)) as db:
        db.execute("UPDATE games SET first_result = '=1+1' WHERE id = 2")
    rows = list(csv.DictReader(io.StringIO(cli("stats", "--csv")[1])))
    assert [row["first_result"] for row in rows] == ["won", "'=1+1", "lost"]
    assert list(rows[0]) == list(stored(cli)[0])


def test_a_long_list_scrolls_in_the_smallest_window_and_back_stays_in_sight(launch, home):
    home.mkdir()
    shutil.copy(FIXTURES / "history-v1.sqlite", home / "history.sqlite")
    with closing(database.connect(home)) as db:
        clone_games(db, 500)
    driver = launch(size=(640, 480))
    driver.choose("Menu", "History and records", "Games")
    listing = driver.scene.controls[-2]
    driver.move(listing.rect.center)
    driver.send(pygame.MOUSEWHEEL, y=-1000)
    assert 480 < listing.place.top < 503
    assert driver.surface.get_rect().contains(driver.control("Back").rect)


def clone_games(db, count):
    """Copies of the first game, a third of them lost, with times spread out."""
    db.execute(
        """WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
        INSERT INTO games SELECT NULL, 'copy' || i, kind, played_at + i * 200, mines, seed, origin,
            0, log_ms, events, layouts, iif(i % 3, 'won', 'lost'), iif(i % 3, 'won', 'lost'), 0,
            25000 + i * 7919 % 20011 + i * 104729 % 30011, bbbv, solved, left_clicks, right_clicks,
            double_clicks, openings, islands, zini FROM games, n WHERE id = 1""",
        [count],
    )


def test_retrying_an_unfinished_game_marks_it_only_once_the_retry_begins(launch, cli):
    driver = begin(launch(), 3)
    driver.keys("f3", "ctrl+z")
    assert not driver.game.assisted
    driver.keys("f3")
    driver.lose()
    driver.close()
    assert [row["assisted"] for row in stored(cli)] == [True, True]


def test_a_daily_board_cannot_be_studied_before_its_first_try(launch, cli):
    windows = [launch(), launch()]
    for driver in windows:
        driver.app.games.daily()
        driver.keys("f3")
        assert driver.game.setup.origin == "daily"
    for driver in windows:
        driver.click(driver.game.required_start)
        driver.close()
    assert [row["assisted"] for row in stored(cli)] == [False, True]


def test_playing_on_from_a_replay_is_neither_a_win_nor_a_loss(launch):
    driver = begin(launch(), 3)
    before = shown(driver.game.board)
    driver.lose()
    driver.keys("ctrl+z")
    driver.win(0.1)
    driver.choose("Review")
    driver.scene.seek_share(0)
    driver.choose(">")
    assert driver.game.result == "lost"
    driver.choose("Take over")
    assert shown(driver.game.board) == before
    driver.win()
    assert (standing(driver).played, standing(driver).won) == (1, 0)


def test_the_game_that_was_last_on_the_table_comes_back(launch):
    uids = []
    for seed in (1, 2):
        driver = launch(BOARD, seed=seed)
        driver.click((8, 8))
        uids.append(driver.game.record.id)
        driver.close()
    driver = launch(BOARD)
    driver.app.games.resume(uids[0])
    driver.close()
    assert launch().game.record.id == uids[0]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE kinds SET grid = 'squbre'",
        "UPDATE kinds SET mode = CAST(x'ff' AS TEXT)",
        "DELETE FROM parts WHERE is_layout",
        "UPDATE parts SET data = x'00'",
        "DROP TABLE games",
    ],
)
def test_a_damaged_saved_game_is_said_once_and_never_stops_the_start(launch, home, damage):
    home.mkdir()
    shutil.copy(FIXTURES / "history-v1.sqlite", home / "history.sqlite")
    with closing(database.connect(home)) as db:
        db.execute(damage)
    driver = launch()
    assert "damaged" in driver.app.notice
    driver.close()
    assert launch().app.notice == ""


def test_a_running_clock_is_saved_twice_a_second(launch, monkeypatch):
    driver, saves = launch(PRESETS["expert"]), []
    driver.click((15, 8))
    driver.wait(2)
    monkeypatch.setattr(driver.app.games.history, "save", saves.append)
    driver.wait(10)
    assert len(saves) == pytest.approx(20, abs=1)


def test_the_records_button_shows_the_board_just_won(launch):
    driver = launch(PRESETS["intermediate"])
    driver.click((8, 8))
    older = driver.game.record.id
    driver.keys("1")
    driver.click((4, 4))
    driver.app.games.resume(older)
    driver.keys("p")
    driver.win()
    driver.choose("Records")
    assert driver.control("Board").value == PRESETS["intermediate"]
