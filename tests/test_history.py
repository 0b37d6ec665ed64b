import csv
import io

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.play.events import Act, Event, Spot
from game.play.recipe import PRESETS
from game.storage.packing import pack_events, pack_layout, unpack_events, unpack_layout
from tests.boards import layouts, shown
from tests.driver import RIGHT
from tests.homes import BOARD, begin, clone_games, copy_history, opened, standing, stored, win_in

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


def test_stats_prints_a_table_and_csv_whose_text_stays_text(home, cli):
    assert cli("stats")[1] == "No games yet.\n"
    copy_history(home)
    first_board = " ".join(cli("stats")[1].splitlines()[1].split())
    assert first_board.startswith("Intermediate 21.00 s 3 33% 0 1 ")
    with opened(home) as db:
        db.execute("UPDATE games SET first_result = '=1+1' WHERE id = 2")
    rows = list(csv.DictReader(io.StringIO(cli("stats", "--csv")[1])))
    assert [row["first_result"] for row in rows] == ["won", "'=1+1", "lost"]
    assert list(rows[0]) == list(stored(cli)[0])


def test_a_long_list_scrolls_in_the_smallest_window_and_back_stays_in_sight(launch, home):
    copy_history(home)
    with opened(home) as db:
        clone_games(db, 500)
    driver = launch(size=(640, 480))
    driver.choose("Menu", "History and records", "Games")
    listing = driver.scene.controls[-2]
    driver.move(listing.rect.center)
    driver.send(pygame.MOUSEWHEEL, y=-1000)
    assert 480 < listing.place.top < 503
    assert driver.surface.get_rect().contains(driver.control("Back").rect)


def test_retrying_an_unfinished_game_marks_it_only_once_the_retry_begins(launch, cli):
    driver = begin(launch(), 3)
    driver.keys("f3", "ctrl+z")
    assert not driver.game.assisted
    driver.keys("f3")
    driver.lose()
    driver.close()
    assert [row["assisted"] for row in stored(cli)] == [True, True]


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
    driver.settle()
    driver.close()
    assert launch().game.record.id == uids[0]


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
    driver.settle()
    driver.keys("p")
    driver.win()
    driver.choose("Records")
    assert driver.control("Board").value.recipe == PRESETS["intermediate"]
