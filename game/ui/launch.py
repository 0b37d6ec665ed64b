"""Running the game in a window until the player quits."""

import time

from game.ui.app import App, Launch
from game.ui.loop import Loop


def run(launch: Launch) -> None:
    app = App(launch, time.perf_counter())
    try:
        Loop(app, time.perf_counter, frames_a_second=app.window.refresh_rate).run()
    finally:
        app.close()
