import json

from tests.boards import REPLAY


def test_a_replay_gains_par_and_its_review(cli, tmp_path):
    (path := tmp_path / "game.rawvf").write_text(REPLAY)
    keys = json.loads(cli("analyze", str(path), "--par", "--review", "--json")[1])
    assert (keys["par"], [move[0] for move in keys["par_moves"]]) == (2, ["open", "open"])
    assert keys["thought_ms"] + keys["travel_ms"] == keys["time_ms"]
    assert [mark["kind"] for mark in keys["marks"]] == ["forced guess"]
    assert "A forced guess" in cli("analyze", str(path), "--review")[1]


def test_a_layout_has_par_and_no_review(cli, tmp_path):
    (path := tmp_path / "board.txt").write_text("*..\n...\n")
    assert json.loads(cli("analyze", str(path), "--par", "--json")[1])["par"] == 2
    status, _out, error = cli("analyze", str(path), "--review")
    assert (status, "--review needs a replay" in error) == (2, True)
