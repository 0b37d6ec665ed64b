"""Loading a theme and drawing a whole 1920x1080 frame of an Expert game in it."""

from statistics import median

from benchmarks.frames import close, fullscreen_driver
from benchmarks.report import row, timed
from game.play.recipe import PRESETS
from game.themes.library import catalogue, load_theme


def run(_desktop):
    driver = fullscreen_driver(PRESETS["expert"])
    driver.click((15, 8))
    driver.wait(1)

    def switch(name):
        driver.app.themes.choose(name, load_theme(name))
        driver.wait(0)

    times = {name: [] for name in catalogue()}
    for _ in range(5):
        for name in times:
            times[name].append(timed(switch, name))
            driver.wait(0.1)
    row("Switching theme, the slowest of the five", max(map(median, times.values())), most=50)
    close(driver)
