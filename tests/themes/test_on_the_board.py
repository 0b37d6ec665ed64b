from random import Random

import numpy as np
import pygame
import pytest

from game.play.recipe import Recipe
from game.rules.grid import Cell, Grid
from game.themes.library import load_theme
from game.ui.board.camera import Camera
from game.ui.board.canvas import Canvas
from game.ui.board.picture import Picture
from game.ui.board.preview import HEX_CELL, pictures
from game.ui.board.shapes import shape_for
from tests.boards import cells_of
from tests.driver import RIGHT
from tests.packs import PACK, PINK, folder, png, svg

TILINGS = ["square", "hex"]


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def still(theme, grid, looks, width):
    camera = Camera(grid, pygame.Rect((0, 0), shape_for(grid, width).extent(grid)), width)
    canvas = Canvas(theme, camera, Picture(looks))
    canvas.paint()
    return camera, canvas.surface


def test_covered_water_varies_and_hides_nothing(launch):
    seen = set()
    for board in ("*....... ........", "......** ....*..."):
        driver = launch(board)
        seen.add(tuple(driver.cell_pixels((x, y)) for x in range(8) for y in range(2)))
    (cells,) = seen
    assert len(set(cells)) >= 4


@pytest.mark.parametrize("tiling", TILINGS)
def test_an_edge_lies_on_just_the_sides_that_meet_covered_water(tmp_path, tiling):
    edge = svg(f'<rect width="9" height="1.5" fill="rgb{PINK}"/>')
    theme = load_theme(
        str(folder(tmp_path, {"theme.toml": 'name = "E"\nformat = 2', "sprites/edge.svg": edge}))
    )
    grid = Grid(8, 8, tiling)
    looks = grid.from_rows(np.random.default_rng(1).choice(np.uint8([0, 0, 10, 12]), (8, 8)), 9)
    camera, surface = still(theme, grid, looks, 48)
    outcomes = set()
    for cell in cells_of(grid):
        middle = pygame.Vector2(camera.rect_of(cell).center)
        for near in grid.neighbours(grid.site(cell)):
            way = camera.rect_of(grid.cell(near)).center - middle
            if way.length() < 50:
                is_pink = surface.get_at(middle + way * 0.41)[:3] == pytest.approx(PINK, abs=12)
                assert is_pink == (looks[grid.site(cell)] == 0 and looks[near] != 0)
                outcomes.add(is_pink)
    assert outcomes == {True, False}


@pytest.mark.parametrize("tiling", TILINGS)
@pytest.mark.parametrize(
    ("theme", "motion"), [("classic", "full"), ("sonar", "reduced"), ("heat", "off")]
)
def test_painting_only_changes_matches_a_fresh_canvas(launch, tiling, theme, motion):
    driver, rng = launch(Recipe(Grid(70, 50, tiling), 330), seed=4, theme=theme), Random(4)
    driver.change_settings(motion=motion)
    for _ in range(45):
        stage = driver.screen.stage
        view = stage.camera.view
        place = (rng.randrange(view.left, view.right), rng.randrange(view.top, view.bottom))
        match rng.randrange(8):
            case 0:
                stage.camera.pan(rng.randint(-90, 90), rng.randint(-90, 90))
            case 1:
                stage.camera.zoom(rng.choice((0.85, 1.25)), place)
            case 2:
                driver.click_at(place, RIGHT)
            case _ if driver.game.over:
                driver.keys("ctrl+z")
            case _:
                driver.click_at(place)
        driver.wait(rng.choice((0.02, 0.06, 0.2)))
        stage = driver.screen.stage
        fresh = Canvas(stage.painter.theme, stage.camera, stage.picture)
        fresh.paint()
        assert pixels(fresh.surface) == pixels(stage.canvas.surface)
    assert driver.game.board.opened


@pytest.mark.parametrize(("motion", "throws"), [("full", True), ("reduced", False), ("off", False)])
def test_spray_and_plumes_follow_the_motion_setting_and_leave_no_trace(launch, motion, throws):
    driver = launch(" ".join(["." * 12] * 9 + ["*.*.*.*.*.*."]))
    driver.change_settings(motion=motion)
    for cell, seconds in (((6, 4), 0.04), ((4, 9), 0.6)):
        driver.click(cell)
        driver.wait(seconds)
        assert bool(driver.screen.stage.effects.particles.blits) == throws
        for pause in (0, 2):
            driver.wait(pause)
            partly = driver.pixels()
            driver.send(pygame.WINDOWEXPOSED)
            assert partly == driver.pixels()
        assert not driver.screen.stage.moving


@pytest.mark.parametrize("files", [PACK, PACK | {"sprites/hex_covered.png": png("teal")}])
def test_the_preview_shows_the_hex_cell_that_the_game_draws(tmp_path, files):
    theme, grid = load_theme(str(folder(tmp_path, files))), Grid(1, 1, "hex")
    camera, game = still(theme, grid, grid.from_rows(np.uint8([[12]]), 9), HEX_CELL.width)
    shown = game.copy()
    shown.fill(theme.colours["grout"])
    shown.blit(pictures(theme)["hex_covered"], camera.rect_of(Cell(0, 0)))
    assert pixels(shown) == pixels(game)


def test_the_preview_has_every_frame():
    assert {"covered.6", "hex_open.8", "edge.3", "spray.4", "plume.18"} <= set(
        pictures(load_theme("classic"))
    )
