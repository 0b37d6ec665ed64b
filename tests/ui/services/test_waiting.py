"""A run, a daily board and a drill are never lost to whatever else the player does."""

import shutil
from contextlib import closing
from datetime import timedelta
from functools import cache
from random import Random

import pygame
import pytest

from game import wording
from game.activities import daily, days
from game.patrol.mode import PATROL, RECIPES, daily_run, new_run
from game.play.events import Act, Event, Spot
from game.play.game import Game
from game.play.record import Record
from game.storage import entries, listing, scores, unfinished
from game.storage.history import History
from game.storage.snapshot import Snapshot
from game.ui.platform import clipboard
from game.ui.screens.dialog import Dialog
from game.ui.screens.menu import Menu
from tests.boards import REPLAY
from tests.drilling import answer
from tests.homes import WITH_EVERYTHING
from tests.patrol.runs import dealt, now, sail_until, send
from tests.sailing import pad, sail_leg, show_run, wait_for_card


def after_legs(run, legs):
    return sail_until(run, lambda run: run.legs_done == legs)


def begun(run):
    return sail_until(run, lambda run: run.running)


@cache
def _eight_legs():
    return after_legs(dealt(3, "calm"), PATROL.rules.legs)


def complete_run():
    return _eight_legs().copy()


def begun_daily(days_ago=0):
    game = daily.game_of(days.today() - timedelta(days_ago))
    game.apply(Event(0, Act.KEY_OPEN, Spot.middle_of(game.board.layout.start)))
    return game


def leave_in_history(home, *games):
    """Store games as ones that were pushed aside, which is how version 2.0 left them."""
    with closing(History(home, pytest.fail)) as history:
        for game in games:
            history.save(Snapshot.of(game, now(game), 1_800_000_000, in_progress=False))
    return games


def to_title(driver):
    while not isinstance(driver.screen, Menu):
        driver.app.go.back() if len(driver.app.stack.screens) > 1 else driver.app.go.menu()
    driver.settle()
    while driver.app.display.chores:
        driver.settle()


def continues(driver):
    return [words for words in driver.words().split(" | ") if words.startswith("Continue:")]


def waiting_ids(driver):
    return {game.uid for game in driver.ask(unfinished.waiting)}


def top_scores(driver, pace="normal"):
    return [(best.score, best.initials) for best in driver.ask(scores.top_ten, RECIPES[pace])]


def earned(driver):
    return driver.app.games.career.report.earned


def test_each_game_waits_on_the_title_through_other_games_and_a_quit(launch, home):
    games = (after_legs(dealt(3), 1), begun(daily_run(days.today())), begun_daily())
    leave_in_history(home, *games)
    paths = (
        ("Patrol", "Continue: Normal, leg 2"),
        ("Patrol", "Continue: Daily run, leg 1"),
        ("Daily board",),
    )
    for path, game in zip(paths, games, strict=True):
        driver = launch(motion="off")
        to_title(driver)
        assert sorted(mark.text for mark in driver.screen.marks) == ["1 waiting", "2 waiting"]
        driver.choose(*path)
        assert driver.game.record.id == game.record.id
        to_title(driver)
        driver.keys("1")
        driver.click((4, 4))
        driver.close()


@pytest.mark.parametrize("way", [("Patrol", "Normal"), ("Patrol", "Gale"), ("f2",)])
def test_a_new_run_asks_about_the_one_that_waits(launch, home, way):
    (run,) = leave_in_history(home, after_legs(dealt(3), 1))
    driver = launch(motion="off")
    to_title(driver)
    driver.choose("Continue")
    for reply in ("Continue that run", "Give it up and start a new one"):
        assert (driver.game.record.id, top_scores(driver)) == (run.record.id, [])
        to_title(driver)
        driver.keys(*way) if way == ("f2",) else driver.choose(*way)
        driver.choose(reply)
    assert (driver.game.legs_done, top_scores(driver)) == (0, [(run.score, "AAA")])
    assert "patrol_harbour" in earned(driver)


def test_a_run_from_the_command_line_asks_too(launch, home):
    (run,) = leave_in_history(home, begun(dealt(3)))
    driver = launch(game=new_run("normal", 5), motion="off")
    driver.keys("enter")
    assert driver.game.record.id == run.record.id


def test_runs_left_by_an_older_version_take_turns_but_its_restarts_do_not(launch, home):
    leave_in_history(home, after_legs(dealt(1), 1), begun(dealt(2)), begun(dealt(3)))
    driver = launch(motion="off")
    driver.choose("Patrol")
    for leg in (1, 2):
        assert continues(driver) == [f"Continue: Normal, leg {leg}"]
        driver.choose("Give up", "Give up")
    assert continues(driver) == []


def test_the_released_versions_run_waits(launch, home):
    shutil.copytree(WITH_EVERYTHING, home)
    driver = launch(motion="off")
    driver.app.games.new_at_level("beginner")
    to_title(driver)
    driver.choose("Patrol")
    driver.choose(continues(driver)[0])
    assert (driver.game.setup.recipe.mode.name, driver.game.running) == ("patrol", True)


def test_the_run_in_hand_shows_its_result_once_it_is_given_up_on_the_page(launch):
    driver = launch(motion="off")
    run = begun(dealt(3))
    show_run(driver, run)
    driver.keys("p")
    driver.choose("Menu", "Patrol", "Give up", "Give up", "Back", "Back to the board")
    driver.wait(0.1)
    assert "Patrol abandoned" in driver.words()


def test_a_daily_board_waits_until_it_is_given_up_and_again_once_it_is_played_on(launch, home):
    old, new = leave_in_history(home, begun_daily(days_ago=3), begun_daily())
    driver = launch(motion="off")
    driver.app.go.calendar()
    driver.settle()
    driver.choose("Give up", "Give up", "Back")
    assert driver.control("Continue").note.endswith(wording.day(days.day_of(old.setup.seed)))
    driver.app.go.calendar()
    driver.settle()
    driver.choose("Resume")
    driver.keys("p", "escape")
    assert waiting_ids(driver) == {old.record.id, new.record.id}


def test_a_retry_of_the_daily_board_is_continued_and_not_dealt_again(launch):
    driver = launch(game=daily.game_of(days.today()), motion="off")
    for _ in range(2):
        driver.click(driver.game.board.layout.start)
        driver.lose()
        driver.keys("f3")
    driver.click(driver.game.board.layout.start)
    retry = driver.game
    driver.keys("1")
    driver.click((4, 4))
    assert waiting_ids(driver) == {retry.record.id}
    driver.app.games.start(daily.game_of(days.today()))
    driver.settle()
    assert driver.game.record.id == retry.record.id


def test_a_complete_patrol_counts_though_the_player_leaves_at_once(launch):
    run = _eight_legs()
    before = Game.replayed(Record(run.setup, run.record.layouts, run.record.events[:-1]))
    driver = launch(motion="off")
    show_run(driver, before)
    to_title(driver)
    assert "patrol_home" not in earned(driver)
    driver.choose("Continue")
    sail_leg(driver)
    driver.keys("escape")
    driver.choose("Daily board")
    assert top_scores(driver, "calm") == [(before.score, "AAA")]
    assert "patrol_home" in earned(driver)


def test_a_stored_complete_patrol_counts_and_can_be_watched_without_loss(launch, home):
    (run,) = leave_in_history(home, complete_run())
    driver = launch(motion="off")
    to_title(driver)
    assert ("patrol_home" in earned(driver), entries.LEGS_TO_COMPLETE) == (
        True,
        PATROL.rules.legs,
    )
    counts = (driver.ask(listing.count, listing.Filter(outcome=o)) for o in ("won", "unfinished"))
    assert [count.listed for count in counts] == [1, 0]
    driver.choose("History and records", "Games")
    (entry,) = driver.ask(entries.entries, "")
    driver.screen._open(entry)
    driver.choose("Go ashore and watch it")
    assert (driver.source.is_player, top_scores(driver, "calm")) == (False, [(run.score, "AAA")])


def test_the_ending_says_that_the_score_is_banked(launch):
    driver, run = launch(motion="off"), complete_run()
    show_run(driver, run)
    wait_for_card(driver)
    assert "Your score is banked" in driver.words()


def test_points_lost_after_the_ending_do_not_lower_the_score():
    run = complete_run()
    banked = run.score
    run.pay("Wrong flags", -150)
    send(run, Act.RETIRE)
    assert (run.score, run.totals()["score"]) == (banked - 150, banked)


def _stray_input(driver, rng, files):
    """Do one thing that a player might, but never agree to end anything."""
    roll, controls = rng.random(), driver.screen.controls
    if isinstance(driver.screen, Dialog):
        driver.keys(rng.choice(["escape", "1", "f2", "ctrl+v"]))
    elif roll < 0.35:
        driver.keys(rng.choice(["escape", "escape", "f1", "f2", "1", "2", "3", "ctrl+v", "p"]))
    elif roll < 0.45:
        pad(driver, rng.choice(["B", "Start", "Y"]))
    elif roll < 0.55:
        driver.send(pygame.DROPFILE, file=str(rng.choice(files)))
    elif usable := [c for c in controls if getattr(c, "text", "") not in _BESIDE_THE_POINT]:
        driver.click_at(rng.choice(usable).rect.center)


_BESIDE_THE_POINT = ("Quit", "Settings", "Themes", "Fullscreen", "Import", "Export", "Share")


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.setattr(clipboard, "paste", lambda: "*...\n....")
    for name, text in (("board.txt", "*...\n...."), ("game.rawvf", REPLAY)):
        (tmp_path / name).write_text(text)
    return [tmp_path / "board.txt", tmp_path / "game.rawvf"]


@pytest.mark.parametrize("seed", range(3))
def test_no_stray_input_ends_or_buries_a_game_that_waits(launch, home, files, seed):
    games = (after_legs(dealt(3), 1), begun(daily_run(days.today())), begun_daily())
    uids = [game.record.id for game in leave_in_history(home, *games)]
    driver, rng = launch(motion="off", size=(640, 480)), Random(seed)
    driver.app.games.resume(uids[seed])
    driver.settle()
    for _ in range(70):
        _stray_input(driver, rng, files)
        latest = unfinished.latest_in(driver.ask(unfinished.waiting), "run", "daily run")
        assert [run.uid for run in latest] == uids[:2]
        assert uids[2] in waiting_ids(driver)


@pytest.fixture
def in_a_drill(launch):
    driver = launch(game="1-1", motion="off", size=(640, 480))
    driver.settle()
    answer(driver, 1)  # This one is the warm-up.
    answer(driver, 1)
    return driver


@pytest.mark.parametrize("first", [(), ("f1",)])
def test_keys_that_deal_a_board_do_nothing_in_a_drill(in_a_drill, files, first):
    driver = in_a_drill
    driver.keys(*first)
    screens = driver.app.stack.screens[:]
    driver.keys("1", "2", "3", "ctrl+v", *(["f2"] if first else []))
    assert driver.app.stack.screens == screens


def test_no_stray_input_ends_a_drill(in_a_drill, files):
    driver, rng = in_a_drill, Random(0)
    drill = driver.screen
    for _ in range(70):
        _stray_input(driver, rng, files)
        assert drill in driver.app.stack.screens


@pytest.mark.parametrize("file", [0, 1])
def test_a_dropped_game_begins_once_the_player_agrees_to_end_the_drill(in_a_drill, files, file):
    driver = in_a_drill
    driver.send(pygame.DROPFILE, file=str(files[file]))
    driver.choose(*["Take over"] * file, "End the round")
    assert driver.app.stack.screens == [driver.game_screen]
