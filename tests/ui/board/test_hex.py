import pytest

from game.play.recipe import LEVELS
from game.rules.grid import Cell, Grid
from game.themes.library import load_theme
from game.ui.board.miniature import sketch
from game.ui.board.shapes import shape_for
from tests.boards import cells_of, layout_from, shown
from tests.packs import PACK, PINK, folder


@pytest.mark.parametrize("width", [10, 17, 32, 61])
def test_a_hex_pixel_is_picked_for_the_cell_whose_centre_is_nearest(width):
    grid = Grid(4, 4, "hex")
    shape = shape_for(grid, width)
    (across, down), corners = (
        shape.tile_size,
        {cell: shape.corner(*cell) for cell in cells_of(grid)},
    )
    for x in range(across, 3 * across):
        for y in range(down, 2 * down):
            gaps = {
                cell: abs(complex(x + 0.5 - left - across / 2, y + 0.5 - top - down / 2))
                for cell, (left, top) in corners.items()
            }
            assert gaps[shape.spot_at(x, y).cell] <= min(gaps.values()) + 1


def test_a_hex_cell_is_drawn_on_exactly_the_pixels_that_pick_it(launch, tmp_path):
    driver = launch(LEVELS["hex"]["beginner"], theme=str(folder(tmp_path / "p", PACK)))
    camera, before = driver.screen.stage.camera, driver.surface.copy()
    driver.down(driver.at((3, 3)))
    area = camera.rect_of(Cell(3, 3)).inflate(20, 20)
    pixels = [(x, y) for x in range(area.left, area.right) for y in range(area.top, area.bottom)]
    changed = {pixel for pixel in pixels if before.get_at(pixel) != driver.surface.get_at(pixel)}
    picking = {pixel for pixel in pixels if camera.spot_at(pixel).cell == (3, 3)}
    assert changed <= picking
    assert len(changed) > 0.9 * len(picking)


def test_a_pack_without_hex_sprites_has_its_own_bases_cut_to_shape(tmp_path):
    image = sketch(load_theme(str(folder(tmp_path / "p", PACK))), ".", (80, 80), "hex")
    assert image.get_at(image.get_rect().center)[:3] == pytest.approx(PINK, abs=2)
    assert image.get_at((1, 1)).a == 0


def test_a_hex_chord_opens_six_neighbours_and_the_keys_reach_them(launch):
    driver = launch(layout_from("*.*.* ..... *...*", "hex"))
    driver.keys("space", "left", "space", "up", "right", "f", "down", "left", "space")
    assert shown(driver.game.board) == ".2F.. 211.. .101."
