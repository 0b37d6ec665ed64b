"""Recording the game's whole mix in step with a script, however busy the machine is.

SDL's disk driver writes into a small pipe, so the mixer runs only as fast as the script reads.
`python -m tests.recording [FOLDER]` prints the figures in docs/themes.md, and saves the mixes.
"""

import os
import sys
import tempfile
import wave
from contextlib import chdir, contextmanager
from pathlib import Path
from random import Random
from unittest.mock import patch

import numpy as np

from game.storage.settings import Settings
from game.themes.library import load_theme
from game.themes.names import SEA_TUNES
from game.ui.platform.audio import Audio
from game.ui.platform.mixer import RATE, Mixer
from game.ui.platform.speaker import Speaker
from tests.listening import lufs, on_a_laptop, powers
from tests.packs import BUILT_IN

BUFFER = 512
CUES = ("combo", "swept", "crate", "sonar", "hit", "thunder", "horn")
CUES += ("rescue", "foe", "refit", "sinking", "home")


class Recorder:
    """Takes the place of the sound thread. Ask `audio` for sounds, as a screen would."""

    def __init__(self, pipe, theme, volume, music_volume):
        self._pipe, self._speaker, self._wish = pipe, Speaker(Mixer()), None
        self._data = bytearray()
        with patch("game.ui.platform.audio.SpeakerThread", lambda: self):
            self.audio = Audio(volume, music_volume, False)
        self.audio.load(theme)

    def send(self, wish, cues):
        self._wish = wish
        self._speaker.follow(wish)
        for cue in cues:
            self._speaker.play(cue)

    def __len__(self):
        return len(self._data) // 4

    def run(self, seconds, storm=0, combo=0, is_awake=True):
        for _ in range(round(seconds * RATE / BUFFER)):
            self.audio.set_levels(storm, combo)
            self.audio.tick(len(self) / RATE % 100)
            if is_awake:
                self._speaker.follow(self._wish)
            os.set_blocking(self._pipe, True)
            end = len(self._data) + 4 * BUFFER
            while len(self._data) < end:
                self._data += os.read(self._pipe, end - len(self._data))

    def heard(self):
        return np.frombuffer(bytes(self._data), np.int16).reshape(-1, 2) / 2**15

    def stop(self):
        os.close(self._pipe)
        self.audio.muted = True
        self.audio.tick(0)


@contextmanager
def recording(theme, volume=None, music_volume=None):
    """A recorder, at the default volumes unless they are given. It needs Linux."""
    import fcntl

    defaults = Settings()
    volume = defaults.volume if volume is None else volume
    music_volume = defaults.music_volume if music_volume is None else music_volume
    driver = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIODELAY": "0"}
    with tempfile.TemporaryDirectory() as folder, chdir(folder), patch.dict(os.environ, driver):
        os.mkfifo("sdlaudio.raw")
        pipe = os.open("sdlaudio.raw", os.O_RDONLY | os.O_NONBLOCK)
        fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, 4096)
        recorder = Recorder(pipe, theme, volume, music_volume)
        try:
            with patch("game.ui.platform.music.monotonic", lambda: len(recorder) / RATE):
                yield recorder
        finally:
            recorder.stop()


def sail(recorder, tune, seconds):
    """A leg at two moves a second, in which the combo climbs, the storm nears and a mine hits."""
    random, audio, moves = Random(1), recorder.audio, round(2 * seconds)
    audio.music = tune
    for move in range(moves):
        done = move / moves
        audio.play(random.choice(["open", "open", "chord", "chord", "flag", "wave"]))
        if move == moves * 4 // 5:
            audio.play("hit")
        elif move % 6 == 5:
            audio.play(random.choice(["swept", "swept", "combo", "crate"]))
        recorder.run(0.5, storm=max(0, 2 * done - 1), combo=done if done < 0.8 else 0)


def whole_run(theme, seconds_a_leg, tunes=SEA_TUNES, **volumes):
    with recording(theme, **volumes) as recorder:
        for tune in tunes:
            sail(recorder, tune, seconds_a_leg)
            is_last = tune == tunes[-1]
            recorder.audio.music = "homecoming" if is_last else "harbour"
            recorder.audio.play("home" if is_last else "horn")
            recorder.run(seconds_a_leg / 4)
        return recorder.heard()


def margins(theme, tune, cues=CUES):
    """By how many dB each cue's loudest tenth of a second tops the music, on a laptop's speaker.

    Both layers are at full level. The mix during the cue is set against the music in the second
    before it, which is not ducked.
    """
    found = {}
    with recording(theme) as recorder:
        recorder.audio.music = tune
        for cue in cues:
            recorder.run(2, 1, 1)
            start = len(recorder)
            recorder.audio.play(cue)
            recorder.run(2.5 if cue in ("sinking", "home") else 1, 1, 1)
            recorder.audio.cut_stings()
            found[cue] = (start, len(recorder))
        heard = recorder.heard()

    def margin(start, end):
        power = powers(on_a_laptop(heard[start - RATE : end]), 0.1)
        return 10 * np.log10(power[37:].max() / power[:37].mean())

    return {cue: margin(*span) for cue, span in found.items()}


def _report(folder):
    for name in BUILT_IN:
        theme = load_theme(name)
        for label, volumes in (("default", {}), ("full", {"volume": 100, "music_volume": 100})):
            heard = whole_run(theme, 24, **volumes)
            peak = 20 * np.log10(np.abs(heard).max())
            print(f"{name}, {label} volume: {lufs(heard):.1f} LUFS, peak {peak:.1f} dBFS")
            if folder:
                with wave.open(str(Path(folder, f"{name}-{label}.wav")), "wb") as file:
                    file.setparams((2, 2, RATE, 0, "NONE", ""))
                    file.writeframes((heard * 2**15).astype("<i2").tobytes())
        found = [margins(theme, tune) for tune in SEA_TUNES]
        print("  least dB:", *(f"{cue} {min(each[cue] for each in found):.1f}" for cue in CUES))


if __name__ == "__main__":
    _report(sys.argv[1] if sys.argv[1:] else None)
