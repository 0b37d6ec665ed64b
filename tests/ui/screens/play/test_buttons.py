import pytest

from tests.boards import shown
from tests.driver import LEFT, RIGHT

SMALL = "*.... ..... ...*. ....."


def test_swapped_buttons_and_flag_mode(launch):
    driver = launch(SMALL)
    driver.change_settings(swap_buttons=True)
    driver.click((0, 0), LEFT)
    driver.click((1, 0), RIGHT)
    driver.change_settings(swap_buttons=False)
    driver.choose("Flag mode")
    driver.click((3, 2))
    assert shown(driver.game.board) == "F1... ..... ...F. ....."
    driver.click((1, 0))
    assert driver.game.board.opened > 5


@pytest.mark.parametrize(
    ("setting", "touch", "flagged"),
    [("touch", True, True), ("touch", False, False), ("always", False, True), ("off", True, False)],
)
def test_a_long_press_flags_only_where_it_is_wanted(launch, setting, touch, flagged):
    driver = launch(SMALL)
    driver.change_settings(long_press=setting)
    (driver.fingers if touch else driver).down(driver.at((1, 0)))
    driver.wait(1)
    driver.fingers.up() if touch else driver.up(driver.at((1, 0)))
    assert shown(driver.game.board)[:2] == (".F" if flagged else ".1")
