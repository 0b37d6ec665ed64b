"""Opening whatever file a player brings."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.errors import UserError
from game.formats import board_text, code
from game.rules.layout import Layout
from game.rules.view import View

MAX_BYTES = 16 * 2**20


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Any fault within is told with the name of the file."""
    try:
        yield
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from error
    except UserError as error:
        raise UserError(f"{path}: {error}") from error


def read_text(text: str) -> Layout | View:
    return code.read(text) if code.is_code(text) else board_text.read(text)


def load(path: Path) -> Layout | View:
    with naming(path):
        return read_text(_read_bytes(path).decode("utf-8-sig", "replace"))


def _read_bytes(path: Path) -> bytes:
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise UserError(f"it is over {MAX_BYTES // 2**20} MiB, more than any board or replay")
    if not data:
        raise UserError("the file is empty")
    return data
