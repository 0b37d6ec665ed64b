"""Every name that a pack may use."""

from collections.abc import Iterable
from difflib import get_close_matches

NUMBERS = tuple(str(n) for n in range(1, 9))
BASES = ("covered", "pressed", "open", "exploded", *(f"open_{n}" for n in NUMBERS))
MARKS = (*NUMBERS, "flag", "question", "mine", "wrong_flag", "start")
FACES = tuple(f"face_{mood}" for mood in ("normal", "worried", "won", "lost", "pressed", "paused"))
DIGITS = (*(f"digit_{n}" for n in range(10)), "digit_minus")
SCENERY = ("counter", "frame", "backdrop", "title", "logo", "icon", "foam", "blast")
SPRITES = (*BASES, *(f"hex_{base}" for base in BASES), *MARKS, *FACES, *DIGITS, *SCENERY)

SOUNDS = ("open", "wave", "flag", "chord", "blast", "win", "menu")

COLOURS = (
    *("sea_top", "sea_bottom", "panel", "panel_edge", "button", "text", "quiet_text"),
    *("accent", "accent_text", "good", "bad", "grout"),
    *("wave", "wake", "fire", "spark", "smoke", "confetti"),
)


def nearest(name: str, known: Iterable[str]) -> str:
    """Advice for a name that is not among the known ones."""
    close = get_close_matches(name[:40], list(known), 1, 0.6)
    return f"did you mean {close[0]!r}?" if close else "the theme manual lists every name"
