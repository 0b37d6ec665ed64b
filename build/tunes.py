"""The naval music and stings. studio.py explains the notation."""

from functools import partial

import scores
from arranging import Band, arranged, combo_layer, storm_layer
from studio import Recording, chord_keys, hertz, key_of, mastered
from synth import (
    accordion,
    bass,
    bell,
    brass,
    celesta,
    clarinet,
    crew,
    fiddle,
    guitar,
    harp,
    marimba,
    noise,
    steel_pan,
    strings,
    whistle,
)

PATROL = {
    "sailing": (scores.SAILING, Band(
        leads=(whistle, whistle, fiddle, fiddle), seconds=(None, accordion, accordion, accordion),
        pads=(None, strings, None, strings), doubles=(None, None, None, whistle),
        backing=guitar, figures=("..S_..SS",), bass=bass, bass_lines=("1_..5_..", "1__.5_3_"),
        beats=({"stomp": "X...x..."}, {"stomp": "X...x...", "snare": "..x...x,"}),
        fill={"tom": ".....xXx"},
    )),
    "north": (scores.NORTH, Band(
        leads=(fiddle, fiddle, whistle, fiddle), seconds=(None, clarinet, fiddle, clarinet),
        pads=(strings, strings, crew, crew), doubles=(None, None, None, whistle),
        backing=harp, figures=("158353", "135853"), bass=bass, bass_lines=("1_____", "1__5__"),
        beats=({"tom": "X....,"}, {"tom": "X.,x.,"}), fill={"tom": "...,xx"},
        drums_db=-10, wet=0.32,
    )),
    "tropics": (scores.TROPICS, Band(
        leads=(steel_pan, steel_pan, whistle, steel_pan), seconds=(None, marimba, steel_pan, brass),
        pads=(None, None, accordion, None), doubles=(None, None, None, marimba),
        backing=guitar, figures=(".S.S.SS.", "S.SS.S.S"),
        bass=bass, bass_lines=("1__5__1_", "1__3__5_"),
        beats=({"stomp": "X...X...", "conga": "..,X..Xx", "jingle": ",.,,,.,,"},),
        fill={"conga": "........xxXxxXxX"},
    )),
    "battle": (scores.BATTLE, Band(
        leads=(brass, brass, whistle, brass), seconds=(None, brass, clarinet, brass),
        pads=(None, crew, None, crew), doubles=(None, None, None, fiddle),
        backing=strings, figures=("S.S.S.SS", "..S...S."),
        bass=bass, bass_lines=("1_5_1_5_", "1_..5_.."),
        beats=({"stomp": "X...X...", "snare": "X..,x.x.X..,x,x,"},),
        fill={"snare": "........,,xxxxXX"}, drums_db=-5,
    )),
    "dark": (scores.DARK, Band(
        leads=(clarinet, celesta, fiddle, clarinet), seconds=(None, clarinet, clarinet, None),
        pads=(strings, strings, crew, strings), doubles=(None, None, None, celesta),
        backing=harp, figures=("1.5.8.5.", "15835853"), bass=bass, bass_lines=("1__1____",),
        beats=({"stomp": "X..x...."},), fill={"cymbal": "....,..."}, drums_db=-11, wet=0.36,
    )),
    "finale": (scores.FINALE, Band(
        leads=(brass, fiddle, brass, brass), seconds=(None, brass, brass, brass),
        pads=(crew, None, crew, crew), doubles=(None, whistle, fiddle, fiddle),
        backing=strings, figures=("115181115181", "158158158158"),
        bass=bass, bass_lines=("1_11_11_15_1",),
        beats=({"stomp": "X..x..X..x..", "snare": "...X.,...X,,"},),
        fill={"tom": "......xxxXXX", "cymbal": "......x....."}, drums_db=-4,
    )),
    "harbour": (scores.HARBOUR, Band(
        leads=(accordion, accordion, clarinet, accordion), seconds=(None, fiddle, None, fiddle),
        pads=(None, None, strings, None), doubles=(None, None, celesta, None),
        backing=guitar, figures=("..S_S_",), bass=bass, bass_lines=("1___..", "1___5_"),
        beats=({"jingle": "..x.,."},), fill={"jingle": "....xx"}, drums_db=-16,
    )),
    "homecoming": (scores.HOMECOMING, Band(
        leads=(brass, brass, accordion, brass), seconds=(brass, fiddle, fiddle, brass),
        pads=(crew, crew, strings, crew), doubles=(accordion, celesta, None, whistle),
        backing=guitar, figures=("S_SS_S", "153853"), bass=bass, bass_lines=("1_15_1",),
        beats=({"stomp": "X....x", "snare": "...X..", "jingle": "x,,X,,"},),
        fill={"snare": "......,,xxXx", "cymbal": "x....."},
    )),
}  # fmt: skip
AT_SEA = ("sailing", "north", "tropics", "battle", "dark", "finale")
"""These have layers."""


def title():
    """A shanty in D minor and 6/8: one voice has the verse, and the crew joins the chorus."""
    call = "D4:2 D4 A4:2 A4 | A4 G4 F4 A4:3 | G4:2 G4 E4:2 C4 | E4 F4 G4 E4:3 |"
    call += "D4:2 D4 A4:2 A4 | A4 Bb4 C5 D5:2 C5 |"
    verse = f"{call} Bb4:2 A4 G4:2 F4 | E4:3 -:2 A3 | {call} Bb4 A4 G4 A4:2 E4 | D4:4 - A4"
    verse_chords = "Dm|Dm|C|C|Dm|F Bb|Gm|A | Dm|Dm|C|C|Dm|F Bb|Gm A|Dm"
    heave = "D5:3 F5:3 | C5:2 Bb4 A4:3 | Bb4:2 C5 D5:2 Bb4 | A4:2 G4 F4:2 A4 |"
    heave += "D5:3 F5:3 | F5:2 E5 C5:3 |"
    chorus = f"{heave} E5:2 D5 C5:2 D5 | E5:4 - A4 | {heave} D5 C5 Bb4 A4:2 C#5 | D5:4 - A3"
    chorus_chords = "Bb|F|Gm|Dm|Bb|F|C|A | Bb|F|Gm|Dm|Bb|F|Gm A|Dm"

    take = Recording(64, 6, 4 / 21)
    for bar, chords in ((0, verse_chords), (32, verse_chords)):
        take.figure(bass, bar, chords, "A1", "1_.5_.")
        take.drums(bar, 16, stomp="X..x..")
    take.melody(accordion, 0, verse)
    take.figure(guitar, 0, verse_chords, "F3", ".SS.SS", 0.7)
    take.drums(8, 8, tom="..,..x", jingle="...x..")
    take.melody(whistle, 32, verse, octave=1)
    take.second_voice(fiddle, 32, verse, verse_chords, 0.6)
    take.figure(guitar, 32, verse_chords, "F3", "153853", 1.2)
    take.drums(32, 16, tom="..,.,x", jingle="x.,x.,")
    for bar in (16, 48):
        take.melody(accordion, bar, chorus)
        take.second_voice(fiddle, bar, chorus, chorus_chords)
        take.pad(crew, bar, chorus_chords, "D3")
        take.figure(guitar, bar, chorus_chords, "F3", "S_SS_S")
        take.figure(bass, bar, chorus_chords, "A1", "1_15_1")
        take.drums(bar, 16, stomp="X....x", snare="...X..", jingle="x,,X,,")
        take.drums(bar - 1, 1, snare="......,,xxXx")
        take.drums(bar, 1, cymbal="X")
    take.melody(brass, 48, chorus, octave=-1)
    take.drums(56, 1, cymbal="x")
    for step in (0, 3, 32 * 6, 32 * 6 + 3):
        take.add("bell", step, bell(hertz(key_of("D6")), 1.6))
    desk = {
        "accordion": (0, -0.1),
        "whistle": (-1, 0.1),
        "fiddle": (-8, 0.45),
        "brass": (-6, 0.2),
        "crew pad": (-7, 0),
        "guitar": (-7, -0.45),
        "bass": (-4, 0),
        "drums": (-5, 0),
        "bell": (-12, 0.5),
    }
    return mastered(take.mixed(desk))


def storm():
    """A gallop in E minor that never comes to rest on its home chord."""
    warning = "E4:3 B4:3 | B4:2 A4 G4:2 F#4 | E4:3 G4:2 E4 | F#4:3 B3:3 |"
    warning += "E4:3 B4:3 | B4:2 C5 B4:2 G4 | A4:2 B4 C5:2 A4 | B4:5 -"
    warning_chords = "Em|Em|C|B|Em|Em|Am|B"
    squall = "C5:3 E5:3 | E5:2 D5 B4:3 | C5:2 D5 E5:2 G5 | F#5:3 D#5:3 |"
    squall += "E5:2 C5 A4:2 C5 | B4:2 G4 E4:2 G4 | A4:3 C5:3 | B4:3 F#4:2 D#4"
    squall_chords = "Am|Em|C|B|Am|Em|F|B"
    eye = "B4:6 | G4:6 | C5:6 | B4:6 | E5:6 | G5:6 | E5:6 | D#5:5 -"
    low, high = (warning, warning_chords), (squall, squall_chords)

    take = Recording(64, 6, 1 / 7)
    parts = (low, low, high, high, (eye, warning_chords), low, high, high)
    for number, (line, chords) in enumerate(parts):
        bar, is_eye = 8 * number, line == eye
        take.figure(strings, bar, chords, "A2", "115181", 0.7 if is_eye else 1)
        take.figure(bass, bar, chords, "A1", "1_____" if is_eye else "1_11_1")
        take.drums(bar + 7, 1, snare=",,,,,,xxxxXX")
        if is_eye:
            take.melody(whistle, bar, line)
            take.drums(bar, 8, stomp="Xx....")
            continue
        take.melody(brass, bar, line)
        take.drums(bar, 8, stomp="X..X..", tom=".,x.,x")
        take.drums(bar, 1, cymbal="X")
        if number:
            take.pad(crew, bar, chords, "E3")
            take.drums(bar, 7, snare="......X...,,", jingle="x,,x,,")
        if number in (1, 3, 7):
            take.melody(fiddle, bar, line, octave=int(line == warning))
        if number in (3, 5, 6, 7):
            take.second_voice(brass, bar, line, chords, 0.5)
    for bar in (0, 32, 36):
        take.add("weather", 6 * bar, noise(4, 35, 260, 0.06, 0.9))
        take.add("weather", 6 * bar, 0.25 * noise(5, 400, 1400, 2, 1.4))
    desk = {
        "brass": (0, 0.1),
        "whistle": (-3, 0.1),
        "fiddle": (-6, 0.45),
        "strings": (-4, -0.4),
        "crew pad": (-7, 0),
        "bass": (-4, 0),
        "drums": (-3, 0),
        "weather": (-10, 0),
    }
    return mastered(take.mixed(desk))


def patrol_music(written, arrange, storm_voices, combo_voices):
    """Give what makes each of these tunes and its layers, by the file's name."""
    makers = {}
    for name, (score, band) in written.items():
        makers[name] = partial(arrange, score, band)
        if name in AT_SEA:
            makers[f"{name}_storm"] = partial(storm_layer, score, *storm_voices)
            makers[f"{name}_combo"] = partial(combo_layer, score, *combo_voices)
    return makers


def music():
    """Give what makes each naval tune and layer, by the file's name."""
    voices = (strings, brass, "stomp", "tom", "snare"), (marimba, "clap", "jingle")
    return {"title": title, "storm": storm} | patrol_music(PATROL, arranged, *voices)


_STING_DESK = {
    "brass": (0, 0),
    "accordion": (0, 0),
    "brass pad": (-3, -0.3),
    "accordion pad": (-4, -0.3),
    "bell": (-6, 0.4),
    "bass": (-5, 0),
    "drums": (-7, 0),
}


def _last_chord(take, instrument, bar, top):
    step = bar * take.steps
    take.note(instrument, step, key_of(top), 10)
    take.note(bass, step, key_of("D2"), 11)
    for n, key in enumerate(sorted(chord_keys("D", key_of("D4")))):
        take.note(instrument, step, key, 10, track=f"{instrument.__name__} pad")
        take.note(bell, step + n, key + 24, 12)


def win():
    """The shanty's rising fifth, now in D major."""
    take = Recording(6, 6, 2 / 21)
    take.melody(accordion, 0, "D4 F#4 A4 D5:2 A4")
    _last_chord(take, accordion, 1, "D5")
    take.drums(0, 1, tom="x..x.x")
    take.drums(1, 1, stomp="X", cymbal="x")
    return take.mixed(_STING_DESK)


def record():
    take = Recording(8, 6, 0.1)
    take.melody(brass, 0, "A4 A4 A4 D5:3 | D5 D5 D5 E5:3 | F#5:3 E5:2 F#5")
    take.pad(brass, 0, "D|Bb C|D A", "A3")
    take.figure(bass, 0, "D|Bb C|D A", "A1", "1_____")
    _last_chord(take, brass, 3, "A5")
    take.drums(0, 3, stomp="X..x..", snare="x,x,x,X.....")
    take.drums(3, 1, stomp="X", cymbal="X")
    return take.mixed(_STING_DESK)


def home():
    """A fanfare that climbs through three chords to D major, and a peal of bells."""
    take = Recording(8, 6, 0.1)
    take.melody(brass, 0, "D5 D5 D5 A5:3 | Bb5:3 F5 G5 A5 | G5:2 A5 C6:3")
    take.pad(brass, 0, "D|Bb|C", "A3")
    take.figure(bass, 0, "D|Bb|C", "A1", "1__1__")
    _last_chord(take, brass, 3, "D6")
    for n, note in enumerate(["D6", "C#6", "B5", "A5", "G5", "F#5", "E5", "D5"]):
        take.note(bell, 24 + 1.5 * n, key_of(note), 9)
    take.drums(0, 3, stomp="X..X..", snare="x,x,x,X,x,xx")
    take.drums(3, 1, stomp="X", cymbal="X")
    return take.mixed(_STING_DESK)


def lament():
    """The title's shanty falls instead of rising. It waits for the blast to pass."""
    take = Recording(7, 4, 0.16)
    take.melody(brass, 1, "D5:2 A4:2 | Bb4:2 G4:2 | F4:2 E4:2 | D4:4")
    take.pad(accordion, 1, "Dm|Gm|Dm A|Dm", "D3")
    take.figure(bass, 1, "Dm|Gm|Dm A|Dm", "A1", "1___")
    return take.mixed(_STING_DESK)


def loss():
    """It waits for the blast to pass, and is brief, because a fast player loses often."""
    take = Recording(5, 4, 1 / 7)
    take.melody(accordion, 1, "A4 G4 F4 E4 | D4:4")
    take.pad(accordion, 1, "Gm A|Dm", "D3")
    take.figure(bass, 1, "Gm A|Dm", "A1", "1___")
    return take.mixed(_STING_DESK)
