import json
import re
import threading
import zlib
from datetime import date
from random import Random
from typing import get_args

import pygame
import pytest
from hypothesis import given

from game.deal.no_guess import Grade, deal_no_guess
from game.errors import UserError
from game.formats import board_text, code
from game.play import daily
from game.play.game import Game
from game.play.modes import MODES
from game.play.recipe import PRESETS
from game.play.record import Setup
from game.rules.grid import Cell, Grid
from game.solver.work import Work
from game.ui.board.tiles import ODDS
from game.ui.scenes import dealing
from tests.boards import layouts
from tests.driver import RIGHT
from tests.oracle import grade_of


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--mode no-guess --size 9x18 --mines 72", "at most 40% mines, which is 64"),
        ("--mode fair --size 201x200", "at most 40,000 cells"),
        ("--mode no-guess --size 2x2 --mines 1", "no no-guess 2x2 board"),
        ("--mode classic --grade hard", "has no grade"),
        ("--daily --level expert", "leave out --level"),
        ("--code MS1-abcdef", "cut short or mistyped"),
    ],
)
def test_what_cannot_be_dealt_is_refused(cli, words, cause):
    status, out, err = cli("generate", *words.split())
    assert (status, out) == (2, "")
    assert cause in err


def test_generate_reports_the_grade(cli):
    board = json.loads(cli("generate", "--level", "evil", "--start", "0,0", "--json")[1])
    assert (board["grade"], len(board["mines"]), board["start"]) == ("hard", 130, [0, 0])


def test_a_failed_deal_is_said_and_never_swapped_for_an_ordinary_board(launch, monkeypatch):
    monkeypatch.setattr(dealing, "WORK_LIMIT", 0)
    driver = launch(PRESETS["evil"])
    driver.click((4, 4))
    assert "No such board was found" in driver.words()
    assert driver.game.board.layout is None
    driver.choose("Play an ordinary board")
    driver.click((4, 4))
    assert (driver.game.running, driver.game.setup.recipe.mode) == (True, "classic")


def test_a_slow_deal_shows_progress_and_can_be_cancelled_or_waited_for(launch, monkeypatch):
    go, real = threading.Event(), Setup.deal
    monkeypatch.setattr(Setup, "deal", lambda *arguments: go.wait() and real(*arguments))
    driver = launch(PRESETS["evil"])
    driver.waits_for_jobs = False
    driver.click((4, 4))
    driver.wait(0.2)
    driver.choose("Cancel")
    assert (driver.scene, driver.game.sunken()) == (driver.app.table, [])
    driver.click((9, 9))
    driver.wait(0.2)
    assert "Laying the mines" in driver.words()
    go.set()
    driver.waits_for_jobs = True
    driver.wait(0.5)
    assert (driver.scene, driver.game.board.layout.start) == (driver.app.table, (9, 9))
    assert driver.game.running


@pytest.mark.parametrize(
    ("day", "start", "checksum"),
    [
        ("2027-01-01", (18, 11), 34071380),
        ("2028-02-29", (7, 8), 594676730),
        ("2031-07-14", (5, 9), 750511233),
    ],
)
def test_the_daily_board_never_changes(day, start, checksum):
    _, layout = daily.daily(date.fromisoformat(day))
    assert (layout.start, zlib.crc32(board_text.write(layout).encode())) == (start, checksum)
    assert grade_of(layout) == "medium"


def test_the_daily_begins_at_its_mark_and_only_the_first_try_counts(launch):
    driver = launch()
    driver.choose("New game", "Daily board")
    driver.lose()
    assert driver.game.started_ms is None
    assert "marked cell" in driver.app.notice
    driver.click(driver.game.board.layout.start)
    first = driver.game.record.id
    driver.keys("1")
    driver.choose("Menu", "New game", "Daily board")
    assert (driver.game.record.id, driver.game.assisted) == (first, False)
    driver.keys("p")
    driver.lose()
    driver.choose("Menu", "New game", "Daily board")
    assert driver.game.assisted
    assert "Only your first try" in driver.app.notice
    driver.choose("Menu", "History and records", "Games")
    assert driver.scene.controls[4].fetch(0, 1)[0][1][0] == "Daily board"


@given(layouts(14))
def test_a_code_holds_the_layout_and_a_slip_in_it_is_caught(layout):
    word = code.write(layout)
    back = code.read(f" {word[:9]}\n{word[9:]}.")
    assert (back.grid, back.mine_places()) == (layout.grid, layout.mine_places())
    with pytest.raises(UserError):
        code.read(word[:-1])


def test_a_code_is_short_stable_and_pasted_as_an_assisted_game(launch):
    assert board_text.write(code.read("MS1-eWk0ERqtC1")) == "start: 3,0\n*...\n..*.\n"
    layout, _ = deal_no_guess(Grid(30, 16), 99, Cell(15, 8), None, Random(1), Work(10**6))
    driver = launch()
    pygame.scrap.put_text(word := code.write(layout))
    driver.choose("New game", "Paste a board")
    assert len(word) < 76
    assert (driver.game.board.layout.mine_places(), driver.game.assisted) == (
        layout.mine_places(),
        True,
    )


def test_a_hint_shows_where_and_then_why_and_marks_the_game_for_good(launch):
    driver = launch(PRESETS["intermediate"].in_mode("no-guess"))
    driver.app.games.again()
    driver.click((8, 8))
    assert not driver.game.assisted
    driver.keys("h")
    assert {colour for _, colour in driver.scene.stage.outlines} == {"accent"}
    assert "Ask again" in driver.words()
    driver.keys("h")
    assert "so the marked" in driver.words()
    cell, colour = driver.scene.stage.outlines[-1]
    driver.click(cell, RIGHT if colour == "bad" else 1)
    assert (driver.scene.stage.outlines, driver.game.result) == ([], "unfinished")
    assert Game.replayed(driver.game.record).assisted


def test_the_odds_follow_the_game_and_go_when_asked(launch):
    driver = launch("*... ...* ....")
    driver.click((0, 1))

    def percents():
        driver.wait(0.5)
        codes = driver.game.board.grid.to_rows(driver.scene.stage.picture.codes).astype(int)
        return (codes - ODDS).clip(min=-1).tolist()

    driver.keys("o")
    assert percents() == [[20, 20, 17, 17], [-1, 20, 17, 17], [20, 20, 17, 17]]
    driver.click((2, 2))
    assert percents() == [[23, 23, 15, 15], [-1, 15, 23, 23], [23, 15, -1, 23]]
    driver.keys("o")
    assert percents() == [[-1] * 4] * 3


@pytest.mark.parametrize(
    ("diagram", "clicks", "words", "marked"),
    [
        ("*. .. .. ..", [(0, 3), (0, 0)], "Bad luck: a guess was forced. Yours was 50% safe", []),
        ("... *.. ...", [(0, 0), (0, 1)], "no need to guess", [(Cell(0, 2), "good")]),
        (
            "*. .. .. .. **",
            [(0, 2), (0, 4)],
            "the numbers gave that mine away",
            [((0, 3), "accent"), ((0, 4), "fire")],
        ),
    ],
)
def test_after_a_loss_one_line_says_whose_fault_it_was(launch, diagram, clicks, words, marked):
    driver = launch(diagram)
    for cell in clicks:
        driver.click(cell)
    assert words in driver.words()
    assert driver.scene.stage.outlines == marked


def test_a_chord_over_a_wrong_flag_is_blamed_on_the_flag(launch):
    driver = launch("*.. ... ... ..*")
    driver.click((2, 0))
    driver.click((0, 1), RIGHT)
    driver.click((1, 1))
    assert "your chord trusted a wrong flag" in driver.words()
    assert (Cell(0, 1), "good") not in driver.scene.stage.outlines


def test_the_bot_can_be_watched_and_its_games_are_not_the_players(launch, cli):
    driver = launch()
    driver.choose("New game", "No-guess", "Watch the bot", "Fast")
    driver.wait(9)
    assert "It has won 1 of 1" in driver.words()
    driver.close()
    assert cli("stats", "--json")[1] == ""


@pytest.mark.parametrize(
    ("option", "names"), [("--mode", [*MODES][:-1]), ("--grade", get_args(Grade))]
)
def test_the_command_line_offers_every_mode_and_grade(cli, option, names):
    """Its choices are spelt out, so that --help need not import numpy."""
    offered = cli("generate", option, "other")[2].split("choose from")[1]
    assert re.findall(r"[a-z-]+", offered) == list(names)


def test_a_move_that_is_refused_leaves_no_button_down(launch, monkeypatch):
    def refuse(*_):
        raise UserError("Not this one.")

    driver = launch(PRESETS["beginner"])
    monkeypatch.setattr(Setup, "deal", refuse)
    driver.click((4, 4))
    assert (driver.app.notice, driver.game.sunken()) == ("Not this one.", [])
