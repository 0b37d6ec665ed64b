"""What a leg shows of its task, in terms that name no kind of leg."""

from typing import Literal, NamedTuple

State = Literal["", "urgent", "done", "lost"]
OFFSHORE = -1
"""A thing in this row stands just off the top edge, where it hides no cell."""


class Thing(NamedTuple):
    """Something that stands on the water, at a place in cells."""

    key: str
    """This stays the same when the thing moves."""
    sprite: str
    x: float
    y: float
    label: str = ""
    state: State = ""
    share: float | None = None
    """This much is left of its fuse, its time or its armour."""


class Aim(NamedTuple):
    """What the player must do, in their language, and how much of it is done if it is counted."""

    text: str
    done: int = 0
    of: int = 0
