"""The drills that there are."""

from typing import NamedTuple

from game.language import N_


class Drill(NamedTuple):
    pattern: str
    """This is its name in solver/naming.py."""
    idea: str
    picture: str
    """In this sketch of a board, the pattern proves `S` safe and `M` a mine."""
    stars: tuple[int, int, int]
    """These scores earn them. They are lower where an answer takes more clicks or more thought."""
    cores: tuple[str, ...] = ()
    """One is built into each position. `n` is a number of the pattern and `o` any other, `*` is a
    mine, `.` is safe and covered, `-` is safe, and `?` is left to chance."""


DRILLS = {
    "1-1": Drill(
        "1-1",
        N_("From an edge, two 1s share one mine, so the third cell is safe."),
        "..S. 1100",
        (8, 18, 30),
        ("-*.. -nn- ----", "-.*. -nn- ----"),
    ),
    "1-2": Drill(
        "1-2",
        N_("Past the 2 lies a mine, and past the 1 a safe cell."),
        "S..M 0120",
        (7, 15, 26),
        (".*.* -nn- -oo-", "..** -nn- -oo-"),
    ),
    "1-2-1": Drill(
        "1-2-1",
        N_("The mines lie behind the 1s, and the rest is safe."),
        "SMSMS 01210",
        (7, 15, 25),
        (".*.*. -nnn- -ooo-",),
    ),
    "1-2-2-1": Drill(
        "1-2-2-1",
        N_("The mines lie behind the 2s, and the rest is safe."),
        "SSMMSS 012210",
        (6, 13, 22),
        ("..**.. -nnnn- -oooo-",),
    ),
    "reductions": Drill(
        "reductions",
        N_("Take the flags off the numbers, and a simpler pattern is left."),
        "S..M 0230 0F00",
        (5, 11, 20),
        (
            *(".*.* onno o*??", "..** onno ??*o", "*.. nno ?*?", ".*. nno ??*"),
            ".*.*. onnno ??*??",
        ),
    ),
    "holes": Drill(
        "holes",
        N_("A 1 in a gap shares its mine with the 1 outside, so all behind it is safe."),
        ".SSS. ..1.. 00100",
        (8, 17, 28),
        ("... *n. ono ---",),
    ),
    "total": Drill(
        "the mine total",
        N_("When the numbers are stuck, the counter says how many mines are left."),
        "SS1 SM2 12F",
        (3, 7, 12),
    ),
}
"""Histories store these names and the command line takes them, so they never change."""
WEAKEST, MISTAKES = "weakest", "mistakes"
"""These two draw on the player's own games."""
_NEAREST = {"single numbers": "1-1", "larger pairs": "reductions", "chains": "1-2-2-1"}


def drill_for(pattern: str) -> str:
    """Name the drill that practises a pattern, if there is one."""
    return next((name for name, drill in DRILLS.items() if drill.pattern == pattern), "")


def nearest_drill(pattern: str) -> str:
    """Name the pattern's own drill, or else the one that comes closest to practising it."""
    return drill_for(pattern) or _NEAREST[pattern]
