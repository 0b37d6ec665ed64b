"""The launch, beside the native Minesweepers. All take turns, as the machine's speed drifts."""

import os
import runpy
import time
from functools import partial
from statistics import median

from benchmarks.outside import Screen
from benchmarks.programs import EXECUTABLE, ONE_FILE, PEERS_ON_EXPERT
from benchmarks.report import row
from benchmarks.window import EXPERT
from tests.desktop import FROM_SOURCE, ROOT

_ROUNDS = 15
_TIMES_TATHAM = 3.2


def home_with_a_game(screen):
    with screen.maximised([*FROM_SOURCE, *EXPERT]) as window:
        screen.first_click()
        window.keys("alt+F10")
        time.sleep(1)
        window.quit()
    return os.environ["MINESWEEPER_HOME"]


def in_turns(timers):
    """Give the median of each timer, by its name."""
    rounds = [{name: timer() for name, timer in timers.items()} for _ in range(_ROUNDS)]
    return {name: median(each[name] for each in rounds) for name in timers}


def timers_of(screen, program):
    expert = [*program, *EXPERT]
    unanswered = screen.looks_before_a_click(expert)
    return {
        "Launch to first frame": partial(screen.launch, expert),
        "Launch to the answer to a click": partial(screen.launch_and_click, expert, unanswered),
        "First launch ever": partial(screen.launch, program),
        "Launch and resume": partial(screen.launch, program, home_with_a_game(screen)),
    }


def run(desktop):
    runpy.run_path(str(ROOT / "build" / "messages.py"))["compile_all"]()
    screen = Screen(desktop)
    installed = {name: peer[0] for name, peer in PEERS_ON_EXPERT.items() if peer[0][0].exists()}
    forms = {"": FROM_SOURCE} | ({", executable": [EXECUTABLE]} if EXECUTABLE.exists() else {})
    ours = {
        work + form: timer
        for form, program in forms.items()
        for work, timer in timers_of(screen, program).items()
    }
    others = {code: [*FROM_SOURCE, *EXPERT, "--language", code] for code in ("de", "zh_CN")}
    others |= installed | ({"one file": [ONE_FILE, *EXPERT]} if ONE_FILE.exists() else {})
    ms = in_turns(ours | {name: partial(screen.launch, words) for name, words in others.items()})

    for work in ours:
        rival, times = ("Tatham", _TIMES_TATHAM) if "click" in work else ("KMines", 1)
        shown = [name for name in installed if name == rival or work == "Launch to first frame"]
        row(work, ms[work], peers={name: ms[name] for name in shown}, times_peer=times, rival=rival)
    english = ms["Launch to first frame"]
    row("Launch in German, longer than in English", ms["de"] - english, most=10)
    chinese = ms["zh_CN"] - english
    row("Launch in Chinese, with a system font, longer than in English", chinese, most=50)
    if ONE_FILE.exists():
        row("Launch to first frame, one-file build", ms["one file"])
