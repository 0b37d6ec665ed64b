from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.activities import days
from game.activities.days import ONE_DAY, Day
from game.storage import dailies
from tests.medals.careers import Rows

TODAY = date(2028, 3, 1)
MARKS = {
    "W": Day("won", False, 83_210, 1),
    "H": Day("helped", False, 99_000, 1),
    "L": Day("won", True, 70_000, 1),
    "x": Day("lost", False, 20_000, 0.4),
    "u": Day("unfinished", False, 5000, 0.1),
}


def calendar(marks):
    """The last mark is today's, and a dot is a day not played."""
    return {TODAY - n * ONE_DAY: MARKS[mark] for n, mark in enumerate(marks[::-1]) if mark != "."}


@pytest.mark.parametrize(
    ("marks", "streak"),
    [
        ("WWW", 3),
        ("WH.", 2),
        ("WWx", 2),
        ("WWu", 2),
        ("WxW", 1),
        ("WLW", 1),
        ("W..", 0),
        ("Wu.", 0),
    ],
)
def test_the_streak_counts_days_cleared_on_time(marks, streak):
    assert days.streak(calendar(marks), TODAY) == streak


@given(st.text("WHLxu.", max_size=20))
def test_the_best_streak_is_the_longest_row_of_ticks(marks):
    ticks = "".join("1" if mark in "WH" else " " for mark in marks).split(" ")
    assert days.longest_run(calendar(marks)) == max(map(len, ticks))


@given(st.dates())
def test_a_seed_names_its_day(day):
    assert days.day_of(days.seed_of(day)) == day


@pytest.mark.parametrize(
    ("zone", "when", "hours_left"),
    [
        (14, "2028-03-01 00:00", 24),
        (-12, "2028-03-01 23:00", 1),
        ("PST8PDT,M3.2.0,M11.1.0", "2028-03-12 00:00", 23),
        ("PST8PDT,M3.2.0,M11.1.0", "2028-11-05 00:00", 25),
        ("CST5CDT,M3.2.0/0,M11.1.0/1", "2028-03-11 23:00", 1),
    ],
)
def test_a_day_runs_from_one_local_midnight_to_the_next(travel, zone, when, hours_left):
    travel(zone, when)
    assert (str(days.today()), days.seconds_left()) == (when[:10], 3600 * hours_left)


@pytest.mark.parametrize(
    ("marks", "line"),
    [
        ("WW", "🟦🟦🟦🟦🟦🟦🟦🟦⚓ Cleared in 83.21 s. 2 days in a row."),
        ("WL", "🟦🟦🟦🟦🟦🟦🟦🟦⚓ Cleared in 70.00 s. Played late."),
        ("H", "🟦🟦🟦🟦🟦🟦🟦🟦⚓ Cleared with help, or at a later try."),
        ("WWx", "🟦🟦🟦💥⬜⬜⬜⬜⬜ Sunk with 40% of the work done."),
    ],
)
def test_the_line_to_share(marks, line):
    assert (
        days.line_to_share(calendar(marks), TODAY) == f"Naval Minesweeper daily 2028-03-01 {line}"
    )


def test_a_row_whose_seed_is_no_date_is_left_out():
    rows = Rows()
    for seed in (None, 0, 2**62, 20280230, 20280301):
        rows.add_daily(TODAY, seed=seed)
    assert list(dailies.calendar(rows.db)) == [TODAY]
