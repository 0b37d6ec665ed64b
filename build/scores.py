"""The notes of Patrol's tunes: four strains of eight bars each, in the notation of studio.py."""

from typing import NamedTuple


class Score(NamedTuple):
    steps: int
    """In a bar."""
    step_seconds: float
    strains: tuple[tuple[str, str], ...]
    """Each is a melody and its chords."""
    swing: float = 0.0


# A hornpipe in G major, for a fair wind in home waters.
SAILING = Score(8, 5 / 21, swing=0.22, strains=(
    ("""G4:2 B4 D5 G5:2 D5:2 | E5 G5 E5 C5 D5:2 B4:2 | G4:2 B4 D5 G5 F#5 G5 D5 |
     A4 B4 C5 B4 A4:3 - | G4:2 B4 D5 G5:2 D5:2 | E5 D5 C5 E5 G5:2 E5:2 |
     D5 E5 F#5 D5 A4 C5 B4 A4 | G4:2 B4:2 G4:2 - D5""", "G|C G|G|D|G|C|D|G"),
    ("""E5:3 F#5 G5:2 E5:2 | G5 A5 G5 E5 C5:2 E5:2 | D5:3 E5 D5:2 B4:2 |
     A4 B4 A4 F#4 A4:2 D5:2 | E5:3 F#5 G5:2 E5:2 | G5 A5 G5 E5 C5:2 G5:2 |
     A5 G5 E5 C5 D5 E5 F#5 A5 | G5:2 D5:2 G5:2 - B4""", "Em|C|G|D|Em|C|Am D|G"),
    ("""D5:2 B4 G4 D5:2 G5:2 | F#5 E5 D5 F#5 A5:2 F#5:2 | G5 F#5 E5 G5 B4:2 E5:2 |
     D5 C#5 B4 A4 B4:3 - | C5:2 E5 C5 G4:2 C5:2 | B4:2 D5 B4 G4:2 B4:2 |
     A4 B4 C#5 E5 A5 G5 E5 C#5 | D5:2 F#5:2 D5:2 - B4""", "G|D|Em|Bm|C|G|A|D"),
    ("""C5:3 E5 G5:4 | F#5:3 E5 D5:4 | B4 D5 F#5 D5 B5:2 A5:2 | G5:3 F#5 E5:4 |
     E5 C5 A4 C5 E5:2 A5:2 | G5 D5 B4 D5 G5:2 B5:2 | A5 F#5 D5 F#5 A5 F#5 D5 A4 |
     G4:2 D5:2 G4:2 - D4""", "C|D|Bm|Em|Am|G|D|G"),
))  # fmt: skip

# Icebreaker's home waters: a polka in C major, full ahead through the pack ice.
POLKA = Score(8, 0.18, (
    ("""C5 - E5 G5 - E5 G5:2 | A5 G5 F5 A5 G5:2 E5:2 | F5 - D5 F5 E5 - C5 E5 |
     D5 C5 B4 C5 D5:2 G4:2 | C5 - E5 G5 - E5 G5:2 | A5 G5 F5 A5 G5:2 E5:2 |
     F5 A5 F5 D5 B4 D5 G5 B4 | C5:2 G4:2 C5:2 -:2""", "C|F C|Dm C|G|C|F C|Dm G|C"),
    ("""A4:3 C5 E5:2 A5:2 | G5:3 E5 B4:4 | A4:3 C5 F5:2 A5:2 | G5 A5 G5 E5 C5:4 |
     A4:3 C5 E5:2 A5:2 | G5:3 E5 B4:4 | F5 E5 F5 G5 A5:2 C6:2 |
     B5:2 G5 F5 D5:2 B4:2""", "Am|Em|F|C|Am|Em|F|G"),
    ("""A5 - F5 A5 - F5 C5:2 | G5 - E5 G5 - E5 C5:2 | D5 E5 F5 G5 A5:2 F5:2 |
     E5 F5 G5 E5 C5:2 E5:2 | F5:2 A5 C6 A5:2 F5:2 | E5:2 G5 C6 G5:2 E5:2 |
     D5 F#5 A5 F#5 D5 E5 F#5 A5 | G5:2 D5:2 G5:2 -:2""", "F|C|Dm|C|F|C|D|G"),
    ("""E5:3 G5 C6:4 | B5:3 G#5 E5:4 | A5 B5 C6 A5 E5:2 C5:2 | F5:3 G5 A5:4 |
     G5 E5 C5 E5 G5:2 C6:2 | A5 F5 D5 F5 A5:2 F5:2 | D5 G5 B5 G5 D5 B4 G4 B4 |
     C5:2 E5:2 C5:2 -:2""", "C|E|Am|F|C|Dm|G|C"),
))  # fmt: skip

# A slow air in E, in the Dorian mode and 6/8.
NORTH = Score(6, 0.26, (
    ("""E4:2 B4 B4:2 A4 | B4 D5 E5 B4:3 | A4:2 F#4 D4:2 F#4 | A4 B4 A4 F#4:3 |
     E4:2 B4 B4:2 C#5 | D5:2 E5 F#5:2 D5 | E5 C#5 A4 B4:2 F#4 | E4:5 -""",
     "Em|Em|D|D|Em|Bm|A Bm|Em"),
    ("""G4:2 B4 D5:2 G5 | F#5:2 E5 D5:3 | E5:2 B4 G4:2 B4 | C#5 D5 E5 A4:3 |
     B4:2 D5 G5:2 A5 | F#5:2 D5 A4:2 D5 | E5:2 C#5 A4 B4 C#5 | B4:5 -""", "G|D|Em|A|G|D|A|Bm"),
    ("""E5:3 G5:2 F#5 | D5:2 C5 B4:3 | C5:3 E5:2 G5 | F#5 G5 A5 D5:3 |
     B5:3 G5:2 E5 | A5:2 F#5 D5:3 | E5:2 G5 E5 D5 C5 | B4:3 D5:2 F#5""", "Em|G|C|D|Em|D|C|Bm"),
    ("""G5:2 E5 C5:3 | D5:2 B4 G4:3 | A4 B4 C5 E5:2 C5 | B4:2 G4 E4:3 |
     G4 A4 B4 D5:2 B4 | A4:2 D5 F#5:3 | E5:2 C5 A4:2 F#4 | E4:5 -""", "C|G|Am|Em|G|D|Am D|Em"),
))  # fmt: skip

# A calypso in D major.
TROPICS = Score(8, 0.18, (
    ("""F#5:3 A5:3 F#5:2 | - D5 E5 F#5:2 D5 A4:2 | B4:3 D5:3 G5:2 | - G5 F#5 E5 D5:2 B4:2 |
     C#5:3 E5:3 A5:2 | - A5 G5 E5 C#5 A4 B4 C#5 | D5:2 F#5 E5:2 C#5 A4:2 | D5:3 D5 -:4""",
     "D|D|G|G|A|A|D A|D"),
    ("""- A4 D5 F#5 A5:2 A5:2 | B5 A5:2 F#5:2 D5 F#5:2 | G5:2 G5 E5:2 B4 E5:2 |
     G5 B5:2 E5:3 -:2 | - A4 C#5 E5 A5:2 G5:2 | A5 G5:2 E5:2 C#5 E5:2 |
     F#5:2 A5 G5:2 E5 C#5:2 | D5:4 - D5 E5 F#5""", "D|D|Em|Em|A|A|D A|D"),
    ("""G5:3 B5:5 | A5:3 E5:5 | F#5 F#5:2 A5:2 F#5 C#5:2 | D5:3 B4:3 -:2 |
     E5:3 G5:3 B5:2 | A5:3 F#5:3 D5:2 | E5 E5:2 G#5:2 E5 B4:2 | C#5:2 E5:2 A5:2 -:2""",
     "G|A|F#m|Bm|Em|D|E|A"),
    ("""B4 D5 - B4 D5 G5:3 | A4 D5 - A4 D5 F#5:3 | A4 C#5 - A4 C#5 E5:2 G5 | F#5:3 D5:3 B4:2 |
     G5 G5 - D5 B4:2 D5:2 | F#5 F#5 - D5 A4:2 D5:2 | E5:2 G5 B5 A5 G5 E5 C#5 |
     D5:2 - A4 D5:2 -:2""", "G|D|A|Bm|G|D|Em A|D"),
))  # fmt: skip

# A march in B minor, whose third strain is for the fife.
BATTLE = Score(8, 0.2, (
    ("""B3:3 B3 F#4:2 B4:2 | B4:3 A4 F#4:4 | G4:3 A4 B4:2 G4:2 | F#4:3 E4 C#4:4 |
     D4:3 E4 F#4:2 B4:2 | D5:3 C#5 B4:2 G4:2 | F#4:2 B4:2 A#4:2 C#5:2 | B4:6 -:2""",
     "Bm|Bm|G|F#|Bm|G|Bm F#|Bm"),
    ("""D5:2 D5 D5 A4:2 D5:2 | E5:3 C#5 A4:4 | B4:2 B4 C#5 D5:2 F#5:2 | C#5:3 A4 F#4:4 |
     G4 A4 B4 D5 G5:2 D5:2 | F#5:3 E5 D5:2 A4:2 | B4:2 E5:2 G5:2 E5:2 | F#5:4 C#5:2 A#4:2""",
     "D|A|Bm|F#m|G|D|Em|F#"),
    ("""B5 F#5 D5 F#5 B5:2 F#5:2 | G5 F#5 E5 F#5 G5:2 B5:2 | A5 E5 C#5 E5 A5:2 G5:2 |
     F#5 E5 D5 E5 F#5:2 A5:2 | G5 D5 B4 D5 G5 A5 B5:2 | G5 F#5 E5 D5 E5:2 B4:2 |
     C#5 D5 E5 C#5 A#4:2 C#5:2 | F#5:6 -:2""", "Bm|Em|A|D|G|Em|F#|F#"),
    ("""G4:4 B4:2 D5:2 | E5:4 C#5:2 A4:2 | F#5:3 E5 D5:2 A4:2 | D5:3 C#5 B4:4 |
     E5:3 F#5 G5:2 E5:2 | D5:3 E5 F#5:2 D5:2 | C#5:2 F#4:2 A#4:3 C#5 | B4:4 F#4:2 -:2""",
     "G|A|D|Bm|Em|Bm|F#|Bm"),
))  # fmt: skip

# A nocturne in F sharp minor.
DARK = Score(8, 0.21, (
    ("""C#5:4 F#4:2 A4:2 | A4:3 G#4 F#4:4 | D5:4 A4:2 F#4:2 | G#4:6 -:2 |
     A4:2 C#5:2 F#5:3 E5 | D5:3 C#5 B4:4 | G#4:2 B4:2 E#4:2 G#4:2 | F#4:6 -:2""",
     "F#m|F#m|D|C#|F#m|Bm|C#|F#m"),
    ("""-:2 A4 B4 C#5:2 E5:2 | E5:3 B4 G#4:4 | -:2 F#4 A4 D5:2 F#5:2 | E5:3 C#5 A4:4 |
     B4:3 D5 F#5:4 | A5:3 G#5 F#5:2 C#5:2 | D5:2 F#5:2 D5:2 B4:2 | C#5:6 -:2""",
     "A|E|D|A|Bm|F#m|Bm|C#"),
    ("""F#5:6 A5:2 | G#5:4 E5:4 | E5:2 G#5:2 C#5:3 E5 | F#5:4 C#5:4 |
     D5:3 E5 F#5:2 B5:2 | B5:3 A5 G5:2 D5:2 | E#5:4 G#5:2 E#5:2 | C#5:6 -:2""",
     "D|E|C#m|F#m|Bm|G|C#|C#"),
    ("""F#4 A4 C#5:4 A4:2 | F#4 A4 D5:4 A4:2 | F#4 B4 D5:3 C#5 B4:2 | A4:3 B4 C#5:4 |
     D5:2 A4:2 F#4:2 A4:2 | B4:4 D5:2 B4:2 | G#4:3 F#4 E#4:4 | F#4:6 -:2""",
     "F#m|D|Bm|A|D|Bm|C#|F#m"),
))  # fmt: skip

# A chase in D minor and 12/8, which sets out from the rising fifth of the title's shanty.
FINALE = Score(12, 0.13, (
    ("""D4:5 A4 A4:3 G4 F4 G4 | A4:3 D5:3 A4:6 | Bb4:5 F4 D4:3 F4 G4 Bb4 | A4:3 E4:3 C#4:3 E4:3 |
     D4:2 F4 A4:2 D5 F5:3 E5:2 D5 | C5:3 G4:3 E5:3 D5:2 C5 | D5:3 Bb4:3 C#5:3 E5:3 | D5:9 -:3""",
     "Dm|Dm|Bb|A|Dm|C|Bb A|Dm"),
    ("""G5:2 D5 Bb4:2 D5 G5:3 A5:2 Bb5 | A5:2 F5 D5:2 F5 A5:6 | G5:2 Eb5 Bb4:2 Eb5 G5:3 F5:2 Eb5 |
     D5:3 F5:3 Bb4:6 | Bb4 C5 D5 G5:3 D5 Eb5 D5 Bb4:3 | A4 D5 E5 F5:3 F5 E5 F5 D5:3 |
     E5:3 G#5:3 B5:3 G#5:3 | A5:6 E5:3 C#5:3""", "Gm|Dm|Eb|Bb|Gm|Dm|E|A"),
    ("""F4:3 A4:3 C5:5 F5 | E5:5 D5 C5:3 G4:3 | A4:3 D5:3 F5:5 A5 | E5:5 C5 A4:6 |
     Bb4:3 D5:3 F5:3 Bb5:3 | A5:5 G5 F5:3 C5:3 | D5:2 E5 F5:3 G5:3 D5:3 | E5:9 -:3""",
     "F|C|Dm|Am|Bb|F|Bb Gm|A"),
    ("""D5 D5 D5 F5:3 D5 D5 D5 A5:3 | D5 D5 D5 F5:3 D5 D5 D5 Bb5:3 | G5:2 F5 E5:2 F5 G5:3 C5:3 |
     A5:2 G5 F5:2 G5 A5:6 | Bb5:3 G5:3 D5:3 G5:3 | A5:3 F5:3 D5:3 F5:3 |
     E5:2 F5 E5:2 D5 C#5:3 E5:3 | A5:6 A4:3 -:3""", "Dm|Bb|C|F|Gm|Dm|A|A"),
))  # fmt: skip

# A quayside waltz in G major.
HARBOUR = Score(6, 0.21, (
    ("""D4:2 G4:2 B4:2 | D5:3 C5 B4:2 | C5:2 E5:2 C5:2 | B4:4 G4:2 |
     A4:2 C5:2 E5:2 | D5:3 B4 G4:2 | A4:2 B4:2 C5:2 | A4:5 -""", "G|G|C|G|Am|G|Am|D"),
    ("""B4:2 D5:2 G5:2 | F#5:3 E5 D#5:2 | E5:2 G5:2 B4:2 | C5:4 E5:2 |
     D5:2 B4 C5 D5:2 | C5:3 B4 A4:2 | F#4:2 A4:2 D5:2 | G4:5 -""", "G|B|Em|C|G|Am|D|G"),
    ("""E5:4 G5:2 | F#5:4 A5:2 | F#5 G5 F#5:2 D5:2 | E5:4 B4:2 |
     C5 D5 E5:2 A5:2 | G5:3 F#5 E5:2 | E5:2 C#5:2 A4:2 | D5:5 -""", "C|D|Bm|Em|Am|Em|A|D"),
    ("""G5:3 D5 B4:2 | G4:2 B4:2 F5:2 | E5:3 C5 G4:2 | Eb5:4 C5:2 |
     B4:2 D5:2 G5:2 | E5:2 C5:2 A4:2 | D5:3 C5 A4:2 | G4:4 -:2""", "G|G|C|Cm|G|Am|D|G"),
))  # fmt: skip

# The title's shanty comes home in D major, and goes its own way from the third bar.
HOMECOMING = Score(6, 0.21, (
    ("""D4:2 D4 A4:2 A4 | A4 G4 F#4 A4:3 | B4:2 B4 G4:2 B4 | A4 B4 C#5 E5:3 |
     F#5:2 E5 D5:2 A4 | B4 C#5 D5 G5:3 | F#5:2 D5 E5:2 C#5 | D5:4 - A4""", "D|D|G|A|D|G|D A|D"),
    ("""D5:3 G5:3 | F#5:2 E5 D5:3 | E5:2 F#5 G5:2 E5 | D5:2 C#5 B4:3 |
     B4:2 D5 G5:2 B5 | A5:2 F#5 D5:3 | E5:2 G#5 B5:2 G#5 | A5:5 -""", "G|D|Em|Bm|G|D|E|A"),
    ("""F#5:3 D5:2 B4 | C#5:3 A4:2 F#4 | G4 A4 B4 D5:2 B4 | A4:3 F#4:3 |
     G4:2 B4 E5:2 G5 | F#5:2 D5 B4:2 D5 | G5:2 F#5 E5:2 D5 | C#5:3 E5:2 A4""",
     "Bm|F#m|G|D|Em|Bm|Em|A"),
    ("""D5:2 F#5 A5:3 | A5:2 G5 E5:3 | F#5:2 A5 B5:3 | B5:2 A5 G5:3 |
     A5:3 F#5:2 D5 | F5:3 G5:3 | A5:3 E5:2 C#5 | D5:5 -""", "D|A|Bm|G|D|Bb C|A|D"),
))  # fmt: skip
