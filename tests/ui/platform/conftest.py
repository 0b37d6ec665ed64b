import pytest

from game.ui.platform import sdl
from tests.listening import Tape


@pytest.fixture
def tape(tmp_path, monkeypatch):
    """What the next device to open will play. It runs about ten times as fast as a real one."""
    # On Windows SDL logs to a handle that pytest has closed, which the tape's file then reuses.
    sdl.library.SDL_LogSetOutputFunction(None, None)
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "1")
    # The file keeps SDL's own name, as on Windows the delay overwrites a name that is given.
    monkeypatch.chdir(tmp_path)
    return Tape(tmp_path / "sdlaudio.raw")
