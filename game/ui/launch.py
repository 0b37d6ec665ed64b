"""Running the game in a window until the player quits."""

import gc
import signal
import time

from game.ui.app import App, Launch
from game.ui.loop import Loop


def run(launch: Launch) -> None:
    gc.freeze()  # Collections then skip everything that was imported, and take no time.
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # SDL takes Ctrl+C over, as a request to quit.
    app = App(launch, time.perf_counter())
    try:
        Loop(app, time.perf_counter, frames_a_second=app.window.refresh_rate).run()
    finally:
        app.close()
