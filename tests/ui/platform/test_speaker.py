"""The device's side: opening, releasing, coming back, and what a variation does to a sound."""

import math
import os
import threading

import numpy as np
import pytest
from msgspec.structs import replace

from game.themes.library import DEFAULT, load_theme
from game.ui.platform.mixer import CEILING, RATE, Mixer
from game.ui.platform.speaker import Cue, Speaker, SpeakerThread, Wish
from tests.desktop import until
from tests.listening import pack, pitch, tone


@pytest.fixture
def mixer():
    yield (mixer := Mixer())
    mixer.close()


@pytest.fixture
def awake(tmp_path):
    files = {"sounds/open.wav": tone(400, 0.5, 0.5), "sounds/win.wav": tone(600, 30, 0.5)}
    files |= {"music/title.wav": tone(200), "music/storm.wav": tone(1000)}
    return Wish(load_theme(pack(tmp_path / "tones", files)), True, True, None, 0.5)


def settle(speaker, wish):
    until(lambda: speaker.follow(wish) == math.inf, "the speaker to settle")


@pytest.mark.parametrize(
    ("semitones", "pan", "hz", "ears"),
    [(0, 0, 400, (0.5, 0.5)), (12, -0.6, 800, (0.5, 0.2)), (7, 0.5, 599.3, (0.25, 0.5))],
)
def test_a_cue_is_heard_at_its_pitch_and_side(tape, mixer, awake, semitones, pan, hz, ears):
    (speaker := Speaker(mixer)).follow(awake)
    speaker.play(Cue("open", 1, semitones, pan))
    tape.run(1)
    mixer.close()
    assert pitch(tape.heard()[np.flatnonzero(tape.heard()[:, 0])[0] :]) == pytest.approx(hz, abs=1)
    assert tape.heard().max(axis=0) == pytest.approx(ears, abs=0.01)


def test_a_long_sound_ends_before_the_device_is_released_unless_muted(mixer, awake):
    (speaker := Speaker(mixer)).follow(awake)
    speaker.play(Cue("win", 1))
    speaker.follow(idle := replace(awake, ready=False))
    assert mixer.is_open
    speaker.play(Cue("win", 0))
    settle(speaker, idle)
    assert not mixer.is_open
    speaker.follow(awake)
    speaker.play(Cue("win", 1))
    assert mixer.is_sounding
    speaker.follow(replace(awake, audible=False))
    assert not mixer.is_open


def test_one_tune_fades_and_the_next_follows(tape, mixer, awake):
    speaker, ends = Speaker(mixer), {}
    for name, hz in (("title", 200), ("storm", 1000)):
        settle(speaker, replace(awake, music=name))
        tape.run(1)
        ends[hz] = len(tape)
    start = len(tape)
    settle(speaker, replace(awake, ready=False))
    for hz, end in ends.items():
        assert pitch(tape.heard()[end - RATE // 2 : end]) == pytest.approx(hz, abs=1)
    fade = np.abs(tape.heard()[start:, 0])
    loud, faint = (np.flatnonzero(fade > level)[-1] for level in (0.4, 0.05))
    assert faint - loud > RATE / 4


def test_a_new_theme_interrupts_the_music_only_if_its_tune_differs(mixer, awake):
    speaker = Speaker(mixer)
    speaker.follow(wish := replace(awake, theme=load_theme(DEFAULT), music="title"))
    assert speaker.follow(replace(wish, theme=load_theme("sonar"))) == math.inf
    assert speaker.follow(replace(wish, theme=awake.theme)) < math.inf


def test_music_comes_back_on_the_next_device(tape, mixer, awake, monkeypatch, tmp_path):
    speaker, wish = Speaker(mixer), replace(awake, music="title")
    speaker.follow(wish)
    # No device can open while a folder has its file's name.
    tape.path = tmp_path / "next" / tape.path.name
    tape.path.mkdir(parents=True)
    monkeypatch.chdir(tape.path.parent)
    wish = replace(wish, devices_lost=1)
    for _ in range(3):
        assert speaker.follow(wish) < math.inf
        speaker.play(Cue("open", 1))
    tape.path.rmdir()
    settle(speaker, wish)
    tape.run(1)
    mixer.close()
    assert pitch(tape.heard()[-RATE // 2 :]) == pytest.approx(200, abs=1)


def test_what_will_not_decode_is_silent_and_the_rest_plays(tape, mixer, tmp_path):
    broken = tone()[:20] + b"\x77\x77" + tone()[22:]
    files = {"sounds/open.wav": broken, "music/title.wav": broken, "sounds/flag.wav": tone(300)}
    theme = load_theme(pack(tmp_path / "broken", files))
    settle(speaker := Speaker(mixer), Wish(theme, True, True, "title", 0.5))
    speaker.play(Cue("open", 1))
    assert not mixer.is_sounding
    speaker.play(Cue("flag", 1))
    tape.run(0.5)
    mixer.close()
    assert tape.heard().max() > CEILING - 0.02


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="it needs a named pipe")
def test_python_runs_on_while_the_device_opens(tape):
    """Opening a pipe waits for a reader, and the reader is this test: a held GIL would hang it."""
    os.mkfifo(tape.path)
    speaker = SpeakerThread()
    speaker.send(Wish(load_theme(DEFAULT), True, True), [Cue("blast", 1)])
    threading.Event().wait(0.5)
    assert not speaker.finish(0)
    assert not any(tape.path.read_bytes()), "a sound that late is dropped"
    assert speaker.finish(20)
