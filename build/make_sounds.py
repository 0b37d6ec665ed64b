"""Synthesise the sound files: python build/make_sounds.py"""

import wave
from pathlib import Path

import numpy as np

RATE = 22050
ASSETS = Path(__file__).resolve().parent.parent / "assets"
BELL = ((1, 1), (2.0, 0.45), (2.76, 0.3), (5.4, 0.1))


def seconds(length):
    return np.arange(int(length * RATE)) / RATE


def envelope(length, attack, decay):
    t = seconds(length)
    # The last factor ends the sound at zero, or it would click.
    return np.minimum(t / attack, 1) * np.exp(-t / decay) * np.minimum((length - t) / 0.02, 1)


def glide(length, first_hz, last_hz, decay):
    pitch = first_hz * (last_hz / first_hz) ** (seconds(length) / length)
    return np.sin(2 * np.pi * np.cumsum(pitch) / RATE) * envelope(length, 0.002, decay)


def bell(length, hz, decay):
    return sum(
        level * glide(length, hz * ratio, hz * ratio, decay / ratio) for ratio, level in BELL
    )


def noise(length, low_hz, high_hz, attack, decay):
    count = len(seconds(length))
    spectrum = np.fft.rfft(np.random.default_rng(count).standard_normal(count))
    hz = np.fft.rfftfreq(count, 1 / RATE) + 1
    band = np.fft.irfft(spectrum / (1 + (hz / high_hz) ** 4) / (1 + (low_hz / hz) ** 4), count)
    return band / np.abs(band).max() * envelope(length, attack, decay)


def mix(*parts):
    """Each part is (when it starts, its samples)."""
    placed = [np.pad(samples, (int(start * RATE), 0)) for start, samples in parts]
    longest = max(map(len, placed))
    return sum(np.pad(samples, (0, longest - len(samples))) for samples in placed)


def naval():
    """Each sound with its peak level. Those heard on every click are the quietest."""
    bubbles = [
        (0.03 + 0.05 * n, 0.2 * glide(0.06, 380 + 130 * n, 900 + 200 * n, 0.02)) for n in range(5)
    ]
    rumbles = [
        (0.22 + 0.16 * n, 0.6 ** (n + 1) * noise(0.6, 30, 500, 0.004, 0.14)) for n in range(4)
    ]
    fanfare = [
        (0.11 * n, bell(1.3, hz, 0.4)) for n, hz in enumerate((392, 523.3, 659.3, 784, 1046.5))
    ]
    return {
        "open": (
            0.3,
            mix((0, glide(0.07, 420, 900, 0.02)), (0, 0.3 * noise(0.03, 1500, 5000, 0.001, 0.006))),
        ),
        "chord": (
            0.34,
            mix((0, glide(0.08, 340, 700, 0.022)), (0.03, glide(0.08, 520, 1100, 0.022))),
        ),
        "wave": (
            0.42,
            mix(
                (0, glide(0.08, 300, 700, 0.025)), (0, noise(0.6, 350, 2800, 0.09, 0.16)), *bubbles
            ),
        ),
        "flag": (0.34, mix((0, glide(0.08, 230, 130, 0.02)), (0, 0.4 * bell(0.14, 1250, 0.035)))),
        "blast": (
            0.85,
            mix(
                (0, glide(1.0, 105, 28, 0.28)),
                (0, 1.6 * noise(1.3, 30, 1300, 0.002, 0.25)),
                *rumbles,
            ),
        ),
        "win": (0.6, mix(*fanfare)),
        "menu": (0.2, bell(0.12, 880, 0.03)),
    }


def sonar():
    """Pings, each with an echo."""

    def ping(hz, length):
        tone = glide(length, hz, hz * 0.985, length / 5)
        return mix((0, tone), (length / 2.5, 0.22 * tone))

    return {
        "open": (0.2, ping(1320, 0.1)),
        "chord": (0.22, mix((0, ping(990, 0.1)), (0.035, ping(1480, 0.1)))),
        "wave": (0.36, ping(1175, 0.9)),
        "flag": (0.26, ping(620, 0.09)),
        "win": (
            0.45,
            mix(*((0.16 * n, ping(hz, 0.8)) for n, hz in enumerate((587, 880, 1175, 1760)))),
        ),
        "menu": (0.14, ping(1760, 0.06)),
    }


def write(folder, sounds):
    folder.mkdir(parents=True, exist_ok=True)
    for name, (peak, samples) in sounds.items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(
                (samples / np.abs(samples).max() * peak * 32767).astype("<i2").tobytes()
            )


if __name__ == "__main__":
    write(ASSETS / "sounds", naval())
    write(ASSETS / "themes" / "sonar" / "sounds", sonar())
