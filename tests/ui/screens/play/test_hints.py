from game.play.game import Game
from game.play.recipe import PRESETS
from game.ui.board.tiles import ODDS
from tests.boards import mode
from tests.driver import RIGHT


def test_a_hint_shows_where_and_then_why_and_marks_the_game_for_good(launch):
    driver = launch(PRESETS["intermediate"].in_mode(mode("no-guess")))
    driver.app.games.again()
    driver.click((8, 8))
    assert not driver.game.assisted
    driver.keys("h")
    assert {colour for _, colour in driver.screen.stage.outlines} == {"accent"}
    assert "Ask again" in driver.words()
    driver.keys("h")
    assert ", so " in driver.words() and "Ask again" not in driver.words()
    cell, colour = driver.screen.stage.outlines[-1]
    driver.click(cell, RIGHT if colour == "bad" else 1)
    assert (driver.screen.stage.outlines, driver.game.result) == ([], "unfinished")
    assert Game.replayed(driver.game.record).assisted


def test_the_odds_follow_the_game_and_go_when_asked(launch):
    driver = launch("*... ...* ....")
    driver.click((0, 1))

    def percents():
        driver.wait(0.5)
        codes = driver.game.board.grid.to_rows(driver.screen.stage.picture.codes).astype(int)
        return (codes - ODDS).clip(min=-1).tolist()

    driver.keys("o")
    assert percents() == [[20, 20, -1, -1], [-1, 20, -1, -1], [20, 20, -1, -1]]
    assert "Other covered cells: 17%" in driver.words()
    driver.click((2, 2))
    assert percents() == [[23, 23, -1, -1], [-1, 15, 23, 23], [23, 15, -1, 23]]
    assert "Other covered cells: 15%" in driver.words()
    driver.keys("o")
    assert percents() == [[-1] * 4] * 3
    assert "Other covered" not in driver.words()
