"""Handing freed memory back to the system."""

from game.ui.platform import sdl


def give_back() -> None:
    """glibc keeps what was freed in the middle of its heap, which for pictures is tens of MiB."""
    if trim := getattr(sdl.library, "malloc_trim", None):
        trim(0)
