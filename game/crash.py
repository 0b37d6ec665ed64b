"""This writes the log of an error that nobody expected."""

import tempfile
import traceback
from datetime import datetime
from platform import platform, python_version

from game import __version__
from game.language import _
from game.places import user_folder


def report(error: Exception) -> str:
    """Write the log, and give the sentence that tells the player where it is."""
    now = datetime.now().astimezone()
    heading = f"minesweeper {__version__}, Python {python_version()}, {platform()}"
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
        return _("Something went wrong. The details are in {path}", path=name)
    return _("Something went wrong, and no log could be written: {error!r}", error=error)
