"""Plays without end on the real clock, printing each click's game, log length and time."""

import sys
import time
from random import Random

from game.play.recipe import PRESETS
from tests.driver import Driver

driver, rng = Driver(), Random(sys.argv[1])
while True:
    if driver.game_screen is None or driver.game.over:
        driver.app.games.new(PRESETS["intermediate"])
    if driver.session.paused:
        driver.keys("p")
    began = time.monotonic()
    driver.click(rng.choice(driver.covered(mined=False)) if driver.game.running else (8, 8))
    print(driver.game.record.id, len(driver.game.record.events), time.monotonic(), flush=True)
    time.sleep(0.01)
    driver.wait(time.monotonic() - began)
