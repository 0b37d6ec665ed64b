"""From a click to the finished frame, for every screen, at 1920x1080 with nothing cached."""

import time

from benchmarks.frames import close, fullscreen_driver
from benchmarks.report import fresh_home, row, timed
from tests.tour import furnish, tour


def run(_desktop):
    furnish(home := fresh_home())
    driver = fullscreen_driver(home=home)
    driver.change_settings(motion="off")
    send, turn, events, turns = driver.send, driver._loop.turn, [], []

    def timed_turn():
        """Processor time leaves out the waits for other threads, during which input goes on."""
        began = time.thread_time()
        turn()
        turns.append(1000 * (time.thread_time() - began))

    driver.send = lambda kind, **fields: events.append(timed(lambda: send(kind, **fields)))
    driver._loop.turn = timed_turn
    opening, stalls = {}, {}
    for name in tour(driver):
        opening[name], stalls[name] = max(events, default=0), max(turns, default=0)
        events.clear()
        turns.clear()
    close(driver)
    times = sorted(opening.values())
    row(f"Opening a screen, the median of {len(times)}", times[len(times) // 2])
    row(f"Opening a screen, the slowest: {max(opening, key=opening.get)}", times[-1])
    for name in sorted(stalls, key=stalls.get, reverse=True)[:3]:
        row(f"A longest frame: {name}", stalls[name], most=33)
