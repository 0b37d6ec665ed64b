import pytest

from game.play.game import Game
from game.play.summary import summarise
from game.storage import games, statistics
from game.ui import file_manager
from tests.monkey import Monkey


@pytest.mark.parametrize("seed", [1, 2])
def test_random_input_breaks_nothing(launch, tmp_path, monkeypatch, request, seed):
    monkeypatch.setattr(file_manager, "_open", lambda folder: None)
    driver = launch(size=(640, 480))
    monkey, events = (
        Monkey(driver, tmp_path, seed),
        request.config.getoption("--monkey-events") // 2,
    )
    warm = monkey.run(events // 2)
    assert monkey.run(events // 2) < warm * 1.2
    assert monkey.finished >= events // 2000
    history = driver.app.games.history
    for entry in history.ask(statistics.latest, None, 0, 10**6):
        if entry.summary.result != "unfinished":
            assert summarise(Game.replayed(history.ask(games.load, entry.uid)[0])) == entry.summary
    print(f"{monkey.events} events, {monkey.finished} finished games")
