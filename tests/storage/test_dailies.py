"""Daily boards are played at set times in set zones, and the calendar is read back."""

import time
from datetime import UTC, date, datetime
from functools import cache

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.activities import daily, days
from game.play.events import Act, Event, Spot
from game.play.game import Game
from game.storage import dailies, games
from game.storage.snapshot import Snapshot
from tests.boards import cells_of
from tests.medals.careers import Rows

LOS_ANGELES, LONDON, TOKYO, SYDNEY = -8, 0, 9, 11


@cache
def _dealt(day, today):
    return daily.game_of(day)


class Player(Rows):
    def __init__(self, travel):
        super().__init__()
        self._travel = travel

    def at(self, zone, when):
        self._travel(zone, f"2027-03-{when}")
        return self

    def begin(self, number=None, is_retry=False):
        day = date(2027, 3, number) if number else days.today()
        dealt = _dealt(day, days.today())
        setup = replace(dealt.setup, origin="retried") if is_retry else dealt.setup
        self.game = Game(setup, dealt.board.layout)
        return self._open([self.game.required_start])

    def _open(self, cells):
        for cell in filter(self.game.board.opened_by_click, cells):
            self.game.apply(Event(50, Act.KEY_OPEN, Spot.middle_of(cell)))
        games.save(self.db, Snapshot.of(self.game, 100, time.time(), True))
        return self

    def _cells(self, mined):
        grid, mines = self.game.board.grid, self.game.board.layout.mines
        return [cell for cell in cells_of(grid) if mines[grid.site(cell)] == mined]

    def win(self):
        return self._open(self._cells(mined=False))

    def lose(self):
        return self._open(self._cells(mined=True)[:1])

    def clears(self, *visits):
        for visit in visits:
            self.at(*visit).begin().win()
        return self

    def cleared_by_utc_days(self, *numbers):
        for number in numbers:
            self.add_daily(date(2027, 3, number))
        return self

    @property
    def streak(self):
        return days.streak(dailies.calendar(self.db), days.today())

    def day(self, number):
        return dailies.calendar(self.db)[date(2027, 3, number)][:2]


@pytest.fixture
def player(travel):
    return Player(travel)


def test_three_days_in_los_angeles_are_a_streak_of_three_wherever_it_is_read(player):
    player.clears(*((LOS_ANGELES, when) for when in ("01 10:00", "02 18:00", "03 10:00")))
    assert (player.streak, "daily_three" in player.earned()) == (3, True)
    calendar = dailies.calendar(player.db)
    assert (player.at(SYDNEY, "04 06:00").streak, dailies.calendar(player.db)) == (3, calendar)


@pytest.mark.parametrize(
    ("visits", "streak"),
    [
        ([(LOS_ANGELES, "01 10:00"), (SYDNEY, "03 22:00")], 2),
        ([(LOS_ANGELES, "01 10:00"), (LONDON, "03 09:00")], 2),
        ([(LOS_ANGELES, "01 10:00"), (SYDNEY, "04 09:00")], 1),
        ([(-12, "01 23:00"), (14, "04 01:00")], 2),
        ([(SYDNEY, "01 10:00"), (LOS_ANGELES, "03 09:00")], 1),
        ([(LONDON, "01 10:00"), (LONDON + 1, "03 09:00")], 1),
        ([(LONDON, "01 10:00"), (LONDON, "03 09:00")], 1),
    ],
)
def test_only_a_date_that_travel_cut_short_may_be_skipped(player, visits, streak):
    assert player.clears(*visits).streak == streak


def test_a_skipped_date_costs_no_streak_on_landing_and_no_medal(player):
    player.clears((LOS_ANGELES, "01 10:00"), (LOS_ANGELES, "02 10:00"))
    assert player.at(SYDNEY, "04 06:00").streak == 2
    assert "daily_three" in player.clears((SYDNEY, "04 07:00")).earned()


def test_a_lost_day_is_not_a_skipped_one(player):
    player.clears((LOS_ANGELES, "01 10:00")).at(LOS_ANGELES, "02 10:00").begin().lose()
    assert player.clears((SYDNEY, "03 22:00")).streak == 1


def test_flying_west_keeps_the_day_that_is_now_to_come(player):
    player.clears((SYDNEY, "01 09:00"), (SYDNEY, "02 01:00"))
    assert player.at(LOS_ANGELES, "01 20:00").streak == 2
    assert player.clears((LOS_ANGELES, "03 20:00")).streak == 3


@settings(max_examples=8, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.integers(-12, 14), min_size=2, max_size=5))
def test_whoever_plays_each_morning_keeps_the_streak_wherever_they_wake(travel, zones):
    player, woke, cleared = Player(travel), datetime(2027, 3, 2, tzinfo=UTC).timestamp(), set()
    for zone in zones:
        local = datetime.fromtimestamp(woke + 3600 * (zone - 8), UTC).day + 1
        player.at(zone, f"{local:02} 08:00")
        if local not in cleared:
            player.begin().win()
        woke, cleared = time.time(), cleared | {local}
        assert player.streak == len(cleared)


@pytest.mark.parametrize(
    ("begun", "ended", "is_late"),
    [
        ((LOS_ANGELES, "01 20:00"), (TOKYO, "02 17:30"), False),
        ((LOS_ANGELES, "01 20:00"), (TOKYO, "02 18:00"), True),
        ((TOKYO, "01 20:00"), (LOS_ANGELES, "01 23:00"), False),
    ],
)
def test_a_game_that_travels_has_the_later_of_two_deadlines(player, begun, ended, is_late):
    assert player.at(*begun).begin().at(*ended).win().day(1) == ("won", is_late)


@pytest.mark.parametrize("zone", [LOS_ANGELES, TOKYO])
@pytest.mark.parametrize(
    ("lost", "retried", "won", "is_late"),
    [
        ("01 20:00", "01 23:00", "01 23:05", False),
        ("01 23:50", "02 00:10", "02 00:20", False),
        ("01 23:50", "02 00:10", "02 01:00", True),
        ("02 00:05", "02 00:10", "02 00:20", True),
        ("01 10:00", "01 10:05", "16 10:00", True),
    ],
)
def test_a_retry_counts_only_for_a_board_opened_on_its_day_and_cleared_in_time(
    player, zone, lost, retried, won, is_late
):
    player.at(zone, lost).begin(1).lose()
    player.at(zone, retried).begin(1, is_retry=True).at(zone, won).win()
    assert player.at(LONDON, "20 12:00").day(1) == ("helped", is_late)


@pytest.mark.parametrize("zone", [LOS_ANGELES, TOKYO])
@pytest.mark.parametrize(("hour", "is_late"), [(0, False), (1, True)])
def test_a_retry_played_by_utc_days_keeps_its_standing(player, zone, hour, is_late):
    when = datetime(2027, 3, 2, hour, 30, tzinfo=UTC).timestamp()
    player.add_daily(date(2027, 3, 1), "lost")
    player.add_daily(date(2027, 3, 1), origin="retried", assisted=1, played_at=when)
    assert player.at(zone, "20 12:00").day(1) == ("helped", is_late)


def test_the_change_from_utc_days_breaks_no_streak(player, travel):
    # Each morning in Tokyo had the board of the day before, and each evening in America the next.
    assert player.cleared_by_utc_days(1, 2, 3).at(TOKYO, "05 08:00").streak == 3
    assert player.clears((TOKYO, "05 08:00")).streak == 4
    assert Player(travel).cleared_by_utc_days(1, 2, 3).at(LOS_ANGELES, "02 19:00").streak == 3
