"""From written notes to a finished recording.

A line is bars between `|`. `D4:2` is a note of two steps, `D4` of one, and `-` is a rest. A bar of
chords holds one or two, such as `Gm A`.
"""

import re
from collections import defaultdict
from itertools import pairwise

import numpy as np
from synth import DRUMS, RATE, hiss, seconds

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCENTS = {"X": 1, "x": 0.55, ",": 0.28}


def _pitch_class(name):
    return _LETTERS[name[0]] + {"#": 1, "b": -1}.get(name[1:2], 0)


def key_of(note):
    """As MIDI numbers them."""
    return 12 * (int(note[-1]) + 1) + _pitch_class(note)


def hertz(key):
    return 440 * 2 ** ((key - 69) / 12)


def chord_keys(chord, lowest):
    """Root, third and fifth in the octave above `lowest`, so that chords move by small steps."""
    steps = (0, 3 if chord.endswith("m") else 4, 7)
    return [lowest + (_pitch_class(chord) + step - lowest) % 12 for step in steps]


def ear_weight(hz):
    """K-weighting, near enough: how much each frequency counts towards loudness."""
    shelf = (hz / 1680) ** 4
    return hz**2 / (hz**2 + 38**2) * np.sqrt((1 + 2.5 * shelf) / (1 + shelf))


def loudness(samples):
    """In LUFS, near enough: K-weighted, and without the stretches that are all but silent."""
    weight = ear_weight(np.fft.rfftfreq(len(samples), 1 / RATE))
    heard = np.fft.irfft(np.fft.rfft(samples, axis=0) * weight[:, None], len(samples), axis=0)
    blocks = np.array_split((heard**2).sum(axis=1), max(1, len(samples) // int(0.4 * RATE)))
    power = np.array([block.mean() for block in blocks])
    return 10 * np.log10(power[power > power.mean() / 10].mean()) - 0.691


def reverberant(samples, wet, ring=0.22):
    """The echo of the end falls on the start, so a loop has no seam. A sting ends in silence."""
    t, count = seconds(7 * ring), len(samples)
    ears = []
    for ear in range(2):
        dark, bright = hiss(len(t), 200 + ear, 2000), hiss(len(t), 2000 + ear, 6000)
        room = (dark * np.exp(-t / ring) + 0.6 * bright * np.exp(-2 * t / ring)) * (t > 0.018)
        response = np.fft.rfft(room / np.linalg.norm(room), count)
        ears.append(np.fft.irfft(np.fft.rfft(samples.mean(axis=1)) * response, count))
    return samples + wet * np.stack(ears, axis=1)


class Recording:
    def __init__(self, bars, steps, step_seconds, swing=0.0):
        self.steps, self._step_seconds, self._swing = steps, step_seconds, swing
        self.count = round(bars * steps * step_seconds * RATE)
        self._tracks = defaultdict(lambda: np.zeros(self.count))
        self._random = np.random.default_rng(bars)

    def _when(self, step):
        return (step + self._swing * (step % 2 == 1)) * self._step_seconds

    def add(self, track, step, samples, level=1.0, late=0.0):
        start = round((self._when(step) + late + self._random.uniform(0, 0.005)) * RATE)
        places = np.arange(start, start + len(samples)) % self.count
        self._tracks[track][places] += samples * level * self._random.uniform(0.9, 1)

    def note(self, instrument, step, key, steps, level=1.0, late=0.0, track=None):
        length = round(self._when(step + steps) - self._when(step), 3)
        # A breath before the next note lets a repeated one be heard.
        samples = instrument(hertz(key), max(length - 0.035, 0.04))
        self.add(track or instrument.__name__, step, samples, level, late)

    def _notes(self, bar, line):
        step = bar * self.steps
        for written in line.split("|"):
            end = step + self.steps
            for note, steps in re.findall(r"([^\s:]+):?(\d*)", written):
                if note != "-":
                    yield step, key_of(note), int(steps or 1)
                step += int(steps or 1)
            assert step == end, f"this bar has the wrong length: {written}"

    def _chords(self, bar, line):
        for number, written in enumerate(line.split("|"), bar):
            steps = self.steps // len(written.split())
            for n, chord in enumerate(written.split()):
                yield number * self.steps + n * steps, chord, steps

    def melody(self, instrument, bar, line, octave=0, level=1.0, track=None):
        for step, key, steps in self._notes(bar, line):
            stress = 1 if step % (self.steps // 2) == 0 else 0.85
            self.note(instrument, step, key + 12 * octave, steps, level * stress, track=track)

    def second_voice(self, instrument, bar, line, chords, level=1.0, track=None):
        """On each beat, the nearest note of the chord that lies a third or more under the tune."""
        changes = {step: chord for step, chord, _ in self._chords(bar, chords)}
        tune = {step: key for step, key, _ in self._notes(bar, line)}
        beats = [step for step in tune if step % (self.steps // 2) == 0]
        end = (bar + len(line.split("|"))) * self.steps - 1
        for step, following in pairwise([*beats, end]):
            chord = changes[max(change for change in changes if change <= step)]
            # A held note must not run on under the next chord.
            until = min([following, *(change for change in changes if change > step)])
            key = max(chord_keys(chord, tune[step] - 14))
            self.note(instrument, step, key, until - step, level, track=track)

    def pad(self, instrument, bar, chords, lowest, level=1.0):
        for step, chord, steps in self._chords(bar, chords):
            for key in chord_keys(chord, key_of(lowest)):
                self.note(instrument, step, key, steps, level, track=f"{instrument.__name__} pad")

    def figure(self, instrument, bar, chords, lowest, pattern, level=1.0):
        """In a bar's `pattern`, 1, 3, 5 and 8 are notes of the chord, S strums it, and _ holds."""
        for start, chord, steps in self._chords(bar, chords):
            root, third, fifth = keys = chord_keys(chord, key_of(lowest))
            choices = {"1": [root], "3": [third], "5": [fifth], "8": [root + 12], "S": sorted(keys)}
            # Each chord starts the pattern afresh, so the bass always gives it its root.
            for found in re.finditer(r"[1358S]_*", pattern[:steps]):
                stress = 1 if found.start() % (self.steps // 2) == 0 else 0.75
                for n, key in enumerate(choices[found[0][0]]):
                    step = start + found.start()
                    self.note(instrument, step, key, len(found[0]), level * stress, 0.009 * n)

    def drums(self, bar, bars, **patterns):
        """A pattern fills a bar: X is loud, x is soft, a comma is faint and a dot is a rest."""
        for drum, pattern in patterns.items():
            for number in range(bar, bar + bars):
                for n, mark in enumerate(pattern):
                    if mark in _ACCENTS:
                        step = (number + n / len(pattern)) * self.steps
                        self.add("drums", round(step, 3), DRUMS[drum], _ACCENTS[mark])

    def mixed(self, desk, wet=0.22):
        """`desk` gives each track its loudness beside the others, in dB, and its place."""
        dry, roomy = np.zeros((2, self.count, 2))
        for name, track in self._tracks.items():
            decibels, place = desk[name]
            angle = (place + 1) * np.pi / 4
            gain = 10 ** ((decibels - loudness(track[:, None])) / 20)
            placed = track[:, None] * (gain * np.cos(angle), gain * np.sin(angle))
            bus = dry if name == "bass" else roomy
            bus += placed
        return _brightened(dry + reverberant(roomy, wet))


def _brightened(samples):
    """The instruments are dark so that none is harsh, and together they would sound muffled."""
    high = (np.fft.rfftfreq(len(samples), 1 / RATE)[:, None] / 2500) ** 2
    lifted = np.fft.rfft(samples, axis=0) * (1 + 2 * high) / (1 + high)
    return np.fft.irfft(lifted, len(samples), axis=0)


def limited(samples, most):
    """Turn a loop down smoothly, for a few milliseconds, around each peak above `most`."""
    block, reach = 64, 6
    starts = np.arange(0, len(samples), block)
    peaks = np.maximum.reduceat(np.abs(samples).reshape(len(samples), -1).max(axis=1), starts)
    needed = most / np.maximum(peaks, most)
    held = np.min([np.roll(needed, n) for n in range(-reach - 1, reach + 2)], axis=0)
    smooth = np.mean([np.roll(held, n) for n in range(-reach, reach + 1)], axis=0)
    return (samples.T * np.interp(np.arange(len(samples)), starts, smooth)).T


def mastered(samples, lufs=-13.0, most=0.82):
    """The limit leaves room for the peaks that compression adds."""
    samples = samples - samples.mean(axis=0)
    # Limiting takes away a little loudness, which the second pass restores.
    for _ in range(2):
        samples = limited(samples * 10 ** ((lufs - loudness(samples)) / 20), most)
    return samples
