"""Type at 1280x800: at least 12 pixels high, and no lower at a larger text size."""

from random import Random

import pygame
import pytest

from game.play.recipe import PRESETS
from game.ui import lettering
from game.ui.board.tiles import ODDS
from game.ui.painter import Painter

HANDHELD, TEXT_SIZES = (1280, 800), (0.85, 1.0, 1.2, 1.45)


@pytest.fixture
def heights(monkeypatch):
    """Gathers the height of each text that is set."""
    found, fit = [], lettering._fit

    def noting(*how):
        found.append((fitted := fit(*how))[0].pixels)
        return fitted

    monkeypatch.setattr(lettering, "_fit", noting)
    return found


def test_a_tight_label_narrows_instead_of_shrinking(launch, heights):
    theme, rng, surface = launch().app.themes.theme, Random(0), pygame.Surface(HANDHELD)
    painters = [Painter(theme, HANDHELD, size) for size in TEXT_SIZES]
    for _label in range(25):
        size, text = rng.uniform(9, 24), "Mines swept today"[: rng.randint(5, 17)]
        width = painters[-1].px(painters[-1].width_of(text, size) * rng.uniform(0.65, 1))
        heights.clear()
        for painter in painters:
            painter.text(surface, text, pygame.Rect(0, 0, width, 14), size)
        assert heights == sorted(heights)
        assert heights[0] >= 12


@pytest.mark.parametrize("level", ["beginner", "intermediate", "expert", "evil"])
def test_the_odds_follow_the_text_size_although_the_cells_shrink(launch, heights, level):
    driver, odds = launch(PRESETS[level], size=HANDHELD), []
    for size in TEXT_SIZES:
        driver.change_settings(text_size=size)
        tiles = driver.screen.stage.canvas.tiles
        for percent in (45, 100):
            tiles.pop(ODDS + percent, None)
            heights.clear()
            assert tiles[ODDS + percent]
            odds += heights
    for each in (odds[::2], odds[1::2]):
        assert (each, len(each)) == (sorted(each), len(TEXT_SIZES))
        assert each[0] >= 12
