"""This reads AVF, RMV, MVF and EVF replays. ms_toollib gives the header, layout and mouse."""

from importlib.util import find_spec

import msgspec
import numpy as np

from game.child import Child
from game.errors import UserError
from game.formats import headers, meaning
from game.formats.binary_child import FLAG
from game.formats.buttons import record_of
from game.language import _
from game.play.events import Act
from game.play.record import Record
from game.rules.grid import Grid
from game.rules.layout import Layout

MAX_BYTES = 4 * 2**20
_SECONDS, _SECONDS_A_MIB = 0.7, 4

_child = Child(FLAG)


def _ask(suffix: str, data: bytes) -> bytes:
    request = f"{suffix} {len(data)}\n".encode() + data
    try:
        return _child.ask(request, _SECONDS + _SECONDS_A_MIB * len(data) / 2**20)
    except ChildProcessError as error:
        raise UserError(_("the replay reader, ms_toollib, would not start")) from error


def read(suffix: str, data: bytes) -> Record:
    name = suffix[1:].upper()
    if not find_spec("ms_toollib"):
        raise UserError(
            _(
                "{name} replays cannot be read on this computer, because their reader, "
                "ms_toollib, is not installed; RAWVF replays and the game's own still play",
                name=name,
            )
        )
    if len(data) > MAX_BYTES:
        raise UserError(
            _("it is over {n} MiB, more than any {name} replay", n=MAX_BYTES // 2**20, name=name)
        )
    headers.refuse_unread_version(suffix, data)
    contents = msgspec.json.decode(_ask(suffix, data) or "{}")
    if not (contents.get("rows") and contents["presses"] and contents["cell_pixels"]):
        raise UserError(
            _("it is cut short, or is not a kind of {name} replay that can be read", name=name)
        )
    mines = np.array(contents["rows"]) < 0
    grid = Grid(mines.shape[1], mines.shape[0])
    on = [Act.TOGGLE_QUESTION_MARKS] if headers.has_question_marks(suffix, data) else []
    layout, played_at = Layout(grid, grid.from_rows(mines)), contents["start_us"] / 1e6
    presses, program = contents["presses"], contents["program"]
    record = record_of(layout, presses, contents["cell_pixels"], *on, played_at=played_at)
    words = headers.rules_in_words(suffix, data, contents["mode"], program)
    return meaning.explained(record, words, program, contents["player"])
