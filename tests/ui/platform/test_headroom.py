"""Nothing clips at the highest volume, whatever a pack holds."""

from random import Random

import numpy as np
import pytest

from game.themes.library import load_theme
from game.themes.names import SOUNDS
from game.ui.platform.audio import MUSIC_SHARE
from game.ui.platform.mixer import CEILING, Mixer, MusicGains
from game.ui.platform.speaker import Cue, Speaker, Wish
from tests.listening import opened_mixer, pack, tone
from tests.packs import BUILT_IN

FAST_LOSS = ["wave", "chord", "open", "flag", "wave", "chord", "blast", "loss", "menu"]


def loudest(tape, theme, names, music=None):
    speaker = Speaker(Mixer())
    try:
        speaker.follow(Wish(theme, True, True, music, MUSIC_SHARE))
        speaker.prepare()
        for name in names:
            speaker.play(Cue(name, 1))
        tape.run(1)
    finally:
        speaker.follow(Wish())
    return np.abs(tape.heard()).max()


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.parametrize("sounds", [FAST_LOSS, ["wave", "chord", "win", "record", "horn"]])
def test_a_fast_ending_does_not_clip(tape, name, sounds):
    assert 0.15 < loudest(tape, load_theme(name), sounds) <= CEILING


@pytest.mark.parametrize("seed", range(4))
def test_a_pack_at_full_scale_does_not_clip(tape, tmp_path, seed):
    # A low tone barely moves between one start and the next, so the peaks do add up.
    files = {f"sounds/{name}.wav": tone(3, 2) for name in SOUNDS} | {"music/title.wav": tone(441)}
    theme, names = load_theme(pack(tmp_path / "loud", files)), Random(seed).choices(SOUNDS, k=30)
    assert 0.4 < loudest(tape, theme, names, "title" if seed % 2 else None) <= CEILING + 0.001


def test_music_that_starts_over_a_loud_sound_does_not_clip(tape):
    with opened_mixer() as mixer:
        mixer.play("win", mixer.decode(tone(50, 30)), 1)
        mixer.loop_music(tone(441), MusicGains(MUSIC_SHARE))
        tape.run(3)
    assert 0.8 < np.abs(tape.heard()).max() <= CEILING + 0.001


@pytest.mark.parametrize("name", BUILT_IN)
def test_each_built_in_sound_is_short_has_room_and_ends_at_rest(name):
    theme = load_theme(name)
    with opened_mixer() as mixer:
        for sound in SOUNDS:
            samples = np.abs(mixer.decode(theme.sound(sound)) / 2**15)
            assert 0.1 < samples.max() < 0.7, sound
            assert max(samples[0].max(), samples[-1].max()) < 0.01, sound
            assert len(samples) < 5 * 44100, sound
