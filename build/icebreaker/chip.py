"""Tunes and sounds for two pulse waves, a triangle and noise. studio.py explains the notation."""

import scores
from arranging import Band, arranged
from studio import Recording, hertz, key_of, mastered
from synth import blip, glide, mix, pulse, square, static, triangle
from tunes import PATROL, patrol_music

_DESK = {
    "pulse": (0, 0),
    "square": (0, 0),
    "blip": (-9, 0),
    "triangle": (-2, 0),
    "drums": (-7, 0),
}


_DRUMS = {
    **{"stomp": "thud", "tom": "rumble", "conga": "rumble"},
    **{"snare": "crunch", "cymbal": "crunch", "jingle": "tick"},
}


def _mono(take):
    return mastered(take.mixed(_DESK, wet=0.1)).mean(axis=1)


def title():
    """A waltz in A minor, for a slow ship under the northern lights."""
    lights = "E5:4 A5:2 | G5:3 F5 E5:2 | E5:2 G5:2 C5:2 | D5:4 B4:2 | C5:2 E5:2 A5:2 |"
    verse = f"{lights} A5:3 G5 F5:2 | E5:2 D5:2 C5:2 | B4:5 - | {lights}"
    verse += "C6:3 B5 A5:2 | B5:2 G#5:2 E5:2 | A5:5 -"
    verse_chords = "Am|F|C|G|Am|F|Am|E | Am|F|C|G|Am|F|E|Am"
    dawn = "A4 C5 F5:2 A5:2 | G5:3 F5 D5:2 | G4 B4 E5:2 G5:2 | E5:3 D5 C5:2 |"
    chorus = f"{dawn} D5:2 F5:2 A5:2 | B5:3 A5 G5:2 | E5:2 G5:2 C6:2 | G5:5 - | {dawn}"
    chorus += "F5:2 E5:2 D5:2 | C5:3 D5 E5:2 | B4:6 | G#4:2 B4:2 D5:2"
    chorus_chords = "F|G|Em|Am|Dm|G|C|C | F|G|Em|Am|Dm|Am|E|E"

    take = Recording(32, 6, 0.21)
    take.melody(square, 0, verse)
    take.figure(blip, 0, verse_chords, "A3", "158535")
    take.figure(triangle, 0, verse_chords, "E2", "1___5_")
    take.drums(0, 16, thud="x.....", tick="..x.x.")
    take.melody(pulse, 16, chorus)
    take.second_voice(square, 16, chorus, chorus_chords, 0.4)
    take.figure(blip, 16, chorus_chords, "A3", "135853")
    take.figure(triangle, 16, chorus_chords, "E2", "1_5_8_")
    take.drums(16, 16, thud="X.....", crunch="....x.", tick=".,x,.,")
    return _mono(take)


def storm():
    """A blizzard in D minor, over a bass that never rests."""
    gust = "D5:3 A4 D5 E5 F5:2 | E5 F5 E5 D5 A4:4 | D5:3 Bb4 D5 E5 F5:2 |"
    low = f"{gust} E5:2 C#5:2 A4:3 - | {gust} A5:2 G5 F5 E5:3 -"
    high = "G5:3 D5 Bb4:2 G5:2 | F5:3 D5 A4:2 F5:2 | G5 F5 Eb5 F5 G5:2 Bb5:2 | A5:6 -:2 |"
    high += "Bb5 A5 G5 A5 Bb5:2 G5:2 | A5 G5 F5 G5 A5:2 F5:2 | F5:2 D5:2 Bb4:2 D5:2 | C#5:4 E5:4"
    parts = [(low, "Dm|Dm|Bb|A|Dm|Dm|Bb|A"), (high, "Gm|Dm|Eb|A|Gm|Dm|Bb|A")] * 2

    take = Recording(32, 8, 0.14)
    for number, (line, chords) in enumerate(parts):
        bar = 8 * number
        take.melody(pulse, bar, line, octave=-(number == 0))
        take.figure(triangle, bar, chords, "E2", "11811815")
        take.figure(blip, bar, chords, "A3", "85318531")
        take.drums(bar, 8, thud="X..xX...", crunch="..X...X,", tick="x,,,x,,,x,,,x,,,")
        take.drums(bar + 7, 1, crunch=",,,,,,,,xxxxXXXX")
        if number > 1:
            take.second_voice(pulse, bar, line, chords, 0.5)
    return _mono(take)


def _on_the_chip(band):
    """The same rhythms as a naval band's, with the chip's voices."""

    def drums(patterns):
        return {_DRUMS[name]: pattern for name, pattern in patterns.items()}

    is_gentle = band.drums_db < -8
    lead, other = (square, pulse) if is_gentle else (pulse, square)
    return Band(
        leads=(lead, other, other, lead),
        seconds=(None, lead, None, other),
        pads=(None,) * 4,
        doubles=(None,) * 4,
        backing=blip,
        figures=band.figures,
        bass=triangle,
        bass_lines=band.bass_lines,
        beats=tuple(map(drums, band.beats)),
        fill=drums(band.fill),
        drums_db=band.drums_db - 2,
        wet=0.1,
    )


def _version(score, band):
    return arranged(score, _on_the_chip(band)).mean(axis=1)


def music():
    """Give what makes each chip tune and layer, by the file's name."""
    written = PATROL | {"sailing": (scores.POLKA, PATROL["sailing"][1])}
    voices = (pulse, square, "thud", "rumble", "crunch"), (blip, "crunch", "tick")
    return {"title": title, "storm": storm} | patrol_music(written, _version, *voices)


def _run(voice, gap, notes, last=0.0):
    """Notes one after another, of which the last may be held."""
    keys = [hertz(key_of(note)) for note in notes.split()]
    lengths = [gap] * (len(keys) - 1) + [last or gap]
    return mix(*((gap * n, voice(hz, lengths[n])) for n, hz in enumerate(keys)))


def _crash(length):
    rates = enumerate((7000, 3200, 1500, 700))
    falling = ((length * n / 9, 0.75**n * static(length, hz, length / 7)) for n, hz in rates)
    return mix((0, 1.5 * glide(length / 2, 130, 35, length / 5)), *falling)


def sounds():
    crack = mix((0, 1.2 * static(0.03, 9000, 0.008)), (0, _run(triangle, 0.02, "G5 C6")))
    breaking = [(0.045 * n, 0.8**n * static(0.08, 9000 - 900 * n, 0.02)) for n in range(7)]
    bass = _run(triangle, 0.27, "C3 G2 C3", 0.6)
    fanfare = "G4 C5 E5 G5 E5 G5 Ab4 C5 Eb5 Ab5 Bb4 D5 F5 Bb5 C6"
    homeward = "D5 D5 D5 A5 A5 A5 Bb4 D5 F5 Bb5 F5 Bb5 C5 E5 G5 C6 G5 C6 D6"
    return {
        "open": crack,
        "chord": mix((0, crack), (0.035, _run(triangle, 0.025, "C6 E6"))),
        "wave": mix(*breaking, (0, 0.5 * _run(triangle, 0.04, "C5 E5 G5 C6 E6 G6"))),
        "flag": _run(square, 0.03, "G4 D5"),
        "menu": _run(square, 0.025, "A5"),
        "blast": _crash(1.2),
        "hit": mix((0, _crash(0.6)), (0, _run(square, 0.04, "A5 Eb5 A4 Eb4", 0.1))),
        "thunder": mix((0.02, static(0.4, 6000, 0.14)), (0.08, static(1.6, 900, 0.45))),
        "horn": mix((0, pulse(146.83, 0.2)), (0.35, pulse(146.83, 0.9))),
        "loss": mix((0.6, _run(square, 0.13, "E5 C5 B4 G#4 A4", 0.4))),
        "win": mix((0, _run(pulse, 0.09, "C5 E5 G5 B4 D5 G5 C6", 0.6)), (0, bass)),
        "record": mix(
            (0, _run(pulse, 0.1, fanfare, 0.9)),
            (0, _run(triangle, 0.2, "C3 G2 C3 Ab2 Ab3 Bb2 Bb3 C3", 0.9)),
        ),
        "crate": _run(pulse, 0.045, "D5 A5 D6 E6", 0.12),
        "sonar": mix(*((0.2 * n, 0.4**n * triangle(1175, 0.1)) for n in range(4))),
        "combo": _run(pulse, 0.05, "A5 D6", 0.1),
        "swept": _run(square, 0.04, "D6 A6", 0.06),
        "rescue": _run(pulse, 0.07, "A5 D6 A5 D6 E6 A6", 0.3),
        "foe": mix((0, _run(pulse, 0.16, "A4 Eb4 A4 Eb4", 0.35)), (0, 0.6 * _crash(0.4))),
        "refit": mix(
            *((0.11 * n, static(0.06, 7000, 0.02)) for n in range(3)),
            (0.33, _run(square, 0.06, "G5 B5 D6 G6", 0.25)),
        ),
        "sinking": mix(
            (0, _crash(1.4)),
            (0.7, 0.6 * _run(square, 0.2, "D5 A4 Bb4 G4 A4 F4 G4 E4 C#4 D4", 0.8)),
            (0.7, 0.5 * _run(triangle, 0.4, "D3 G2 D3 A2 A2 D2", 0.6)),
        ),
        "home": mix(
            (0, _run(pulse, 0.1, homeward, 1.4)),
            (0, _run(triangle, 0.3, "D3 D3 Bb2 Bb2 C3 C3 D3", 1.4)),
            (1.8, 0.4 * _run(blip, 0.07, "D6 F#6 A6 " * 6)),
        ),
    }
