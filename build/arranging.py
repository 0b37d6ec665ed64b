"""Turns a score into a tune, and into the two layers that the game plays over it."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from scores import Score
from studio import Recording, chord_keys, key_of, mastered
from synth import hiss

LAYER_BARS = 4
"""The game holds a layer in memory, decoded, so it is short and goes round under the tune."""
_STRAIN_BARS = 8
_LEAD, _SECOND, _DOUBLE = "lead", "second", "double"


class Band(NamedTuple):
    """Who plays what. Each tuple has an entry for each strain, and None is a rest."""

    leads: tuple
    seconds: tuple
    pads: tuple
    doubles: tuple
    """These play the melody with the lead."""
    backing: Callable
    figures: tuple
    """Of the backing. The strains take these in turn, as they do the bass lines and the beats."""
    bass: Callable
    bass_lines: tuple
    beats: tuple
    fill: dict
    """The drums that end each strain."""
    drums_db: float = -6
    wet: float = 0.22


def arranged(score: Score, band: Band):
    take = Recording(_STRAIN_BARS * len(score.strains), *score[:2], score.swing)
    desk = {
        band.backing.__name__: (-7, -0.45),
        band.bass.__name__: (-4.5, 0),
        "drums": (band.drums_db, 0),
    }

    def seat(role, instrument, decibels, place):
        """Each player has a track, so that all who take a role are equally loud in it."""
        desk[track := f"{instrument.__name__} {role}"] = (decibels, place)
        return track

    for n, (line, chords) in enumerate(score.strains):
        bar = _STRAIN_BARS * n
        take.melody(band.leads[n], bar, line, track=seat(_LEAD, band.leads[n], 0, 0.05))
        if double := band.doubles[n]:
            take.melody(double, bar, line, track=seat(_DOUBLE, double, -7, -0.25))
        if second := band.seconds[n]:
            take.second_voice(second, bar, line, chords, track=seat(_SECOND, second, -8, 0.45))
        if pad := band.pads[n]:
            seat("pad", pad, -9, 0)
            take.pad(pad, bar, chords, "E3")
        take.figure(band.backing, bar, chords, "G3", band.figures[n % len(band.figures)])
        take.figure(band.bass, bar, chords, "D2", band.bass_lines[n % len(band.bass_lines)])
        take.drums(bar, _STRAIN_BARS, **band.beats[n % len(band.beats)])
        take.drums(bar + _STRAIN_BARS - 1, 1, **band.fill)
    return mastered(take.mixed(desk, band.wet))


def agreeable_keys(score: Score, bar: int, lowest: str):
    """The two notes that best suit every chord that this bar of a layer will meet."""
    bars = [written.split() for _, chords in score.strains for written in chords.split("|")]
    met = [chord_keys(chord, 0) for chords in bars[bar::LAYER_BARS] for chord in chords]

    def fit(key):
        rubs = sum((key - other) % 12 in (1, 11) for chord in met for other in chord)
        return sum(key % 12 in chord for chord in met) - 2 * rubs

    return sorted(range(key_of(lowest), key_of(lowest) + 12), key=fit, reverse=True)[:2]


def _pulse(score: Score):
    """The steps in a beat."""
    return 2 if score.steps == 8 else 3


def _layer(take, desk, lufs, most):
    return mastered(take.mixed(desk, 0.15).mean(axis=1)[:, None] * (1, 1), lufs, most)[:, 0]


def storm_layer(score: Score, bowed, blown, low, high, roll):
    """Wind, hurrying drums and a trembling note. `low`, `high` and `roll` name the drums."""
    take, beat = Recording(LAYER_BARS, *score[:2], score.swing), _pulse(score)
    split = 2 if score.step_seconds > 0.15 and not score.swing else 1
    for bar in range(LAYER_BARS):
        key, start = agreeable_keys(score, bar, "A3")[0], bar * score.steps
        for n in range(split * score.steps):
            level = 1 if n % (split * beat) == 0 else 0.6
            take.note(bowed, start + n / split, key, 1 / split, level, track="trembling")
        take.note(blown, start, key - 12, beat, track="stabs")
        take.note(blown, start + score.steps - beat, key - 12, 1, 0.7, track="stabs")
    lows, highs = ("X..xX...", ".xX..xXx") if beat == 2 else ("X..X.x", ".xx.xX")
    times = score.steps // len(lows)
    take.drums(0, LAYER_BARS, **{low: lows * times, high: highs * times})
    take.drums(LAYER_BARS - 1, 1, **{roll: "".join(mark * (score.steps // 2) for mark in ",,xX")})
    gusts = 1.2 - np.cos(np.linspace(0, 4 * np.pi, take.count, endpoint=False))
    take.add("wind", 0, gusts * hiss(take.count, 450, 1300))
    desk = {"trembling": (-1, 0), "stabs": (-4, 0), "drums": (0, 0), "wind": (-9, 0)}
    return _layer(take, desk, -17, 0.55)


def combo_layer(score: Score, chime, clap, shake):
    """Clapping, and a bright figure high above the melody. `clap` and `shake` name the drums."""
    take, beat = Recording(LAYER_BARS, *score[:2], score.swing), _pulse(score)
    for bar in range(LAYER_BARS):
        best, other = agreeable_keys(score, bar, "A5")
        figure = (best, best - 12, other) if beat == 3 else (best, best - 12, other, best - 12)
        for n in range(score.steps):
            level = 1 if n % beat == 0 else 0.65
            take.note(chime, bar * score.steps + n, figure[n % len(figure)], 1, level, track="top")
    claps, shakes = ("..X...X.", "x,X,x,Xx") if beat == 2 else ("...X..", "x,xX,x")
    times = score.steps // len(claps)
    take.drums(0, LAYER_BARS, **{clap: claps * times, shake: shakes * times})
    return _layer(take, {"top": (0, 0), "drums": (-2, 0)}, -19, 0.4)
