import json
from itertools import product

import pytest

from game.analysis.summary import summarise
from game.play.events import Act
from game.play.game import Game
from game.play.mouse import Hold, Move, transition
from game.play.recipe import Recipe
from game.play.record import Setup
from game.rules.grid import Cell, Grid
from game.rules.layout import Layout
from tests.boards import SAMPLES, event, game_on, needs_samples, shown

CLASSIC = {
    ("IDLE", "LEFT_DOWN"): "LEFT",
    ("IDLE", "RIGHT_DOWN"): "RIGHT FLAG",
    ("LEFT", "LEFT_UP"): "IDLE OPEN",
    ("LEFT", "RIGHT_DOWN"): "BOTH",
    ("SPENT", "RIGHT_DOWN"): "BOTH",
    ("RIGHT", "LEFT_DOWN"): "BOTH",
    ("RIGHT", "RIGHT_UP"): "IDLE",
    ("BOTH", "LEFT_UP"): "RIGHT CHORD",
    ("BOTH", "RIGHT_UP"): "SPENT CHORD",
    ("SPENT", "LEFT_UP"): "IDLE",
}
HOLDS = ("IDLE", "LEFT", "RIGHT", "BOTH", "SPENT")
ACTS = [f"{button}_{way}" for button in ("LEFT", "RIGHT", "MIDDLE") for way in ("DOWN", "UP")]
MINE, NUMBER, SAFE = (0, 0), (1, 1), (2, 1)
BEFORE, FLAGGED, CHORDED = "..... .1... .....", "F.... .1... .....", "F11.. 111.. 001.."


@pytest.mark.parametrize(("hold", "act"), list(product(HOLDS, ACTS)))
def test_every_transition(hold, act):
    expected = CLASSIC.get((hold, act), f"{hold} CHORD" if act == "MIDDLE_UP" else hold)
    after, move = transition(Hold[hold], Act[act], on_open_cell=False)
    assert f"{after.name} {move.name if move else ''}".strip() == expected


def play(*gestures, **controls):
    game = game_on("*.... ...*. .....", **controls)
    for acts, cell in [("left down, left up", NUMBER), *gestures]:
        for act in acts.split(", "):
            game.apply(event(0, act, cell))
    return game


def state(game):
    return shown(game.board), [game.clicks[move] for move in (Move.OPEN, Move.FLAG, Move.CHORD)]


FLAG_THE_MINE = ("right down, right up", MINE)


@pytest.mark.parametrize(
    "chord",
    [
        "left down, right down, left up, right up",
        "left down, right down, right up, left up",
        "right down, left down, left up, right up",
        "right down, left down, right up, left up",
        "middle down, middle up",
        "shift left down, left up",
        "key open",
    ],
)
def test_each_way_of_chording_is_one_double_and_leaves_nothing_pressed(chord):
    game = play(FLAG_THE_MINE, (chord, NUMBER))
    assert state(game) == (CHORDED, [1, 1, 1])
    assert (game.hold, game.sunken()) == (Hold.IDLE, [])


def test_the_one_and_a_half_click_keeps_its_right_click():
    game = play(("right down", MINE), ("left down, left up, right up", NUMBER))
    assert state(game) == (CHORDED, [1, 1, 1])


def test_holding_one_button_chords_on_every_tap_of_the_other():
    taps = "right down, left down, left up, left down, left up, left down, left up, right up"
    assert state(play((taps, NUMBER))) == (BEFORE, [1, 0, 3])


def test_sliding_off_cancels_and_only_single_buttons_count_there():
    assert state(play(("left down", MINE), ("left up", None))) == (BEFORE, [2, 0, 0])
    both = play(FLAG_THE_MINE, ("left down, right down", NUMBER), ("left up, right up", None))
    assert state(both) == (FLAGGED, [1, 1, 0])


def test_a_release_acts_where_the_pointer_is_then():
    assert shown(play(("left down", MINE), ("left up", SAFE)).board) == "..... .11.. ....."


def test_shift_click_flags_and_its_release_opens_nothing():
    assert state(play(("shift left down", MINE), ("left up", SAFE))) == (FLAGGED, [1, 1, 0])


def test_a_left_click_on_a_number_chords_only_by_setting_and_counts_as_what_it_did():
    click = ("left down, left up", NUMBER)
    assert state(play(FLAG_THE_MINE, click)) == (FLAGGED, [2, 1, 0])
    assert state(play(FLAG_THE_MINE, click, click, left_chords=True)) == (CHORDED, [2, 1, 1])


def test_held_buttons_sink_covered_cells_but_never_flags():
    def sunken(*gestures):
        game = play(FLAG_THE_MINE, *gestures)
        return sorted(map(game.board.grid.cell, game.sunken()))

    assert sunken(("left down", MINE), ("point", SAFE)) == [SAFE]
    assert sunken(("left down", MINE)) == []
    assert sunken(("left down, right down", MINE)) == [(0, 1), (1, 0)]
    assert sunken(("middle down", MINE)) == [(0, 1), (1, 0)]
    assert sunken(("middle down, left down, let go", SAFE)) == []


def test_a_win_on_the_first_click_takes_no_time_and_has_no_pace():
    game = Game(Setup.of(Recipe(Grid(5, 5), 16), seed=1))
    game.apply(event(700, "left down", (2, 2)))
    game.apply(event(900, "left up", (2, 2)))
    summary = summarise(game)
    assert (summary.result, summary.time_ms) == ("won", 0)
    assert (summary.pace, summary.efficiency) == (None, 100)


@needs_samples
def test_twelve_recorded_games_give_their_recorded_figures():
    paths = sorted((SAMPLES / "games").glob("*.json"))
    assert len(paths) == 12
    for path in paths:
        sample = json.loads(path.read_text())
        mines = [Cell(*mine) for mine in sample["mines"]]
        layout = Layout.of(Grid(sample["width"], sample["height"]), mines)
        game = game_on(layout)
        for recorded in sample["events"]:
            game.apply(event(*recorded))
        summary = summarise(game)
        assert {key: getattr(summary, key) for key in sample["expected"]} == sample["expected"], (
            path
        )
