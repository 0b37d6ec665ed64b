"""The log of an error that nobody expected."""

import platform
import tempfile
import traceback
from datetime import datetime
from pathlib import Path

from game import __version__
from game.places import user_folder


def report(error: Exception) -> str:
    """Write the log, and give the sentence that tells the player where it is."""
    now = datetime.now().astimezone()
    heading = (
        f"minesweeper {__version__}, Python {platform.python_version()}, {platform.platform()}"
    )
    text = f"{heading}\n{now.isoformat()}\n\n{''.join(traceback.format_exception(error))}"
    for folder in (user_folder() / "logs", None):
        try:
            if folder:
                folder.mkdir(parents=True, exist_ok=True)
            handle, name = tempfile.mkstemp(".log", f"minesweeper-{now:%Y%m%d-%H%M%S}-", folder)
            with open(handle, "w", encoding="utf-8", errors="backslashreplace") as log:  # noqa: PTH123
                log.write(text)
        except OSError:
            continue
        return f"Something went wrong. The details are in {Path(name)}"
    return f"Something went wrong, and no log could be written: {error!r}"
