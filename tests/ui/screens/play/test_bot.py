def test_the_bot_can_be_watched_and_its_games_are_not_the_players(launch, cli):
    driver = launch()
    driver.choose("New game", "No-guess", "Watch the bot", "Fast")
    driver.wait(9)
    assert "It has won 1 of 1" in driver.words()
    driver.close()
    assert cli("stats", "--json")[1] == ""
