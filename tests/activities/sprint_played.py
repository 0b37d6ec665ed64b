"""These run in a copy of the game that has the throwaway mode: see test_new_mode.py."""

import json

from game.analysis.summary import summarise
from game.play.game import Game
from game.storage import games, statistics
from tests.boards import shown
from tests.driver import RIGHT
from tests.homes import stored


def begin(driver):
    driver.choose("Classic game", "Sprint", "Intermediate")
    driver.click((8, 8))
    return driver


def test_it_is_played_saved_resumed_and_listed(launch, cli):
    driver = begin(launch())
    driver.wait(10)
    mine = driver.covered(mined=True)[0]
    driver.click(mine)
    driver.click(mine, RIGHT)
    assert (driver.game.running, driver.game.board.flags) == (True, 1)
    assert "1 life left." in driver.words()
    before = shown(driver.game.board)
    driver.close()
    driver = launch()
    assert (shown(driver.game.board), driver.game.lives_left) == (before, 1)
    assert driver.screen.stage._header[:2] == (39, 50)
    driver.keys("p")
    driver.wait(49)
    driver.win()
    assert driver.screen.panel._result.headline == "First win!"
    assert "Time | 59.00 s" in driver.words()
    driver.choose("Records")
    assert driver.control("Board").value.kind.title == "Intermediate, sprint"
    driver.close()
    assert [(row["mode"], row["result"]) for row in stored(cli)] == [("sprint", "won")]
    assert launch().game.setup.title == "Intermediate, sprint"


def test_it_is_lost_to_a_second_mine_or_to_the_clock_and_replays_so(launch):
    driver = begin(launch())
    driver.lose(), driver.lose()
    assert driver.screen.panel._result.headline == "Sunk!"
    driver.keys("ctrl+z", "ctrl+z")
    assert (driver.game.lives_left, driver.game.board.flags) == (2, 0)
    driver.keys("f2")
    driver.click((8, 8))
    driver.keys("p")
    driver.wait(100)
    driver.keys("p")
    driver.wait(59.9)
    assert driver.game.running
    driver.wait(5)
    driver.keys("ctrl+z")
    assert driver.screen.panel._result.headline == "Out of time!"
    assert "Time | 60.00 s" in driver.words()
    (entry,) = driver.ask(statistics.latest, None, 0, 1)
    assert summarise(Game.replayed(driver.ask(games.load, entry.uid)[0])) == entry.summary
    driver.choose("Review")
    assert driver.screen.caption == "Replay, lost"


def test_the_command_line_offers_it(cli):
    assert json.loads(cli("bot", "--mode", "sprint", "--games", 40, "--json")[1])["wins"] > 35
    assert cli("generate", "--mode", "sprint")[1].count("*") == 10
