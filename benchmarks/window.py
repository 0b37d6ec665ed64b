"""Seen from outside a real window: XTest sends the input, and the screen is polled."""

import random
import subprocess
import time
from pathlib import Path
from statistics import median

from Xlib import X, display
from Xlib.ext import xtest

from benchmarks.report import fresh_home, row
from tests.desktop import FROM_SOURCE, ROOT, SCREEN

TATHAM = Path("/usr/games/sgt-mines")
EXECUTABLE = ROOT / "dist" / "minesweeper" / "minesweeper"
EXPERT = ["--level", "expert"]
MIDDLE = (SCREEN[0] // 2, SCREEN[1] // 2)


class Screen:
    def __init__(self, desktop):
        self.desktop = desktop
        self._x = display.Display(desktop.display)

    def patch(self, at, side=16):
        root = self._x.screen().root
        return root.get_image(
            at[0] - side // 2, at[1] - side // 2, side, side, X.ZPixmap, 2**32 - 1
        ).data

    def send(self, kind, button=0, at=(0, 0)):
        xtest.fake_input(self._x, kind, button, x=at[0], y=at[1])
        self._x.flush()

    def ms_to_pixel(self, at, kind, button):
        time.sleep(random.uniform(0.25, 0.3))
        before, start = self.patch(at, 40), time.perf_counter()
        self.send(kind, button)
        while self.patch(at, 40) == before and time.perf_counter() < start + 2:
            pass
        return 1000 * (time.perf_counter() - start)

    def point_at_a_cell(self):
        at = (MIDDLE[0] + random.randint(-400, 400), MIDDLE[1] + random.randint(-200, 200))
        self.send(X.MotionNotify, at=at)
        return at

    def flag(self):
        ms = self.ms_to_pixel(self.point_at_a_cell(), X.ButtonPress, 3)
        self.send(X.ButtonRelease, 3)
        return ms

    def first_click(self):
        at = self.point_at_a_cell()
        self.send(X.ButtonPress, 1)
        return self.ms_to_pixel(at, X.ButtonRelease, 1)

    def launch(self, words, home=None):
        """Until the middle of the screen shows more than a blank window."""
        fresh_home(home)
        time.sleep(0.3)
        env, start = self.desktop.environment(), time.perf_counter()
        with subprocess.Popen(words, env=env, cwd=ROOT, stderr=subprocess.DEVNULL) as process:
            while len(set(self.patch(MIDDLE, 64))) < 5 and process.poll() is None:
                time.sleep(0.002)
            ms = 1000 * (time.perf_counter() - start)
            process.terminate()
        return ms


def cpu_seconds(pid):
    threads = Path(f"/proc/{pid}/task").iterdir()
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


def memory_mib(pid, field="VmRSS"):
    return int(Path(f"/proc/{pid}/status").read_text().split(f"{field}:")[1].split()[0]) / 1024


def measure(screen, words, new_game_key):
    figures = {"launch": median(screen.launch(words) for _ in range(7))}
    fresh_home()
    with screen.desktop.program(words) as window:
        window.keys("alt+F10")
        time.sleep(1)
        figures["flag"] = median(screen.flag() for _ in range(25))
        first_clicks = []
        for _ in range(15):
            window.keys(new_game_key)
            time.sleep(0.1)
            first_clicks.append(screen.first_click())
        figures["first"] = median(first_clicks)
        time.sleep(1)
        shares, pid = [], window.process.pid
        for _ in range(3):
            before = cpu_seconds(pid)
            time.sleep(3)
            shares.append(100 * (cpu_seconds(pid) - before) / 3)
        return figures | {"idle": median(shares), "memory": memory_mib(pid)}


def run(desktop):
    screen = Screen(desktop)
    theirs = measure(screen, [TATHAM, "30x16n99"], "n") if TATHAM.exists() else {}
    peer = {key: ("Tatham", figure) for key, figure in theirs.items()}.get
    programs = [("", FROM_SOURCE, 250)] + [
        (", executable", [EXECUTABLE], 400)
    ] * EXECUTABLE.exists()
    for form, program, launch_target in programs:
        ours = measure(screen, [*program, *EXPERT], "F2")
        row(f"Flag click to pixel, Expert{form}", ours["flag"], peer=peer("flag"), times_peer=1.25)
        row(f"First click to pixel, Expert{form}", ours["first"], most=4, peer=peer("first"))
        no_guess = measure(screen, [*program, *EXPERT, "--mode", "no-guess"], "F2")["first"]
        row(f"First click to pixel, Expert no-guess{form}", no_guess, most=4, peer=peer("first"))
        row(f"Launch to first frame{form}", ours["launch"], most=launch_target, peer=peer("launch"))
        row(f"Idle, clock running{form}", ours["idle"], "% of a core", most=1, peer=peer("idle"))
        row(f"Memory, Expert{form}", ours["memory"], "MiB", most=80, peer=peer("memory"))
