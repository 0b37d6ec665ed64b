from game.rules.grid import Grid


def test_the_custom_form_shows_its_limits_as_you_type(launch):
    driver = launch()
    driver.choose("Classic game", "Custom")
    driver.keys("5", "down", "4", "down", "2", "0")
    assert "From 0 to 19" in driver.words()
    driver.keys("enter")
    assert driver.game_screen is None
    driver.keys("backspace", "enter")
    assert (driver.game.board.grid, driver.game.board.mines) == (Grid(5, 4), 2)


def test_it_opens_on_the_last_kind_of_board_and_enter_deals_another(launch):
    driver = launch()
    driver.choose("Classic game", "Hex", "No-guess")
    driver.control("Grade").activate()
    driver.settle()
    driver.choose("Intermediate")
    last = driver.game
    assert last.setup.title == "Intermediate, hex, no-guess, easy"
    driver.choose("Menu", "Classic game")
    assert [c.text for c in driver.screen.controls if getattr(c, "lit", 0)] == ["No-guess", "Hex"]
    driver.keys("enter")
    assert driver.game is not last and driver.game.setup.recipe == last.setup.recipe


def test_the_keys_alone_reach_both_switches(launch):
    driver = launch()
    driver.keys("down", "down", "enter", "up", "right", "enter", "up", "enter")
    assert driver.control("Hex").lit and not driver.control("Classic").lit


def test_a_custom_board_keeps_its_share_of_mines_until_they_are_typed(launch):
    driver = launch()
    driver.choose("Classic game", "Custom")
    driver.keys("3", "2")
    assert driver.control("Mines").digits == "80"
    driver.keys("down", "down", "7", "up", "8")
    assert driver.control("Mines").digits == "7"


def test_each_card_describes_itself_on_focus_and_chooses_nothing(launch):
    driver = launch(motion="off")
    driver.choose("Classic game")
    driver.move(driver.control("Hex").rect.center)
    assert "Six neighbours" in driver.words()
    driver.keys("left")
    assert "eight neighbours" in driver.words()
    driver.move(driver.control("Expert").rect.center)
    assert "Expert. A long haul, with a mine in one cell in 5." in driver.words()
    assert driver.control("Classic").lit
