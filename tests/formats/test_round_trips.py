import json

import pytest

from game.analysis.summary import summarise
from game.errors import UserError
from game.formats import binary, evf, files, rawvf
from tests.boards import (
    SAMPLES,
    needs_samples,
)
from tests.random_games import figures, random_game


@needs_samples
def test_every_sample_replay_gives_its_expected_figures(cli):
    expected = json.loads((SAMPLES / "expected.json").read_text())
    _, out, err = cli("analyze", *(SAMPLES / name for name in expected), "--json")
    assert err == ""
    for report, wanted in zip(map(json.loads, out.splitlines()), expected.values(), strict=True):
        del wanted["from"]
        assert {key: report[key] for key in wanted} == wanted, report["file"]


@needs_samples
@pytest.mark.parametrize("name", ["exp.avf", "exp.rmv", "exp_60s.mvf", "exp.evf", "beg.rawvf"])
def test_real_replays_survive_conversion_and_cut_ones_are_refused(tmp_path, name):
    path = SAMPLES / "replays" / name
    record = files.load(path)
    assert figures(binary.read(".evf", evf.write(record))) == figures(record)
    assert figures(rawvf.read(rawvf.write(record).decode())) == figures(record)
    for length in (1, 30, path.stat().st_size // 2):
        (tmp_path / name).write_bytes(path.read_bytes()[:length])
        with pytest.raises(UserError):
            files.load(tmp_path / name)


def test_any_game_survives_rawvf_and_evf():
    for seed in range(150):
        record = random_game(seed).record
        assert figures(rawvf.read(rawvf.write(record).decode())) == figures(record), seed
        assert figures(binary.read(".evf", evf.write(record))) == figures(record), seed


def test_ms_toollib_finds_the_same_result_and_counts_in_our_evf():
    ms_toollib = pytest.importorskip("ms_toollib")
    results = set()
    for seed in range(300):
        game = random_game(seed)
        data, ours = evf.write(game.record), summarise(game)
        binary.read(".evf", data)  # In the child first, where an abort does no harm.
        video = ms_toollib.EvfVideo(raw_data=data)
        video.parse()
        video.analyse()
        video.current_time = 1e8
        assert (video.left, video.right, video.double) == (ours.left, ours.right, ours.double), seed
        assert (video.is_completed, video.bbbv) == (ours.result == "won", ours.bbbv), seed
        assert not game.over or video.rtime_ms == ours.time_ms
        results.add(ours.result)
    assert results == {"won", "lost", "unfinished"}
