import sys

import pytest

from tests.listening import Tape


@pytest.fixture
def tape(tmp_path, monkeypatch):
    """What the next device to open will play. It runs about ten times as fast as a real one."""
    if sys.platform == "win32":
        pytest.skip("on Windows, SDL's disk driver takes its delay for the name of its file")
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "heard.raw"))
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "1")
    return Tape(tmp_path / "heard.raw")
