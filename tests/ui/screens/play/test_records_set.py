"""Each record that a win sets is announced."""

from game.play.game import Game
from game.play.record import Setup
from tests.boards import layout_from
from tests.driver import RIGHT

BOARD = "*.*.* ..... *.*.*"


def win(driver, seconds_a_click, flag=False, wasted=0):
    """Win the same board anew, as one that was dealt, and give what is said of it."""
    driver.app.games.start(Game(Setup.for_layout(layout := layout_from(BOARD), "dealt"), layout))
    driver.settle()
    driver.click((1, 0))
    if flag:
        driver.click((0, 0), RIGHT)
    for _ in range(wasted):
        driver.click((1, 0))
    driver.win(seconds_a_click)
    result = driver.screen.panel._result
    return result.headline, result._line.split(" s.")[-1].strip()


def test_each_record_is_named(launch):
    driver = launch(motion="off")
    win(driver, 1, flag=True)
    assert win(driver, 2, flag=True) == ("All clear!", "")
    assert win(driver, 3, wasted=3) == ("New record!", "Your first win without flags.")
    assert win(driver, 2, wasted=3) == (
        "New record!",
        "New records: Time without flags, 3BV/s without flags.",
    )
    assert win(driver, 4) == ("New record!", "New record: Efficiency.")
    assert win(driver, 0.5, flag=True) == ("New record!", "New record: 3BV/s.")
