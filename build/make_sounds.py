"""Synthesise the sounds and the music: python build/make_sounds.py [sounds | TUNE ...]

It needs the `sound` extra: pip install -e ".[sound]"
"""

import sys
from pathlib import Path

import numpy as np
import soundfile
import tunes
from icebreaker import chip
from studio import ear_weight, limited, reverberant
from synth import RATE, bell, brass, glide, mix, noise, ships_horn, whistle

ASSETS = Path(__file__).resolve().parent.parent / "assets"
MOVES = ("open", "chord", "wave", "flag", "menu")
"""Short and heard at once, so they are not compressed."""
_SMOOTH_SEAM = 0.004
_LEAD_IN, _TAPER = 256, 128
"""In samples."""
LEVELS = {
    **{"open": (-22, 0.33), "chord": (-21, 0.35), "flag": (-21, 0.36), "wave": (-20, 0.4)},
    **{"menu": (-23, 0.25), "swept": (-15.5, 0.33), "combo": (-15.5, 0.4), "crate": (-15, 0.45)},
    **{"sonar": (-15, 0.4), "rescue": (-14, 0.5), "refit": (-15, 0.55), "foe": (-14.5, 0.55)},
    **{"hit": (-14, 0.62), "thunder": (-15, 0.6), "blast": (-16, 0.62), "sinking": (-15, 0.62)},
    **{"loss": (-21, 0.26), "horn": (-15.5, 0.48), "win": (-16, 0.5), "record": (-15, 0.56)},
    "home": (-14, 0.6),
}
"""For each sound: its loudest tenth of a second on a laptop's speaker, in dB, and its peak limit.

Those heard on every click are the quietest.
"""


def in_the_open(samples, wet=0.3):
    stereo = np.pad(samples, (0, RATE))[:, None] * (1, 1)
    return reverberant(stereo, wet, ring=0.16)


def bubbles(start, gap, count, level):
    return [
        (start + gap * n, level * glide(0.06, 380 + 130 * (n % 5), 900 + 200 * (n % 5), 0.02))
        for n in range(count)
    ]


def chimes(voice, gap, length, *pitches):
    return mix(*((gap * n, voice(hz, length)) for n, hz in enumerate(pitches)))


def clang(pitch=1.0, length=0.8):
    """Struck steel. It carries a hit on a small speaker, which plays nothing of the boom."""
    plates = ((311, 1), (467, 0.8), (733, 0.7), (1130, 0.5))
    ringing = ((0, 0.4 * level * bell(pitch * hz, length)) for hz, level in plates)
    return mix(*ringing, (0, 1.2 * noise(length / 2, 500, 3500, 0.001, length / 9)))


def sinking(blast, lament):
    """A blast, the groan of the hull and the air leaving it, under a lament."""
    groan = sum(glide(1.6, 190 * n, 120 * n, 0.7) / n for n in range(1, 7))
    wreck = in_the_open(mix((0, blast), (0.4, 0.1 * groan), *bubbles(1.2, 0.09, 22, 0.08)))
    lament = 0.45 * lament * np.abs(wreck).max() / np.abs(lament).max()
    ears = [mix((0, wreck[:, ear]), (0, lament[:, ear])) for ear in range(2)]
    return np.stack(ears, axis=1)


def horns(length):
    """Two horns an octave apart, since a small speaker plays little of the lower."""
    return ships_horn(73.42, length) + ships_horn(146.84, length)


def thunder():
    rolls = ((0.1 + 0.27 * n, 0.75**n * noise(1.2, 35, 420, 0.05, 0.3)) for n in range(5))
    cracks = ((0.09 * n, 0.7**n * noise(0.7, 350 + n, 3000, 0.001, 0.13)) for n in range(4))
    return mix((0, 0.7 * noise(0.3, 500, 7000, 0.001, 0.06)), *cracks, *rolls)


def naval():
    drop = mix((0, glide(0.07, 420, 900, 0.02)), (0, 0.3 * noise(0.03, 1500, 5000, 0.001, 0.006)))
    drops = mix((0, glide(0.08, 340, 700, 0.022)), (0.03, glide(0.08, 520, 1100, 0.022)))
    surf = mix(
        (0, glide(0.08, 300, 700, 0.025)),
        (0, noise(0.6, 350, 2800, 0.09, 0.16)),
        (0.08, 0.25 * noise(0.55, 3000, 8000, 0.12, 0.13)),
        *bubbles(0.03, 0.05, 5, 0.2),
    )
    blast = mix(
        (0, 0.7 * glide(1.0, 105, 32, 0.25)),
        (0, 1.6 * noise(1.3, 40, 1300, 0.002, 0.25)),
        (0, 1.3 * noise(0.6, 400, 3000, 0.001, 0.11)),
        *((0.22 + 0.16 * n, 0.6 ** (n + 1) * noise(0.6, 40, 500, 0.004, 0.14)) for n in range(4)),
        (0.3, 0.35 * noise(1.4, 1200, 6000, 0.3, 0.3)),
        *bubbles(0.7, 0.07, 7, 0.03),
    )
    # The horn is in D, as the stings are, because it sounds with them.
    horn = mix((0, horns(0.22)), (0.45, horns(1.0)))
    brief_blast = blast[:RATE] * np.linspace(1, 0, RATE)
    # A bosun's pipe welcomes the rescued aboard.
    pipe = mix((0, whistle(1175, 0.1)), (0.12, whistle(1760, 0.24)))
    # The foe's call is a tritone, which no friendly sound has.
    calls = ((0, 440, 0.14), (0.2, 311, 0.14), (0.4, 440, 0.14), (0.6, 311, 0.4))
    klaxon = mix(*((at, brass(hz / n, lasts) / n) for at, hz, lasts in calls for n in (1, 2)))
    hammer = [(0.13 * n, 0.8 * clang(2.6 + 0.1 * n, 0.14)) for n in range(3)]
    return {
        "open": drop,
        "chord": drops,
        "wave": surf,
        "flag": mix((0, glide(0.08, 230, 130, 0.02)), (0, 0.6 * bell(1250, 0.14))),
        "menu": bell(880, 0.11),
        "blast": in_the_open(blast, 0.2),
        "horn": in_the_open(horn),
        "loss": tunes.loss(),
        "win": tunes.win(),
        "record": tunes.record(),
        "hit": in_the_open(mix((0, 0.7 * brief_blast), (0, clang())), 0.15),
        "thunder": in_the_open(thunder()),
        "crate": chimes(bell, 0.06, 0.35, 587, 659, 880, 1175),
        "sonar": in_the_open(glide(0.9, 1175, 1160, 0.18), 0.5),
        "combo": chimes(bell, 0.07, 0.35, 880, 1175),
        "swept": chimes(bell, 0.04, 0.22, 1175, 1760),
        "rescue": in_the_open(mix((0, pipe), (0.42, 2 * chimes(bell, 0.16, 0.7, 1175, 1175)))),
        "foe": in_the_open(mix((0, klaxon), (0, 2 * noise(0.25, 300, 2500, 0.002, 0.06)))),
        "refit": in_the_open(mix(*hammer, (0.42, chimes(bell, 0.06, 0.6, 784, 988, 1175, 1568)))),
        "sinking": sinking(mix((0, blast), (0, 0.8 * clang())), tunes.lament()),
        "home": tunes.home(),
    }


def sonar():
    """Pings, each with an echo."""

    def ping(hz, length):
        tone = glide(length, hz, hz * 0.985, length / 5)
        return mix((0, tone), (length / 2.5, 0.22 * tone))

    def pings(start, gap, length, *pitches):
        return mix(*((start + gap * n, ping(hz, length)) for n, hz in enumerate(pitches)))

    depth_charge = mix(
        (0, glide(1.2, 120, 34, 0.3)),
        (0, 1.6 * noise(1.5, 40, 600, 0.003, 0.3)),
        (0, 1.3 * noise(0.7, 350, 1400, 0.002, 0.14)),
        (0.35, 0.5 * noise(1.1, 40, 350, 0.02, 0.25)),
        *bubbles(0.3, 0.06, 10, 0.05),
    )
    climb = pings(0, 0.11, 0.6, 587, 740, 880, 1175, 880, 1175, 1480)
    chord = pings(0, 0.02, 1.5, 587, 880, 1175, 1760)
    record = mix((0, climb), (0.85, chord))
    return {
        "open": ping(1320, 0.1),
        "chord": mix((0, ping(990, 0.1)), (0.035, ping(1480, 0.1))),
        "wave": ping(1175, 0.9),
        "flag": ping(620, 0.09),
        "menu": ping(1760, 0.06),
        "blast": in_the_open(depth_charge),
        "horn": in_the_open(horns(1.1), 0.6),
        "loss": in_the_open(pings(0.55, 0.2, 0.7, 880, 698, 587)),
        "win": in_the_open(pings(0, 0.16, 0.8, 587, 880, 1175, 1760)),
        "record": in_the_open(record),
        "hit": mix((0, depth_charge), (0, clang(0.9))),
        "crate": chimes(ping, 0.06, 0.3, 587, 880, 1175),
        "combo": chimes(ping, 0.07, 0.35, 880, 1175),
        "swept": ping(1760, 0.25),
        "rescue": in_the_open(pings(0, 0.09, 0.5, 880, 1175, 880, 1175, 1760)),
        "foe": in_the_open(pings(0, 0.17, 0.5, 880, 622, 880, 622)),
        "refit": pings(0, 0.1, 0.4, 784, 784, 784, 1175, 1568),
        "sinking": sinking(
            mix((0, depth_charge), (0, 0.8 * clang(0.9))),
            in_the_open(pings(0.7, 0.35, 0.9, 1175, 880, 698, 659, 587)),
        ),
        "home": in_the_open(mix((0, climb), (0.8, 0.8 * climb), (1.6, chord))),
    }


def write(path, samples, rate=RATE, compression=0.8):
    path.parent.mkdir(parents=True, exist_ok=True)
    quality = {"compression_level": compression} if path.suffix == ".ogg" else {}
    with soundfile.SoundFile(path, "w", rate, samples.ndim, **quality) as file:
        # libsndfile's Vorbis encoder overflows its stack on a long write.
        for start in range(0, len(samples), RATE):
            file.write(samples[start : start + RATE])


def write_loop(path, loop, rate, compression):
    """Compression leaves a chance step at the seam, so keep the smoothest of several tries."""
    tries = []
    for n in range(8):
        write(path, loop * (1 - n / 500), rate, compression)
        heard = soundfile.read(path)[0]
        tries.append((np.abs(heard[0] - heard[-1]).max(), path.read_bytes()))
        if tries[-1][0] < _SMOOTH_SEAM:
            break
    path.write_bytes(min(tries)[1])


def halved(loop):
    """At half the rate, which holds all that a chip plays and halves the download."""
    return np.fft.irfft(np.fft.rfft(loop), len(loop) // 2) / 2


def tapered(loop):
    """Give a loop ends that are at rest, so that neither its seam nor a join can click."""
    from_the_ends = np.minimum(np.arange(len(loop)), np.arange(len(loop))[::-1])
    return (loop.T * np.sin(np.pi / 2 * np.minimum(from_the_ends / _TAPER, 1)) ** 2).T


def on_a_laptop(samples):
    """The level of the loudest tenth of a second, in dB, without what lies under 250 Hz."""
    ears = np.pad(samples.reshape(len(samples), -1), ((0, RATE // 5), (0, 0)))
    hz = np.fft.rfftfreq(len(ears), 1 / RATE) + 1
    kept = ear_weight(hz) / np.sqrt(1 + (250 / hz) ** 8)
    heard = np.fft.irfft(np.fft.rfft(ears, axis=0) * kept[:, None], axis=0)
    energy, window = np.cumsum((heard**2).mean(axis=1)), RATE // 10
    return 10 * np.log10((energy[window:] - energy[:-window]).max() / window)


def write_sounds(folder, sounds):
    for name, dry in sounds.items():
        (decibels, most), samples = LEVELS[name], dry / np.abs(dry).max()
        for _ in range(2):
            gain = min(10 ** ((decibels - on_a_laptop(samples)) / 20), 1.5 * most / samples.max())
            samples = limited(gain * samples, most)
        if name not in MOVES:
            # Compression smears an attack backwards, so it needs a little silence to spread into.
            samples = np.concatenate([0 * samples[:_LEAD_IN], samples])
        last_heard = np.nonzero(np.abs(samples) > 2e-4)[0][-1]
        write(folder / f"{name}.{'wav' if name in MOVES else 'ogg'}", samples[:last_heard])


def main(wanted):
    icebreaker = ASSETS / "themes" / "icebreaker"
    if not wanted or "sounds" in wanted:
        write_sounds(ASSETS / "sounds", naval())
        write_sounds(ASSETS / "themes" / "sonar" / "sounds", sonar())
        write_sounds(icebreaker / "sounds", chip.sounds())
    for folder, makers in ((ASSETS, tunes.music()), (icebreaker, chip.music())):
        for name, make in makers.items():
            if wanted and name not in wanted:
                continue
            path, loop = folder / "music" / f"{name}.ogg", tapered(make())
            # A layer keeps the mixer's rate, since resampling could change the length of its loop.
            if folder == icebreaker and "_" not in name:
                write_loop(path, halved(loop), RATE // 2, 1.0)
            else:
                write_loop(path, loop, RATE, 0.75 if name == "title" else 1.0)


if __name__ == "__main__":
    main(sys.argv[1:])
