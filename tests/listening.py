"""Hearing what the real mixer plays, through SDL's driver that writes to a file."""

import io
import wave
from contextlib import contextmanager

import numpy as np

from game.ui.platform.mixer import RATE, Mixer
from tests.desktop import until
from tests.packs import folder


class Tape:
    def __init__(self, path):
        self.path = path

    def __len__(self):
        return self.path.stat().st_size // 4 if self.path.exists() else 0

    def run(self, seconds):
        end = len(self) + seconds * RATE
        until(lambda: len(self) >= end, "the mixer", 60)

    def heard(self):
        """Close the mixer first, as on Windows SDL shares the file with nobody."""
        return np.fromfile(self.path, np.int16, 2 * len(self)).reshape(-1, 2) / 2**15


@contextmanager
def opened_mixer():
    mixer = Mixer()
    assert mixer.open()
    try:
        yield mixer
    finally:
        mixer.close()


def tone(hz=441, seconds=1.0, level=1.0):
    """A WAV file."""
    samples = level * 32767 * np.sin(2 * np.pi * hz * np.arange(int(seconds * RATE)) / RATE)
    with wave.open(file := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 2, RATE, 0, "NONE", ""))
        sound.writeframes(samples.astype("<i2").tobytes())
    return file.getvalue()


def pitch(samples):
    return np.abs(np.fft.rfft(samples.sum(axis=1), 4 * RATE)).argmax() / 4


def pack(path, files, extends="classic"):
    return str(folder(path, {"theme.toml": f'name = "Mine"\nextends = "{extends}"', **files}))
