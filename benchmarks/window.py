"""Input, idling and memory on an Expert board, beside the native Minesweepers."""

import time
from statistics import median

from benchmarks.outside import ABOVE_THE_FLAGS, Screen, cpu_seconds, median_seen, memory_mib
from benchmarks.programs import EXECUTABLE, PEERS_ON_EXPERT
from benchmarks.report import row
from tests.desktop import FROM_SOURCE

EXPERT = ["--level", "expert"]


def first_click(screen, words, new_game_key):
    times = []
    for _ in range(1 if new_game_key else 5):
        with screen.maximised(words) as window:
            times.append(screen.first_click())
            for _ in range(39 if new_game_key else 0):
                window.keys(new_game_key)
                time.sleep(0.1)
                times.append(screen.first_click())
    return median_seen(times)


def share_of_a_core(pid):
    shares = []
    for _ in range(3):
        before = cpu_seconds(pid)
        time.sleep(3)
        shares.append(100 * (cpu_seconds(pid) - before) / 3)
    return median(shares)


def measure(screen, words, new_game_key, flags_on_release=False):
    figures = {"first": first_click(screen, words, new_game_key)}
    with screen.maximised(words) as window:
        figures["flag"] = median_seen(screen.flag(flags_on_release) for _ in range(25))
        screen.first_click(ABOVE_THE_FLAGS)
        time.sleep(1)
        pid = window.process.pid
        return figures | {"idle": share_of_a_core(pid), "memory": memory_mib(pid)}


def title(screen):
    with screen.maximised(["env", "SDL_AUDIODRIVER=dummy", *FROM_SOURCE]) as window:
        time.sleep(2)
        pid = window.process.pid
        row("The title, moving, with music", share_of_a_core(pid), "% of a core", most=20)
        row("Memory on the title", memory_mib(pid), "MiB")
        window.keys("3")
        time.sleep(1)
        screen.first_click()
        time.sleep(2)
        row("Memory, Expert after the title", memory_mib(pid), "MiB", most=85)


def report(screen, form, program, theirs):
    def beside(work, ours, key, rival, shows_all=not form):
        peers = _figures(theirs, key)
        peers = {name: ms for name, ms in peers.items() if shows_all or name == rival}
        row(work + form, ours, peers=peers, times_peer=1, rival=rival)

    expert = [*program, *EXPERT]
    ours = measure(screen, expert, "F2")
    no_guess = first_click(screen, [*expert, "--mode", "no-guess"], "F2")
    beside("Flag click to pixel", ours["flag"], "flag", "Tatham")
    beside("First click to pixel", ours["first"], "first", "KMines")
    beside("First click to pixel, no-guess", no_guess, "first", "Tatham", shows_all=False)
    idle, memory = (None if form else _figures(theirs, key) for key in ("idle", "memory"))
    row(f"Idle, clock running{form}", ours["idle"], "% of a core", most=0.5, peers=idle)
    row(f"Memory{form}", ours["memory"], "MiB", most=85, peers=memory)


def _figures(theirs, key):
    figures = {name: each[key] for name, each in theirs.items()}
    return dict(sorted(figures.items(), key=lambda peer: peer[1]))


def run(desktop):
    screen = Screen(desktop)
    installed = {name: peer for name, peer in PEERS_ON_EXPERT.items() if peer[0][0].exists()}
    theirs = {name: measure(screen, *peer) for name, peer in installed.items()}
    report(screen, "", FROM_SOURCE, theirs)
    title(screen)
    if EXECUTABLE.exists():
        report(screen, ", executable", [EXECUTABLE], theirs)
