import re

import pytest

from tests.boards import shown


@pytest.mark.parametrize("way", ["Hex", "Density", "Convoy"])
def test_each_way_is_chosen_played_saved_hinted_and_replayed(launch, cli, way):
    driver = launch()
    path = ("Custom", way, "Start") if way == "Density" else (way, "Intermediate")
    driver.choose("Classic game", *path)
    driver.wait(0.1)
    driver.click(driver.game.required_start or (8, 8))
    before = shown(driver.game.board)
    driver.close()
    driver = launch()
    driver.keys("p", "o", "h", "h")
    assert shown(driver.game.board) == before
    assert re.search("so (the marked|that is its|they are its)", driver.words())
    driver.win()
    driver.choose("Review")
    driver.keys("i", "i")  # They unfold a newcomer's report.
    driver.wait(0.1)
    assert (driver.screen.caption, "guess" in driver.words()) == ("Replay, won", True)
    driver.close()
    assert way.lower() in cli("stats")[1].replace("at 15%", "density")
