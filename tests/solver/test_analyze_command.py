import json

import pytest


def test_analyze_gives_odds_a_hint_and_measures_and_goes_past_a_bad_file(cli, tmp_path):
    files = {
        "position": "mines: 3\n01..\n12..\n....",
        "bad": "mines: 3\n.6.\n...",
        "layout": "..*.\n....\n*..*",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text.replace("01..\n12..", "11..\n...."))
    status, out, err = cli("analyze", *(tmp_path / name for name in files), "--json")
    seen, layout = map(json.loads, out.splitlines())
    assert seen["probabilities"][:2] == [
        [None, None, 0, pytest.approx(1 / 3)],
        [0.5, 0.5, 0, pytest.approx(1 / 3)],
    ]
    assert (seen["exact"], seen["hint"]["kind"], seen["hint"]["cells"]) == (
        True,
        "safe",
        [[2, 0], [2, 1]],
    )
    assert [layout[key] for key in ("mines", "bbbv", "openings", "islands")] == [3, 6, 1, 1]
    assert status == 2
    assert "bad: the position is impossible: the number at 1,0" in err
    assert "Hint (safe): 2,0 2,1" in cli("analyze", tmp_path / "position")[1]
