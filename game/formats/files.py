"""This opens whatever file a player brings, and writes the formats that need no drawing."""

import json
import os
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from game.errors import UserError, cause_of
from game.formats import board_text, code
from game.formats.binary_child import READERS
from game.language import _
from game.play.game import Game
from game.play.record import Record
from game.rules.layout import Layout
from game.rules.view import View

MAX_BYTES = 16 * 2**20

Content = Layout | View | Record


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Put the name of the file before any fault that is raised within."""
    try:
        yield
    except (OSError, UserError) as error:
        problem = cause_of(error) if isinstance(error, OSError) else error
        raise UserError(_("{path}: {problem}", path=path, problem=problem)) from error


def read_text(text: str, suffix: str = "", as_seen: bool = False) -> Content:
    """Read a board or a replay from text.

    With `as_seen`, a position stays one even if its marks give away every mine.
    """
    from game.formats import mbf, rawvf, sweep

    if suffix == ".sweep":
        return sweep.read(text)
    if suffix == ".rawvf" or rawvf.is_rawvf(text):
        return rawvf.read(text)
    if code.is_code(text):
        return code.read(text)
    data = mbf.bytes_in(text)
    return board_text.read(text, as_seen) if data is None else mbf.read(data)


def load(path: Path, as_seen: bool = False) -> Content:
    with naming(path):
        return decode(read_bytes(path), path.suffix.lower(), as_seen)


def decode(data: bytes, suffix: str, as_seen: bool = False) -> Content:
    if suffix in READERS:
        from game.formats import binary

        return binary.read(suffix, data)
    text = data.decode(json.detect_encoding(data), "replace")
    if suffix in (".mbf", ".abf"):
        from game.formats import mbf

        return mbf.read(mbf.bytes_in(text) or data)
    if "\0" in text[:40]:
        raise UserError(_("it is not text, and its name does not end like a replay's"))
    return read_text(text, suffix, as_seen)


def is_replay_name(name: str) -> bool:
    """Tell a replay by its name. A Mac leaves a hidden file beside each file that it copies."""
    return name.lower().endswith((*READERS, ".rawvf")) and not name.startswith(".")


def replays_under(
    folder: Path, on_error: Callable[[OSError], None] | None = None
) -> Iterator[list[Path]]:
    """Yield the replays of each folder in turn, by name, passing over hidden folders.

    Links are followed, but no folder is entered twice.
    """
    entered = set[str]()
    for parent, folders, names in os.walk(folder, onerror=on_error, followlinks=True):
        if (real := os.path.realpath(parent)) in entered:
            folders.clear()
            continue
        entered.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        yield [Path(parent, name) for name in sorted(filter(is_replay_name, names))]


def read_bytes(path: Path) -> bytes:
    # Opening a pipe or a device could wait for ever.
    if stat.S_IFMT(path.stat().st_mode) not in (stat.S_IFREG, stat.S_IFDIR):
        raise UserError(_("it is a pipe or a device, and not an ordinary file"))
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        problem = _("it is over {n} MiB, more than any board or replay", n=MAX_BYTES // 2**20)
        raise UserError(problem)
    if not data:
        raise UserError(_("the file is empty"))
    return data


def moves_in(content: Content, suffix: str) -> Record:
    if not isinstance(content, Record):
        problem = _("a {suffix} file holds a game's moves, and this is only a board", suffix=suffix)
        raise UserError(problem)
    if Game.replayed(content).started_ms is None:
        raise UserError(_("no cell was opened in this game, so it has no moves to write"))
    return content


def write_new(path: Path, data: bytes) -> None:
    """Write a new file, and remove it again if it cannot be written whole."""
    file = path.open("xb")
    try:
        with file:
            file.write(data)
    except BaseException:
        path.unlink(missing_ok=True)
        raise


def encode(content: Content, suffix: str) -> bytes:
    from game.formats import evf, mbf, rawvf, sweep

    if suffix == ".sweep":
        return sweep.write(moves_in(content, suffix))
    if suffix in (".rawvf", ".evf"):
        return (rawvf.write if suffix == ".rawvf" else evf.write)(moves_in(content, suffix))
    board = content.layouts[-1] if isinstance(content, Record) else content
    if suffix == ".txt":
        return board_text.write(board).encode()
    if suffix != ".mbf":
        raise UserError(_("end the name with .txt, .mbf, .rawvf, .evf, .sweep, .png or .gif"))
    if isinstance(board, View):
        raise UserError(_("MBF cannot hold a position, which hides its mines"))
    return mbf.write(board)
