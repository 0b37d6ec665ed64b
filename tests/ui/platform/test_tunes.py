"""The built-in music, as the mixer really plays it."""

import numpy as np
import pytest

from game.places import ASSETS
from game.themes.library import DEFAULT, load_theme
from game.themes.names import SEA_TUNES, TUNES
from game.ui.platform.mixer import RATE, MusicGains
from tests.listening import lufs, opened_mixer


def jolt(samples, at):
    """How badly the sound before `at` predicts it, beside how badly it predicts its neighbours."""
    past = np.lib.stride_tricks.sliding_window_view(samples[at - 2000 : at + 1].sum(axis=1), 17)
    weights = np.linalg.lstsq(past[:-1, :-1], past[:-1, -1])[0]
    errors = past[:, -1] - past[:, :-1] @ weights
    return abs(errors[-1]) / errors[:-1].std()


@pytest.mark.parametrize("name", ["title", "sailing", "storm"])
def test_a_tune_loops_without_a_gap_or_a_click(tape, monkeypatch, name):
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "0")
    file = load_theme(DEFAULT).tune(name).file
    with opened_mixer() as mixer:
        whole = mixer.decode(file) / 2**15
    length = len(whole)
    with opened_mixer() as mixer:
        mixer.loop_music(file, MusicGains(0.5))
        tape.run(length / RATE + 3)
    heard = 2 * tape.heard()

    assert 0.5 < np.abs(whole).max() < 0.9
    assert lufs(whole[: 20 * RATE]) == pytest.approx(-13, abs=1.5)

    # The tape begins with silence, so the tune is found by its loudest instant.
    start = np.flatnonzero(heard[:, 0])[0]
    seam = start + np.abs(heard[start : start + length - RATE]).argmax() // 2
    seam += length - np.abs(whole[:-RATE]).argmax() // 2
    around = heard[seam - RATE : seam + RATE]
    assert np.abs(around - np.r_[whole[-RATE:], whole[:RATE]]).max() < 0.001
    # One skip may happen to land on a sample that fits.
    skipped = (np.delete(around, slice(RATE, RATE + count), axis=0) for count in (100, 200, 300))
    assert jolt(around, RATE) < 12 < max(jolt(each, RATE) for each in skipped)


@pytest.mark.parametrize("theme", [DEFAULT, "icebreaker"])
def test_each_tune_has_its_bars_and_layers_that_fit_it_exactly(theme):
    theme, files = load_theme(theme), set()
    with opened_mixer() as mixer:
        for name in TUNES:
            files.add((tune := theme.tune(name)).file)
            assert mixer.loop_music(tune.file, MusicGains(0))
            assert 35 <= (seconds := mixer.music_seconds) <= 90, name
            assert 0.8 < seconds / tune.bars < 2, name
            layers = [len(mixer.decode(layer)) * 8 / RATE for layer in tune.layers if layer]
            assert layers == pytest.approx([seconds] * 2 * (name in SEA_TUNES), abs=1e-5), name
    assert len(files) == len(TUNES)


def test_all_the_music_fits_its_share_of_the_download():
    assert 0 < sum(path.stat().st_size for path in ASSETS.rglob("music/*")) < 6.4 * 2**20
