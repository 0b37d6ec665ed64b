from datetime import date
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.activities import daily, days
from game.activities.lesson import STEPS
from game.drills.kinds import DRILLS
from game.medals.catalogue import DRILL_MEDALS, MEDALS, earned_on, nearest, standings
from game.medals.deeds import Deeds
from game.medals.goals import two_stars_in_seven_drills
from game.medals.ranks import RANKS, rank_for
from game.patrol.mode import RECIPES
from game.play.recipe import LEVELS, PRESETS, Recipe
from game.play.record import Origin
from game.puzzles.book import CHAPTER_OF
from game.puzzles.slots import new_game
from game.rules.grid import Grid
from game.storage import deeds, lessons
from game.themes import library
from game.themes.names import HONOURS
from tests.boards import mode
from tests.medals.careers import Rows

BEGINNER, INTERMEDIATE, EXPERT = (PRESETS[name] for name in ("beginner", "intermediate", "expert"))
BOARDS = [
    *(BEGINNER, INTERMEDIATE, EXPERT, PRESETS["evil"], LEVELS["hex"]["expert"]),
    *(EXPERT.in_mode(mode(name), "hard") for name in ("fair", "convoy", "voyage")),
    BEGINNER.with_density(Grid(30, 30), 0.15),
]
PERFECT = {"time_ms": 9000, "flagless": 1, "left_clicks": 80, "right_clicks": 0}
DAY = date(2026, 3, 1)


def add_round(rows, drill, score, wrong=0):
    query = (
        "INSERT INTO rounds (uid, drill, played_at, score, wrong, answers) VALUES (?,?,0,?,?,'')"
    )
    rows.db.execute(query, [f"{drill}{score}", drill, score, wrong])


def test_every_medal_can_be_earned_and_none_is_free():
    rows = Rows()
    assert set(rows.progress().values()) == {0}
    for recipe in BOARDS * 5:
        rows.add(recipe, **PERFECT)
    rows.add(RECIPES["gale"], legs=8, score=1)
    for n in range(8):
        rows.add_daily(DAY + n * days.ONE_DAY, origin="daily" if n else "late")
    for step in range(len(STEPS)):
        lessons.note_won(rows.db, step, 0)
    for drill in DRILLS:
        add_round(rows, drill, max(15, DRILLS[drill].stars[1]))
    for slot in (*CHAPTER_OF, ("hard", "hex")):
        setup = new_game(slot).setup
        rows.add(setup.recipe, seed=setup.seed, origin=setup.origin, stars=3)
    assert len(rows.earned()) == len(MEDALS) >= 30
    assert RANKS[rank_for(len(MEDALS))].name == "Admiral"
    assert [RANKS[rank_for(n)].name for n in (0, 1, 3)] == ["Cadet", "Midshipman", "Midshipman"]


def test_each_medal_and_rank_has_art_of_its_own():
    names = [medal.sprite for medal in MEDALS] + [f"rank_{n}" for n in range(len(RANKS))]
    assert names == [name for name in HONOURS if name.startswith(("medal_", "rank_"))]
    theme = library.load_theme("classic")
    assert len({bytes(theme.sprite(name, (32, 48)).get_buffer()) for name in names}) == len(names)


@pytest.mark.parametrize(
    ("recipe", "columns", "earned"),
    [
        (BEGINNER, {"time_ms": 30_000}, {"first_win", "beginner_quick"}),
        (BEGINNER, {"time_ms": 30_001}, {"first_win"}),
        (BEGINNER, {"time_ms": 0}, set()),
        (BEGINNER, {"time_ms": 900, "bbbv": 1, "solved": 1}, {"first_win"}),
        (BEGINNER.in_mode(mode("convoy")), {"time_ms": 900}, {"first_win", "convoy"}),
        (Recipe(Grid(30, 30), 3, mode=mode("no-guess")), {}, {"first_win"}),
        (
            INTERMEDIATE,
            {"flagless": None, "right_clicks": 0},
            {"first_win", "intermediate", "flagless"},
        ),
        (INTERMEDIATE, {"left_clicks": 81}, {"first_win", "intermediate"}),
        (INTERMEDIATE, {"left_clicks": 80}, {"first_win", "intermediate", "efficient"}),
        (LEVELS["hex"]["expert"], PERFECT, {"first_win", "hex", "hex_expert"}),
        (EXPERT, {"result": "lost", "solved": 120, **PERFECT}, set()),
        (RECIPES["calm"], {"result": "lost", "legs": 4}, {"patrol_harbour"}),
        (RECIPES["gale"], {"result": "unfinished", "legs": 4}, set()),
    ],
)
def test_one_game_earns_exactly_these(recipe, columns, earned):
    rows = Rows()
    rows.add(recipe, **columns)
    assert rows.earned() == earned


def test_hours_alone_earn_nothing():
    rows = Rows()
    for n in range(300):
        rows.add(BOARDS[n % len(BOARDS)], "lost")
        rows.add_daily(DAY + n * days.ONE_DAY, "lost")
    add_round(rows, "1-1", 7), add_round(rows, "mistakes", 10)
    assert (rows.earned(), rows.progress()["expert"]) == (set(), 0.5)


@pytest.mark.parametrize(
    ("between", "run"),
    [({"assisted": 1}, 2), ({"result": "unfinished"}, 2), ({"origin": "imported"}, 4)],
)
def test_help_or_giving_up_ends_a_run_of_wins(between, run):
    rows = Rows()
    for columns in ({}, {}, between, {}, {}):
        rows.add(INTERMEDIATE, **columns)
    assert rows.progress()["intermediate_run"] == run / 5


games = st.fixed_dictionaries(
    {
        "recipe": st.sampled_from([*BOARDS[:2] * 4, *BOARDS, RECIPES["gale"]]),
        "result": st.sampled_from(["won", "won", "won", "lost", "unfinished"]),
        "time_ms": st.integers(0, 300_000),
        "legs": st.integers(0, 9),
        "flagless": st.booleans(),
    }
)
not_own = st.one_of(
    st.sampled_from(
        [{"origin": o} for o in get_args(Origin) if o not in ("dealt", "daily", "late")]
    ),
    st.sampled_from([{"origin": origin, "assisted": 1} for origin in get_args(Origin)]),
)


@settings(max_examples=40)
@given(st.lists(st.tuples(st.none() | games, not_own, st.integers(0, 7)), max_size=12))
def test_games_with_help_or_from_elsewhere_add_no_progress(steps):
    own, mixed = Rows(), Rows()
    for game, taint, n in steps:
        for rows in (own, mixed) if game else ():
            rows.add(**game)
        for recipe in (*BOARDS, RECIPES["gale"]):
            mixed.add(recipe, legs=8, **PERFECT, **taint)
        mixed.add_daily(DAY + n * days.ONE_DAY, **taint)
    honest = own.progress()
    assert all(share <= honest[name] for name, share in mixed.progress().items())


@settings(max_examples=40)
@given(st.lists(games, max_size=30), st.data())
def test_reading_a_game_at_a_time_gives_what_one_reading_does(played, data):
    rows, reading = Rows(), None
    uids = [rows.add(daily.RECIPE, "lost")]
    for game in played:
        uids.append(rows.add(**game))
        changed = data.draw(st.sampled_from(uids))
        finish = "UPDATE games SET result = 'won' WHERE uid = ? AND result = 'unfinished'"
        rows.db.execute(finish, [changed])
        reading = deeds.read(rows, reading, changed)[1]
    assert deeds.read(rows, reading)[0] == rows.deeds()


def test_a_run_of_wins_is_counted_across_slices_and_an_erased_history_is_read_afresh(monkeypatch):
    monkeypatch.setattr(deeds, "_SLICE", 2)
    rows = Rows()
    for _ in range(5):
        rows.add(INTERMEDIATE)
    done, reading = deeds.read(rows)
    assert done.boards[INTERMEDIATE].run == 5
    rows.db.execute("DELETE FROM games")
    for _ in range(6):
        rows.add(BEGINNER)
    assert list(deeds.read(rows, reading)[0].boards) == [BEGINNER]


def test_the_suggestion_is_near_and_fits_the_game_just_played():
    def suggested(among):
        found = nearest(standings(rows.deeds()), among)
        return found and found.medal.id

    rows = Rows()
    assert suggested(earned_on(BEGINNER)) == "first_win"
    rows.add(BEGINNER, time_ms=40_000)
    assert suggested(earned_on(BEGINNER)) == "beginner_quick"
    assert suggested(earned_on(INTERMEDIATE)) == "intermediate"
    assert suggested(earned_on(RECIPES["gale"])) == "patrol_harbour"
    assert suggested(earned_on(new_game(("hard", "hex")).setup.recipe)) == "puzzle_chapter"
    assert suggested(DRILL_MEDALS) == "drill"
    for _ in range(3):
        rows.add(BEGINNER, time_ms=5_000)
    assert suggested(earned_on(BEGINNER)) is None


def test_the_medals_that_fit_a_board_are_those_that_playing_it_earns():
    for recipe in BOARDS:
        rows = Rows()
        for _ in range(5):
            rows.add(recipe, **PERFECT)
        assert {medal.id for medal in earned_on(recipe)} == rows.earned(), recipe.title


@pytest.mark.parametrize(
    ("games", "columns", "has_played"),
    [
        (0, {}, False),
        (9, {"result": "lost"}, False),
        (10, {"result": "lost"}, True),
        (1, {"assisted": 1}, True),
        (1, {"result": "lost", "origin": "imported"}, True),
    ],
)
def test_a_history_with_no_medal_may_still_show_a_player(games, columns, has_played):
    rows = Rows()
    for _ in range(games):
        rows.add(BEGINNER, **columns)
    assert (rows.earned(), rows.deeds().has_played) == (set(), has_played)


def test_the_scores_that_made_a_drillmaster_in_2_0_still_do():
    scores = {"1-1": 18, "1-2": 15, "1-2-1": 15, "1-2-2-1": 13, "reductions": 11, "holes": 17}
    for total, is_earned in ((7, True), (6, False)):
        drills = {name: (score, 0) for name, score in (scores | {"total": total}).items()}
        assert (two_stars_in_seven_drills(Deeds(drills=drills)).share == 1) == is_earned
