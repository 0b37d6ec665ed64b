"""Rocks, fog and landmarks on the screen."""

import io
from functools import cache
from random import Random

import numpy as np
import pygame
import pytest

from game.rules.board import Board
from game.rules.grid import Cell, Grid
from game.themes.check import advice, contrast
from game.themes.library import load_theme
from game.ui.board.camera import Camera
from game.ui.board.canvas import Canvas
from game.ui.board.miniature import miniature
from game.ui.board.picture import Picture
from game.ui.board.shapes import shape_for
from game.ui.board.tiles import BOUNCE, FOAM
from game.ui.export import export
from tests.boards import cells_of
from tests.packs import BUILT_IN, PINK, TEAL, png, theme_with
from tests.seas import begun, random_sea, sea_from

theme_named = cache(load_theme)
SEA = ">..*.. S....# ....*# R*...B"
FOG, ROPED = [(1, 2), (2, 2), (4, 2)], [(1, 3), (2, 3)]


def canvas_of(theme, board, width, picture=None, size=None):
    view = pygame.Rect((0, 0), size or shape_for(board.grid, width).extent(board.grid))
    camera = Camera(board.grid, view, width)
    canvas = Canvas(theme, camera, picture or Picture(board.cells, board.features))
    canvas.paint()
    return canvas, camera


def cell_pixels(theme, board, cell, width=32):
    canvas, camera = canvas_of(theme, board, width)
    return pygame.surfarray.array3d(canvas.surface.subsurface(camera.rect_of(Cell(*cell))))


@pytest.mark.parametrize("tiling", ["square", "hex"])
@pytest.mark.parametrize(("name", "width"), [("classic", 6), ("classic", 28), ("icebreaker", 16)])
def test_partial_redraws_equal_a_full_redraw(tiling, name, width):
    theme, rng = theme_named(name), Random(width)
    layout = random_sea(Grid(9, 7, tiling), 9, width)
    board = Board.over(layout)
    picture = Picture(board.cells, board.features)
    canvas, camera = canvas_of(theme, board, width, picture, (7 * width, 5 * width))
    for n, cell in enumerate(rng.sample(cells_of(board.grid), 63)):
        if layout.mines[board.grid.site(cell)]:
            picture.sweep([board.toggle_flag(cell).marked], 0, BOUNCE, 40 * n)
        else:
            picture.sweep(board.open(cell).rings, 12, FOAM, 40 * n)
        picture.advance(40 * n + 20)
        picture.lit = set(rng.sample(list(board.features.landmark_at), rng.randrange(2)))
        if n % 9 == 0 and camera.shape.has_sprites:
            camera.pan(rng.randint(-30, 30), rng.randint(-30, 30))
        canvas.paint()
        if n % 3 == 2:
            still = Picture(board.cells, board.features)
            still.codes, still.lit = picture.codes, picture.lit
            (whole := Canvas(theme, camera, still)).paint()
            assert canvas.surface.get_buffer().raw == whole.surface.get_buffer().raw


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.parametrize("width", [4, 12, 32])
def test_fog_land_and_water_all_look_different(name, width):
    board = Board.over(sea_from("S..... ...... ...##. *....."))
    foggy = Board.over(sea_from("S..... ...... ...##. *.....", fog=[(2, 0), (4, 0)]))
    for each in (board, foggy):
        each.cells[each.grid.site(Cell(2, 0))] = 0
    looks = [(board, (2, 0)), (board, (4, 0)), (foggy, (2, 0)), (foggy, (4, 0)), (board, (3, 2))]
    seen = [cell_pixels(theme_named(name), *look, width).astype(int) for look in looks]
    differences = [abs(a - b).max(2).mean() for n, a in enumerate(seen) for b in seen[:n]]
    assert min(differences) > 15


@pytest.mark.parametrize("name", BUILT_IN)
def test_scenery_hides_no_number_or_flag(name):
    theme, board = theme_named(name), begun(sea_from(SEA, fog=FOG, roped=ROPED))
    board.toggle_flag(Cell(4, 2))
    for cell in ((2, 0), (2, 3)):
        board.open(Cell(*cell))
    plain = Board(board.grid, board.mines)
    plain.cells[:] = board.cells
    for cell, mark in (((2, 0), "1"), ((2, 3), "1"), ((4, 2), "flag")):
        frames = theme.frames(mark, (32, 32), "snug")
        solid = np.all([pygame.surfarray.array_alpha(frame) == 255 for frame in frames], axis=0)
        solid[:6] = solid[-6:] = solid[:, :6] = solid[:, -6:] = False  # An edge may lie there.
        dressed, bare = (cell_pixels(theme, each, cell) for each in (board, plain))
        assert solid.any()
        assert (dressed[solid] == bare[solid]).all()
        assert (dressed != bare).any()


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.parametrize("width", [16, 32])
def test_each_count_stands_out_from_its_landmark(name, width):
    boards = [
        Board.over(sea_from(sea, roped=ROPED)) for sea in (SEA, ">.**.. S....# ...**# R**..B")
    ]
    for cell in ((0, 0), (0, 3), (5, 3)):
        one, other = (cell_pixels(theme_named(name), board, cell, width) for board in boards)
        assert contrast(one, other).max() > 4.5


def test_a_landmark_dims_while_it_is_settled():
    theme, board = theme_named("classic"), Board.over(sea_from(SEA, roped=ROPED))
    bright = cell_pixels(theme, board, (0, 3))
    board.open(Cell(2, 3))
    assert (cell_pixels(theme, board, (0, 3)) == bright).all()
    board.toggle_flag(Cell(1, 3))
    assert cell_pixels(theme, board, (0, 3)).std() < 0.9 * bright.std()


def test_a_pack_with_its_own_cells_tones_the_scenery_that_it_leaves_out(tmp_path):
    cells = {"sprites/covered.png": png(PINK), "sprites/open.png": png("white")}
    theme = theme_with(tmp_path, cells | {"sprites/buoy.png": png(TEAL)})
    own, default = (
        each.sprite("coast", (8, 8), "stretch") for each in (theme, theme_named("classic"))
    )
    assert own.get_at((4, 7)).r > default.get_at((4, 7)).r + 50
    assert theme.sprite("buoy", (8, 8)).get_at((4, 4))[:3] == TEAL


def test_check_asks_for_all_ten_digits_of_a_count(tmp_path):
    files = {"sprites/tally.strip2.png": png("white"), "sprites/beam.strip2.png": png("white")}
    assert advice(theme_with(tmp_path, files)) == [
        "sprites/tally: it needs ten frames, for the digits 0 to 9"
    ]


def test_a_png_shows_the_features():
    theme, board = theme_named("classic"), begun(sea_from(SEA, fog=FOG, roped=ROPED))
    saved = pygame.image.load(io.BytesIO(export(board.view(), ".png", theme)))
    shown, bare = (
        pygame.image.tobytes(miniature(theme, board.grid, board.cells, saved.size, False, f), "RGB")
        for f in (board.features, None)
    )
    assert pygame.image.tobytes(saved, "RGB") == shown != bare
