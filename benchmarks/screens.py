"""From a click to the finished frame, for every screen, at 1920x1080 with nothing cached."""

from benchmarks.frames import close, fullscreen_driver
from benchmarks.report import fresh_home, row, timed
from tests.tour import furnish, tour


def run(_desktop):
    furnish(home := fresh_home())
    driver = fullscreen_driver(home=home)
    driver.change_settings(motion="off")
    send, events = driver.send, []
    driver.send = lambda kind, **fields: events.append(timed(lambda: send(kind, **fields)))
    slowest = {}
    for name in tour(driver):
        slowest[name] = max(events, default=0)
        events.clear()
    close(driver)
    times = sorted(slowest.values())
    row(f"Opening a screen, the median of {len(times)}", times[len(times) // 2])
    row(f"Opening a screen, the slowest: {max(slowest, key=slowest.get)}", times[-1], most=33)
