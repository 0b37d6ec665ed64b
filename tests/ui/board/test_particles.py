import numpy as np

from game.themes.library import load_theme
from game.ui.board.particles import Particles


def test_spray_that_is_strewn_too_late_is_not_drawn():
    particles, places = Particles(load_theme("classic")), np.zeros((3, 2))
    particles.strew("spray", 40, 0.05, places, places, delays=np.array([-0.01, -0.05, -0.2]))
    particles.blend(0)
    assert len(particles.blits) == 1
