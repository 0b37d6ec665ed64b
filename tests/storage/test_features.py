"""Games with rocks, fog and landmarks in the history."""

from contextlib import closing

import pytest

from game.play.session import Session
from game.storage.history import History
from game.storage.snapshot import Snapshot
from tests.boards import event, game_on, shown
from tests.seas import sea_from


@pytest.mark.parametrize("tiling", ["square", "hex"])
def test_a_game_is_resumed_with_its_features_and_its_chords(home, tiling):
    game = game_on(sea_from(">*..#S*.o #R##B####", tiling, fog=[(3, 0)], roped=[(1, 0), (2, 0)]))
    for act, cell in (("key open", (5, 0)), ("key flag", (1, 0)), ("key open", (1, 1))):
        game.apply(event(0, act, cell))
    with closing(History(home, pytest.fail)) as history:
        history.save(Snapshot.of(game, 0, 1_800_000_000, in_progress=True))
        resumed = Session.restored(*history.resume_latest().result()).game
    assert shown(resumed.board) == shown(game.board) == " F1. 1.10 " + " " * 9
    resumed.apply(event(0, "key open", (0, 0)))
    assert resumed.result == "won"
