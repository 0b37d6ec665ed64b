import zlib
from datetime import date

import pytest

from game.activities import daily
from game.formats import board_text
from tests.oracle import grade_of


@pytest.mark.parametrize(
    ("day", "start", "checksum"),
    [
        ("2027-01-01", (18, 11), 34071380),
        ("2028-02-29", (7, 8), 594676730),
        ("2031-07-14", (5, 9), 750511233),
    ],
)
def test_the_daily_board_never_changes(day, start, checksum):
    layout = daily.game_of(date.fromisoformat(day)).board.layout
    assert (layout.start, zlib.crc32(board_text.write(layout).encode())) == (start, checksum)
    assert grade_of(layout) == "medium"


def test_the_daily_begins_at_its_mark_and_only_the_first_try_counts(launch):
    driver = launch()
    driver.choose("Daily board")
    driver.lose()
    assert driver.game.started_ms is None
    assert "marked cell" in driver.notice
    driver.click(driver.game.board.layout.start)
    first = driver.game.record.id
    driver.keys("1")
    driver.choose("Menu", "Daily board")
    assert (driver.game.record.id, driver.game.assisted) == (first, False)
    driver.keys("p")
    driver.lose()
    driver.choose("Menu", "Daily board")
    assert driver.game.assisted
    assert "Only your first try" in driver.notice
    driver.choose("Menu", "History and records", "Games", "Show restarts")
    assert (
        next(c for c in driver.screen.controls if hasattr(c, "fetch")).fetch(0, 1)[0][1][0]
        == "Daily board"
    )
