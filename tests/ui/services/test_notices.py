from game.play.recipe import PRESETS


def test_a_notice_stays_with_its_screen(launch):
    driver = launch(PRESETS["beginner"])
    driver.keys("h")
    assert "Open a cell first" in driver.notice
    driver.keys("escape")
    assert driver.notice == ""
