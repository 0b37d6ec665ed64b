"""A million cells at 1920x1080, and how the cost grows up to the limit."""

import random
import time

import pygame

from benchmarks.frames import close, frames_while_moving, fullscreen_driver
from benchmarks.outside import ABOVE_THE_FLAGS, Screen, median_seen, memory_mib
from benchmarks.programs import GNOME
from benchmarks.report import fresh_home, fresh_seed, p99, row, timed
from game.play.recipe import Recipe
from game.rules.grid import Grid
from tests.desktop import FROM_SOURCE


def from_outside(desktop, side):
    screen = Screen(desktop)
    fresh_home()
    with desktop.program(
        [*FROM_SOURCE, "--size", f"{side}x{side}", "--mines", side**2 // 20, "--fullscreen"]
    ) as window:
        time.sleep(1.5)
        flag, firsts = median_seen(screen.flag() for _ in range(15)), []
        for _ in range(5):
            window.keys("F2")
            time.sleep(0.5)
            firsts.append(screen.first_click())
            time.sleep(0.8)
        window.keys("0")
        time.sleep(0.5)
        return flag, median_seen(firsts), memory_mib(window.process.pid, "VmHWM")


def beside_gnome(desktop):
    """On its largest board."""
    screen = Screen(desktop, settling=1)

    def clicks():
        return median_seen(screen.flag() for _ in range(7)), screen.first_click(ABOVE_THE_FLAGS)

    with screen.maximised([*FROM_SOURCE, "--size", "100x100", "--mines", 500]):
        ours = clicks()
    peers = [None, None]
    if GNOME.exists():
        with screen.maximised([GNOME]) as window:
            desktop.xdotool("mousemove", 1200, 800, "click", 1, "sleep", 1)  # Custom
            window.keys("alt+p")
            time.sleep(8)
            peers = [{"GNOME": ms} for ms in clicks()]
    row("Flag click to pixel, 100x100", ours[0], peers=peers[0])
    row("First click to pixel, 100x100 at 5%", ours[1], peers=peers[1])


def frame_after(driver, kind, **fields):
    time.sleep(0.004)
    return timed(lambda: driver.send(kind, **fields))


def frames(tiling):
    recipe = Recipe(Grid(1000, 1000, tiling), 50_000)
    driver, centre = fullscreen_driver(recipe), (960, 500)
    worst = {"a wave": [], "panning": [], "zooming": []}
    # About a thousand frames of each, so that p99 is not just the second worst.
    for steps in [*range(0, 19, 2)] * 5:
        driver.app.games.new(recipe, fresh_seed())
        driver.move(centre)
        driver.send(pygame.MOUSEWHEEL, y=-steps // 2)
        driver.send(pygame.MOUSEWHEEL, y=-steps // 2)
        driver.wait(0.1)
        driver.click_at(centre)
        worst["a wave"] += frames_while_moving(driver)
        driver.send(pygame.KEYDOWN, key=pygame.K_LCTRL, mod=pygame.KMOD_CTRL)
        driver.down(centre)
        for _ in range(20):
            position = [value + random.randint(-30, 30) for value in centre]
            worst["panning"].append(frame_after(driver, pygame.MOUSEMOTION, pos=position))
        driver.up(centre)
        driver.send(pygame.KEYUP, key=pygame.K_LCTRL, mod=0)
    for way in (1, -1) * 25:
        worst["zooming"] += [frame_after(driver, pygame.MOUSEWHEEL, y=way) for _ in range(20)]
    close(driver)
    for doing, times in worst.items():
        row(f"Frame during {doing}, {tiling} 1000x1000, all zooms, p99", p99(times), most=8)


def run(desktop):
    beside_gnome(desktop)
    flag, first, memory = from_outside(desktop, 1000)
    row("Flag click to pixel, 1000x1000", flag)
    row("First click to pixel, 1000x1000 at 5%", first, most=100)
    row("Peak memory, 1000x1000", memory, "MiB", most=200)
    _, largest_first, largest_memory = from_outside(desktop, 2000)
    quarter = "1000x1000"
    row(
        "First click to pixel, 2000x2000 at 5%", largest_first, peers={quarter: first}, times_peer=4
    )
    row("Peak memory, 2000x2000", largest_memory, "MiB", peers={quarter: memory}, times_peer=4)
    for tiling in ("square", "hex"):
        frames(tiling)
