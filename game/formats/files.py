"""Opening whatever file a player brings."""

from pathlib import Path

from game.errors import UserError
from game.formats import board_text
from game.rules.layout import Layout
from game.rules.view import View

MAX_BYTES = 16 * 2**20


def load(path: Path) -> Layout | View:
    try:
        data = _read_bytes(path)
        return board_text.read(data.decode("utf-8-sig", "replace"))
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from error
    except UserError as error:
        raise UserError(f"{path}: {error}") from error


def _read_bytes(path: Path) -> bytes:
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise UserError(f"it is over {MAX_BYTES // 2**20} MiB, more than any board or replay")
    if not data:
        raise UserError("the file is empty")
    return data
