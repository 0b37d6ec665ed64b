"""The instruments. A pitched one takes a frequency and a length in seconds, and gives samples."""

from functools import cache

import numpy as np

RATE = 44100
_TABLE = 4096
_BELL = ((1, 1), (2.0, 0.45), (2.76, 0.3), (5.4, 0.1))


def seconds(length):
    return np.arange(round(length * RATE)) / RATE


def struck(length, attack, decay):
    t = seconds(length)
    # The last factor ends the sound at zero, or it would click.
    return np.minimum(t / attack, 1) * np.exp(-t / decay) * np.minimum((length - t) / 0.02, 1)


def held(length, attack, release):
    """It lasts for `length`, and then for `release`."""
    t = seconds(length + release)
    rise, fall = np.minimum(t / attack, 1), np.clip((length + release - t) / release, 0, 1)
    return np.sin(rise * np.pi / 2) * fall**2 * (0.8 + 0.2 * np.exp(-t / 0.2))


def mix(*parts):
    """Each part is (when it starts, its samples)."""
    placed = [np.pad(samples, (round(start * RATE), 0)) for start, samples in parts]
    longest = max(map(len, placed))
    return sum(np.pad(samples, (0, longest - len(samples))) for samples in placed)


def hiss(count, low_hz, high_hz):
    spectrum = np.fft.rfft(np.random.default_rng([count, int(low_hz)]).standard_normal(count))
    hz = np.fft.rfftfreq(count, 1 / RATE) + 1
    band = np.fft.irfft(spectrum / (1 + (hz / high_hz) ** 4) / (1 + (low_hz / hz) ** 4), count)
    return band / np.abs(band).max()


def noise(length, low_hz, high_hz, attack, decay):
    shape = struck(length, attack, decay)
    return hiss(len(shape), low_hz, high_hz) * shape


def glide(length, first_hz, last_hz, decay):
    pitch = first_hz * (last_hz / first_hz) ** (seconds(length) / length)
    return np.sin(2 * np.pi * np.cumsum(pitch) / RATE) * struck(length, 0.002, decay)


def _tone(hz, count, spectrum, cents=0.0, vibrato=0.0, scoop=0.0):
    """`spectrum` gives the level of each harmonic from its number and its frequency."""
    numbers = np.arange(1, min(int(12000 / hz), 200) + 1)
    levels = spectrum(numbers, numbers * hz)
    # Scattered phases keep the wave from being a spike, which would waste headroom.
    phases = np.exp(1j * np.pi * numbers**2 / 7)
    table = np.fft.irfft(np.r_[0, levels * phases], _TABLE)
    t = np.arange(count) / RATE
    waver = vibrato * np.clip((t - 0.15) / 0.3, 0, 1) * np.sin(2 * np.pi * (5.4 + cents / 17) * t)
    bent = hz * 2 ** ((cents + waver - scoop * np.exp(-t / 0.03)) / 1200)
    turns = np.cumsum(bent) / RATE + cents / 13
    return np.interp(turns % 1 * _TABLE, np.arange(_TABLE), table / table.std(), period=_TABLE)


def _below(hz, edge):
    return 1 / (1 + (hz / edge) ** 3)


def _peak(hz, middle, width):
    return 1 / (1 + ((hz - middle) / width) ** 2)


@cache
def accordion(hz, length):
    """Two reeds a few cents apart, and a soft one an octave down."""

    def reed(n, f):
        return np.where(n % 2, 1, 0.6) / n**0.9 * _below(f, 3000)

    shape = held(length, 0.022, 0.06)
    reeds = ((hz, -3, 1), (hz, 8, 0.45), (hz / 2, 0, 0.25))
    return shape * sum(level * _tone(f, len(shape), reed, cents) for f, cents, level in reeds)


@cache
def whistle(hz, length):
    shape = held(length, 0.025, 0.07)
    pipe = _tone(hz, len(shape), lambda n, f: np.where(n % 2, 1, 0.6) / n**2.4, 0, 14, 35)
    return shape * (pipe + 0.12 * hiss(len(shape), hz, 3 * hz))


def _bowed(n, f):
    return (1 + 1.2 * _peak(f, 480, 150) + 0.9 * _peak(f, 2400, 700)) / n**1.15 * _below(f, 3600)


@cache
def fiddle(hz, length):
    shape = held(length, 0.035, 0.09)
    return shape * _tone(hz, len(shape), _bowed, 0, 17, 18)


@cache
def strings(hz, length):
    shape = held(length, min(0.2, length / 7), min(0.35, length / 2))
    players = ((0, 1), (-7, 0.5), (6, 0.5))
    return shape * sum(level * _tone(hz, len(shape), _bowed, cents, 8) for cents, level in players)


@cache
def crew(hz, length):
    """Men singing "oh"."""

    def mouth(n, f):
        vowel = 0.25 + _peak(f, 450, 110) + 0.6 * _peak(f, 820, 130) + 0.2 * _peak(f, 2600, 250)
        return vowel / n * _below(f, 2800)

    shape = held(length, 0.12, 0.25)
    men = ((0, 1), (-9, 0.55), (8, 0.55))
    return shape * sum(level * _tone(hz, len(shape), mouth, c, 12, 30) for c, level in men)


@cache
def brass(hz, length):
    """It grows brighter as it grows louder."""
    shape = held(length, 0.04, 0.14)

    def blown(edge, cents):
        return _tone(hz, len(shape), lambda n, f: _below(f, edge) / n**0.7, cents, 5, 30)

    def player(cents):
        return blown(1.5 * hz, cents) * (1 - shape**2) + blown(900 + 2 * hz, cents) * shape**2

    return shape * (player(-2) + 0.4 * player(6))


def _plucked(hz, length, ring, slope):
    t = seconds(length)
    partials = (
        np.sin(n * np.pi * 0.17) / n**slope * np.sin(2 * np.pi * n * hz * t + n * n)
        * np.exp(-t * (0.6 + 0.4 * n) / ring)
        for n in range(1, min(int(7000 / hz), 18) + 1)
    )  # fmt: skip
    return sum(partials) * struck(length, 0.003, np.inf)


@cache
def guitar(hz, length):
    return _plucked(hz, length + 0.1, 0.5, 1.3)


@cache
def bass(hz, length):
    return _plucked(hz, length + 0.03, 0.55, 1.35)


@cache
def bell(hz, length):
    return sum(
        level * glide(length, hz * ratio, hz * ratio, 0.3 * length / ratio)
        for ratio, level in _BELL
        if hz * ratio < 12000
    )


def _ringing(hz, length, partials):
    """Each partial is its ratio to `hz`, its level, and the seconds in which it dies away."""
    return sum(level * glide(length, hz * n, hz * n, decay) for n, level, decay in partials)


@cache
def steel_pan(hz, length):
    partials = ((1, 1, 0.3), (2.004, 0.7, 0.24), (3.01, 0.3, 0.12), (4.03, 0.14, 0.07))
    return _ringing(hz, length + 0.25, partials)


@cache
def marimba(hz, length):
    return _ringing(hz, length + 0.15, ((1, 1, 0.14), (4, 0.3, 0.035), (9.2, 0.06, 0.012)))


@cache
def celesta(hz, length):
    return _ringing(hz, length + 0.4, ((1, 1, 0.45), (2, 0.25, 0.25), (4, 0.12, 0.08)))


@cache
def harp(hz, length):
    return _plucked(hz, length + 0.5, 0.6, 1.7)


@cache
def clarinet(hz, length):
    def bore(n, f):
        return np.where(n % 2, 1, 0.08) / n * _below(f, 2200)

    shape = held(length, 0.05, 0.1)
    return shape * _tone(hz, len(shape), bore, 0, 7, 10)


def ships_horn(hz, length):
    shape = held(length, 0.09, 0.35)
    pipes = ((hz, 1), (1.5 * hz, 0.6), (2 * hz, 0.3))
    return shape * sum(
        level * _tone(f, len(shape), lambda n, f: _below(f, 750) / n**0.5, level, 0, 120)
        for f, level in pipes
    )


def _chip(hz, length, spectrum, fall, vibrato=0.0):
    """A sound chip has sixteen levels, and changes them sixty times a second."""
    shape = held(length, 0.004, 0.025)
    ticks = np.floor(np.arange(len(shape)) / RATE * 60) / 60
    level = np.round(15 * (0.3 + 0.7 * np.exp(-ticks / fall))) / 15
    return shape * level * _tone(hz, len(shape), spectrum, 0, vibrato)


def _duty(share):
    return lambda n, f: np.sin(np.pi * n * share) / n * _below(f, 5000)


@cache
def pulse(hz, length):
    return _chip(hz, length, _duty(1 / 4), 0.5, 22)


@cache
def square(hz, length):
    return _chip(hz, length, _duty(1 / 2), 0.7, 16)


@cache
def blip(hz, length):
    return _chip(hz, length, _duty(1 / 8), 0.05)


@cache
def triangle(hz, length):
    """The chip's coarse steps add the 31st and 33rd harmonics."""
    return _chip(hz, length, lambda n, f: n % 2 / n**2 + (abs(n - 32) == 1) / 60, np.inf)


def static(length, hz, decay):
    """A chip's noise: high or low at random, `hz` times a second."""
    values = np.random.default_rng(int(hz)).choice((-1, 1), int(length * hz) + 1)
    return values[(seconds(length) * hz).astype(int)] * struck(length, 0.001, decay)


def _skin(hz, length):
    t = seconds(length)
    turns = np.cumsum(hz * (1 + 0.7 * np.exp(-t / 0.02))) / RATE
    modes = np.sin(2 * np.pi * turns) + 0.45 * np.sin(3.18 * np.pi * turns) * np.exp(-t / 0.05)
    slap = noise(0.06, 250, 2200, 0.001, 0.012)
    return mix((0, modes * struck(length, 0.002, length / 4.5)), (0, 0.5 * slap))


DRUMS = {
    "stomp": _skin(62, 0.4),
    "tom": 0.7 * _skin(110, 0.3),
    "snare": mix((0, 0.35 * _skin(185, 0.12)), (0, 0.8 * noise(0.2, 900, 6000, 0.001, 0.04))),
    "jingle": 0.3 * noise(0.14, 5500, 10000, 0.003, 0.03),
    "cymbal": 0.3 * noise(2.2, 3000, 9000, 0.004, 0.5),
    "conga": 0.6 * _skin(240, 0.16),
    "clap": mix(*((0.009 * n, 0.5 * noise(0.12, 900 + n, 2600, 0.001, 0.02)) for n in range(3))),
    "thud": glide(0.12, 190, 45, 0.06),
    "crunch": 0.5 * static(0.14, 5500, 0.04),
    "rumble": 0.5 * static(0.16, 1300, 0.05),
    "tick": 0.16 * static(0.04, 22050, 0.012),
}
