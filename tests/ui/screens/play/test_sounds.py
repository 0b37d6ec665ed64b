import pygame
import pytest

from tests.driver import RIGHT

SMALL = "*.... ..... ...*. ....."
STRAIT = " ".join(["." * 28 + "*."] * 2)


@pytest.fixture
def sounds(monkeypatch):
    played = []

    class Sound(pygame.mixer.Sound):
        def play(self):
            played.append(self)

    monkeypatch.setattr(pygame.mixer, "Sound", Sound)
    return played


def test_one_action_makes_one_sound(launch, sounds):
    driver = launch(STRAIT)
    driver.wait(0.1)
    driver.click((0, 0))
    driver.wait(1)
    assert (driver.game.board.opened, len(sounds)) == (56, 1)


def test_muted_nothing_reaches_the_mixer(launch, sounds):
    driver = launch(SMALL, muted=True)
    driver.wait(0.1)
    driver.click((0, 0), RIGHT)
    driver.win()
    driver.choose("Menu", "Settings", "Look and sound", "Volume", "Motion", "Back")
    assert sounds == []
    driver.keys("m")
    driver.choose("Settings")
    assert len(sounds) == 1
