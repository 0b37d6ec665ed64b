"""A history of 100,000 games, and the size of one."""

import os
import random
import subprocess
from pathlib import Path
from statistics import median

from benchmarks.frames import close, fullscreen_driver
from benchmarks.outside import Screen
from benchmarks.report import fresh_home, row, timed
from game.play.recipe import PRESETS
from game.storage import backup
from tests.desktop import FROM_SOURCE
from tests.homes import clone_games, copy_history, opened


def expert_game_bytes():
    """Two minutes of play, with a pointer that wanders all the time at 250 reports a second."""
    driver = fullscreen_driver(PRESETS["expert"])
    driver.change_settings(motion="off")
    driver.click((15, 8))
    x, y = driver.at((15, 8))
    targets = driver.covered(mined=False)
    for cell in targets:
        steps = 120 * 250 // len(targets)
        for left in range(steps, 0, -1):
            goal = driver.at(cell)
            x, y = (
                now + (to - now) / left + random.gauss(0, 2)
                for now, to in zip((x, y), goal, strict=True)
            )
            driver.now += 0.004
            driver.move((x, y))
        driver.click(cell)
    close(driver)
    with opened(Path(os.environ["MINESWEEPER_HOME"])) as db:
        return db.execute("SELECT sum(length(data)) FROM parts").fetchone()[0]


def run(desktop):
    row("An Expert game of two minutes with its trail", expert_game_bytes() / 1000, "kB", most=20)
    homes = {}
    for count in (1, 100_000):
        home = homes[count] = fresh_home()
        copy_history(home)
        with opened(home) as db:
            clone_games(db, count)
        subprocess.run([*FROM_SOURCE, "stats"], capture_output=True, check=True)
        backup.refresh(home)
    screen = Screen(desktop)
    few, many = (
        median(screen.launch(FROM_SOURCE, home) for _ in range(7)) for home in homes.values()
    )
    row(
        "Launch and resume, 100,000 games stored",
        many,
        peers={"with 4 games": few},
        times_peer=1.05,
    )

    driver = fullscreen_driver(home=homes[100_000])
    driver.keys("escape")
    times = []
    for _ in range(5):
        times.append(timed(driver.choose, "History and records"))
        driver.keys("escape")
    close(driver)
    row("Opening the records, 100,000 games", median(times), most=100)
    for form in ([], ["--json"], ["--csv"]):
        ms = timed(
            lambda form=form: subprocess.run(
                [*FROM_SOURCE, "stats", *form], capture_output=True, check=True
            )
        )
        row(f"`{' '.join(['stats', *form])}`, 100,000 games", ms)
