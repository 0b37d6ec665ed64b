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


# The two stages of K-weighting in ITU-R BS.1770, which gives them for 48 kHz.
_K_WEIGHTING = (
    ((1.53512486, -2.69169619, 1.19839281), (1, -1.69065929, 0.73248077)),
    ((1, -2, 1), (1, -1.99004745483398, 0.99007225036621)),
)


def _filtered(samples, response):
    size = 2 ** (len(samples) + RATE // 10).bit_length()
    gains = response(np.fft.rfftfreq(size, 1 / RATE))[:, None]
    return np.fft.irfft(np.fft.rfft(samples, size, axis=0) * gains, axis=0)[: len(samples)]


def powers(samples, seconds):
    """The K-weighted power of each stretch of this length. They overlap by three quarters."""

    def weighting(hz):
        z = np.exp(2j * np.pi * hz / 48000)
        return np.prod([np.polyval(b, z) / np.polyval(a, z) for b, a in _K_WEIGHTING], axis=0)

    energy = np.r_[0, np.cumsum((_filtered(samples, weighting) ** 2).sum(axis=1))]
    size = round(seconds * RATE)
    return (energy[size:] - energy[:-size])[:: size // 4] / size


def lufs(samples):
    """Integrated loudness, as ITU-R BS.1770 defines it."""
    blocks = powers(samples, 0.4)
    blocks = blocks[blocks > 10 ** ((0.691 - 70) / 10)]
    return 10 * np.log10(blocks[blocks > blocks.mean() / 10].mean()) - 0.691


def on_a_laptop(samples):
    """Through a fourth-order Butterworth high-pass at 250 Hz."""
    return _filtered(samples, lambda hz: hz**4 / np.sqrt(hz**8 + 250.0**8))


def pack(path, files, extends="classic"):
    return str(folder(path, {"theme.toml": f'name = "Mine"\nextends = "{extends}"', **files}))
