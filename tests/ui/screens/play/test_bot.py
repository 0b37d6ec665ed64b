def test_the_bot_can_be_watched_and_its_games_are_not_the_players(launch, cli):
    driver = launch()
    driver.choose("Classic game", "No-guess", "Custom", "Watch the bot", "Fast")
    driver.wait(9)
    assert "Intermediate, no-guess | Played | 2 | Wins | 2" in driver.words()
    driver.close()
    assert cli("stats", "--json")[1] == ""
