"""Patrol in a real window: its frames, its memory, and how often an aimed click hits."""

import os
import time
from pathlib import Path

import pygame

from benchmarks.frames import close
from benchmarks.report import fresh_home, fresh_seed, p99, row
from game.patrol.pilot import Pilot
from tests.desktop import Desktop, until
from tests.driver import Driver
from tests.patrol.runs import on_kind
from tests.sailing import next_order, shots, show_run

_FRAMES_A_MOVE = 20


def frames_of(driver, kind):
    """Give the processor time of each frame that moves, with the bot's move if it had one."""
    show_run(driver, on_kind(kind, fresh_seed(), "gale"))
    driver.wait(1)
    pilot, frames = Pilot(), []
    while driver.source.playable and len(frames) < 900:
        order = None if len(frames) % _FRAMES_A_MOVE else next_order(driver, pilot)
        start = time.thread_time()
        if order:
            driver.source.moves.send(*order)
        driver.frame()
        frames.append(1000 * (time.thread_time() - start))
    return frames


def resident_mib():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def measure(size, most):
    fresh_home()
    driver = Driver(fullscreen=True)
    until(lambda: pygame.event.get() is not None and driver.surface.size == size, "fullscreen")
    driver.wait(0.5)
    memory = []
    for name in ("merchant", "strait", "reef", "dark_coast", "lair"):
        frames = frames_of(driver, name)
        memory.append(resident_mib())
        row(f"Patrol frame at {size[1]}p, {name}, median", sorted(frames)[len(frames) // 2])
        row(f"Patrol frame at {size[1]}p, {name}, p99", p99(frames), most=most)
    if size[1] == 1080:
        row("Memory, Patrol with music at 1080p", max(memory), "MiB", most=150)
    close(driver)


def aim():
    fresh_home()
    driver, hits = Driver(size=(640, 480), motion="reduced", muted=True), []
    while len(hits) < 3000:
        seed = fresh_seed()
        hits += [hit for hit, _scrolled in shots(driver, seed, 1 + seed % 7)]
    row(f"Aimed clicks that hit, of {len(hits):,}", 100 * sum(hits) / len(hits), "%", least=99.9)
    close(driver)


def run(desktop):
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    measure(desktop.screen, 6)
    with Desktop((3840, 2160)) as large:
        os.environ["DISPLAY"] = large.display
        measure(large.screen, 16)
    os.environ["DISPLAY"] = desktop.display
    aim()
