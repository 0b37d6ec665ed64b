"""Hex boards, density games, Convoy and Voyage."""

import json
from statistics import mean, pstdev

import pytest

from game.analysis.voyage_model import Voyage
from game.formats import board_text
from game.play.recipe import LEVELS, PRESETS
from game.play.record import Setup
from game.rules.grid import Cell, Grid
from game.rules.route import cleared_route
from game.solver.odds import odds_of
from game.themes.library import load_theme
from game.ui.board.miniature import sketch
from game.ui.board.shapes import shape_for
from tests.boards import cells_of, layout_from, shown
from tests.driver import RIGHT
from tests.oracle import grade_of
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
    camera, before = driver.scene.stage.camera, driver.surface.copy()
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


@pytest.mark.parametrize("way", ["Hex", "Density", "Convoy"])
def test_each_way_is_chosen_played_saved_hinted_and_replayed(launch, cli, way):
    driver = launch()
    driver.choose("New game", way, "Medium" if way == "Density" else "Intermediate")
    driver.wait(0.1)
    driver.click(driver.game.required_start or (8, 8))
    before = shown(driver.game.board)
    driver.close()
    driver = launch()
    driver.keys("p", "o", "h", "h")
    assert (shown(driver.game.board), "marked" in driver.words()) == (before, True)
    driver.win()
    driver.choose("Review")
    driver.wait(0.1)
    assert (driver.scene.caption, "guess" in driver.words()) == ("Replay, won", True)
    driver.close()
    assert way.lower() in cli("stats")[1].replace("at 15%", "density")


def test_the_total_is_binomial_and_always_playable():
    large = PRESETS["beginner"].with_density(Grid(30, 30), 0.25)
    totals = [Setup.of(large, seed).mines for seed in range(500)]
    assert (mean(totals), pstdev(totals)) == pytest.approx((225, 13), abs=2)
    for density, wanted in ((0.001, {1}), (0.99, {3})):
        tiny = PRESETS["beginner"].with_density(Grid(2, 2), density)
        assert {Setup.of(tiny, seed).mines for seed in range(20)} == wanted


def test_limits_apply_to_the_density_asked_for_and_not_to_the_draw(cli):
    words = (
        "generate",
        "--mode",
        "no-guess",
        "--size",
        "10x10",
        "--json",
        "--seed",
        1,
        "--density",
    )
    boards = cli(*words, "40%", "--count", 20)[1].splitlines()
    assert max(len(json.loads(board)["mines"]) for board in boards) > 40
    assert "at most 40%" in cli(*words, "0.41")[2]


def test_a_density_game_shows_its_total_and_its_flags(launch):
    driver = launch(PRESETS["beginner"].with_density(Grid(20, 20), 0.1))
    driver.click((0, 0), RIGHT)
    assert f"{driver.game.board.mines} mines; 1 flag placed" in driver.words()


@pytest.mark.parametrize("tiling", ["square", "hex"])
def test_logic_alone_always_reaches_the_far_edge(tiling):
    for seed in range(60):
        setup = Setup.of(LEVELS[tiling]["intermediate"].in_mode("convoy"), seed)
        layout, grade = setup.deal(setup.fixed_start)
        assert (layout.start.x, layout.goal.x, grade_of(layout)) == (0, 15, grade)


def test_a_convoy_is_won_by_a_channel_whatever_is_left_covered(launch, tmp_path, cli):
    board = json.loads(cli("generate", "--mode", "convoy", "--start", "3,0", "--json")[1])
    assert (board["start"], board["goal"][1]) == ([3, 0], 8)
    driver = launch(board_text.read("start: 0,0\ngoal: 5,0\n...*..\n......\n...*..\n*....."))
    for cell in ((0, 0), (5, 0)):
        driver.click(cell)
    assert not driver.game.over
    driver.click((3, 1))
    assert cleared_route(driver.game.board).cells[3] == (3, 1)
    assert "Route | 5 | Shortest | 5 | Opened" in driver.words()
    assert not driver.game.board.cleared
    looks = set()
    for _ in range(5):
        driver.wait(0.8)
        looks.add(driver.pixels())
    driver.wait(1)
    assert (len(looks), driver.app.animating) == (5, False)


def test_the_voyage_starts_from_the_history_and_says_why_it_changes(launch):
    driver = launch()
    for _ in range(3):
        driver.app.games.new(PRESETS["beginner"].in_mode("no-guess"))
        driver.click((4, 4))
        while not driver.game.over:
            driver.wait(0.2)
            driver.click(driver.game.board.grid.cell(odds_of(driver.game.board.view()).safe[0]))
    driver.choose("Menu", "New game", "Voyage")
    assert "from your past games" in driver.words()
    driver.choose("Set sail")
    assert driver.game.board.grid.cell_count > Voyage().next.recipe.grid.cell_count
    driver.click((4, 4))
    driver.lose()
    driver.choose("Sail on")
    assert "Won | 0 of 1" in driver.words()
    assert "because" in driver.words()
    driver.keys("escape")
    driver.choose("Menu", "History and records", "Rating")
    assert "Single numbers" in driver.words()


def test_a_convoy_replay_shows_its_ship_and_its_route_only_once_won(launch):
    driver = launch(PRESETS["beginner"].in_mode("convoy"))
    driver.wait(0.1)
    driver.click(driver.game.required_start)
    driver.win(0.2)
    driver.choose("Review", "Play")
    driver.wait(0.1)
    assert driver.scene.stage.finale.route is None
    driver.wait(30)
    assert driver.scene.stage.finale.route.cells[-1] == driver.game.board.layout.goal


def test_a_convoy_whose_draw_passed_the_limit_can_be_played_again(cli, launch):
    text = cli("generate", "--mode", "convoy", "--size", "10x10", "--density", "40%", "--seed", 3)[
        1
    ]
    driver = launch(board_text.read(text))
    assert (driver.game.board.mines, driver.game.setup.recipe.mode) == (46, "convoy")
