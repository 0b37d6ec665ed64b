"""The built-in music, as the mixer really plays it."""

import numpy as np
import pytest

from game.places import ASSETS
from game.themes.library import DEFAULT, load_theme
from game.themes.names import MUSIC
from game.ui.platform.mixer import RATE
from tests.listening import opened_mixer


def jolt(samples, at):
    """How badly the sound before `at` predicts it, beside how badly it predicts its neighbours."""
    past = np.lib.stride_tricks.sliding_window_view(samples[at - 2000 : at + 1].sum(axis=1), 17)
    weights = np.linalg.lstsq(past[:-1, :-1], past[:-1, -1])[0]
    errors = past[:, -1] - past[:, :-1] @ weights
    return abs(errors[-1]) / errors[:-1].std()


@pytest.mark.parametrize("name", MUSIC)
def test_a_tune_has_its_length_and_level_and_loops_without_a_gap_or_a_click(
    tape, monkeypatch, name
):
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "0")
    file = load_theme(DEFAULT).music(name)
    with opened_mixer() as mixer:
        whole = mixer.decode(file) / 2**15
    length = len(whole)
    with opened_mixer() as mixer:
        mixer.set_music_gain(0.5)
        mixer.loop_music(file)
        tape.run(length / RATE + 3)
    heard = 2 * tape.heard()
    assert 45 <= length / RATE <= 90
    assert 0.5 < np.abs(whole).max() < 0.9
    assert -20 < 20 * np.log10(whole.std()) < -16

    # The tape begins with silence, so the tune is found by its loudest instant.
    start = np.flatnonzero(heard[:, 0])[0]
    seam = start + np.abs(heard[start : start + length - RATE]).argmax() // 2
    seam += length - np.abs(whole[:-RATE]).argmax() // 2
    around = heard[seam - RATE : seam + RATE]
    assert np.abs(around - np.r_[whole[-RATE:], whole[:RATE]]).max() < 0.001
    with_a_skip = np.delete(around, slice(RATE, RATE + 100), axis=0)
    assert jolt(around, RATE) < 12 < jolt(with_a_skip, RATE)


def test_all_the_music_fits_its_share_of_the_download():
    assert 0 < sum(path.stat().st_size for path in ASSETS.rglob("music/*")) < 3 * 2**20
