"""The drills that there are."""

from typing import NamedTuple

from game.language import N_
from game.solver.naming import CHAINS, SINGLE, TOTAL


class Drill(NamedTuple):
    pattern: str
    """Its name in solver/naming.py. A drill that mixes others has none."""
    idea: str
    picture: str
    """A sketch of a board, in which the pattern proves `S` safe and `M` a mine."""
    top_score: int
    """The score at the pace of real players, which build/drill_stars.py works out."""
    cores: tuple[str, ...] = ()
    """One is built into each position. `n` is a number of the pattern and `o` any other, `*` is a
    mine, `.` is safe and covered, `-` is safe, and `?` is left to chance."""
    reduces_to: str = ""
    """The pattern that is left once the flags are taken off, if only one will do."""
    mixes: tuple[str, ...] = ()
    """The drills whose positions it takes in turn."""
    has_flags: bool = True

    @property
    def stars(self) -> tuple[int, int, int]:
        """Give the scores that earn one, two and three stars."""
        return -(-self.top_score // 4), -(-self.top_score // 2), self.top_score


_TO_1_1 = ("*.. nno ?*?", ".*. nno ??*")
_TO_1_2 = (".*.* onno o*??", "..** onno ??*o")
_TO_1_2_1 = (".*.*. onnno ??*??",)
_PLAIN = ("1-1", "1-2", "1-2-1", "1-2-2-1", "holes")
_REDUCED = ("reduced-1-1", "reduced-1-2-1", "reduced-1-2", "reduced-1-2-2-1")
DRILLS = {
    "1-1": Drill(
        "1-1",
        N_("From an edge, two 1s share one mine, so the third cell is safe."),
        "..S. 1100",
        36,
        ("-*.. -nn- ----", "-.*. -nn- ----"),
    ),
    "1-2": Drill(
        "1-2",
        N_("Past the 2 lies a mine, and past the 1 a safe cell."),
        "S..M 0120",
        36,
        (".*.* -nn- -oo-", "..** -nn- -oo-"),
    ),
    "1-2-1": Drill(
        "1-2-1",
        N_("The mines lie behind the 1s, and the rest is safe."),
        "SMSMS 01210",
        28,
        (".*.*. -nnn- -ooo-",),
    ),
    "1-2-2-1": Drill(
        "1-2-2-1",
        N_("The mines lie behind the 2s, and the rest is safe."),
        "SSMMSS 012210",
        25,
        ("..**.. -nnnn- -oooo-",),
    ),
    "holes": Drill(
        "holes",
        N_("A 1 in a gap shares its mine with the 1 outside, so all behind it is safe."),
        ".SSS. ..1.. 00100",
        26,
        ("... *n. ono ---",),
    ),
    "singles": Drill(
        SINGLE,
        N_("Once a number has all its flags, its other cells are safe."),
        "SSS F10 110",
        34,
    ),
    "reductions": Drill(
        "reductions",
        N_("Take the flags off the numbers, and a simpler pattern is left."),
        "S..M 0230 0F00",
        33,
        (*_TO_1_2, *_TO_1_1, *_TO_1_2_1),
    ),
    "reduced-1-1": Drill(
        "reductions",
        N_("Take off their flags, and both need one mine, so the third cell is safe."),
        "..S. 1200 00F0",
        36,
        _TO_1_1,
        "1-1",
    ),
    "reduced-1-2-1": Drill(
        "reductions",
        N_("Take off their flags, and three numbers make a 1-2-1."),
        "SMSMS 02320 00F00",
        28,
        _TO_1_2_1,
        "1-2-1",
    ),
    "reduced-1-2": Drill(
        "reductions",
        N_("Take off their flags, and two numbers make a 1-2."),
        "S..M 0230 00F0",
        37,
        _TO_1_2,
        "1-2",
    ),
    "reduced-1-2-2-1": Drill(
        "reductions",
        N_("Take off their flags, and four numbers make a 1-2-2-1."),
        "SSMMSS 023310 00F000",
        25,
        ("..**.. onnnno ??*???",),
        "1-2-2-1",
    ),
    "pairs": Drill(
        "larger pairs",
        N_("The 1 allows one shared mine, so the larger number fills its other cells."),
        "M..S M410 M000",
        36,
        ("**.. *nno *oo? .o??", "?*.*. ?*nno ?*oo? ?.o??", "*.*. *nno ooo?"),
    ),
    "chains": Drill(
        CHAINS,
        N_("No two numbers are enough. Carry what one says through the next."),
        "M..S .310 .100 S000",
        21,
        (
            "**.. *nno .no? .o??",
            "*.*. .nno *no? .o??",
            ".*.* *nno .no? *o??",
            "..** .nno *no? *o??",
        ),
    ),
    "total": Drill(
        TOTAL,
        N_("When the numbers are stuck, the counter says how many mines are left."),
        "SS1 SM2 12F",
        21,
    ),
    "mixed": Drill(
        "",
        N_("Any pattern may come next. Find it, then open what it proves."),
        ".... 1210 00F0",
        30,
        mixes=(*_PLAIN, *_REDUCED, "pairs"),
    ),
    "no-flags": Drill(
        "",
        N_("No flag is shown or planted. Keep the mines in your head."),
        ".... 2320 0.00",
        30,
        mixes=("singles", "1-1", "1-2", *_REDUCED[:3]),
        has_flags=False,
    ),
}
"""Histories store these names and the command line takes them, so they never change."""
WEAKEST, MISTAKES, SLOWEST = "weakest", "mistakes", "slowest"
"""These three draw on the player's own games."""


def drill_for(pattern: str) -> str:
    """Name the drill that practises a pattern, if there is one."""
    return next(
        (name for name, drill in DRILLS.items() if pattern and drill.pattern == pattern), ""
    )
