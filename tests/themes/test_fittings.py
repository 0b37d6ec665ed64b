"""The fonts, boxes and cards that menus are made of."""

import pygame
import pytest

from game.themes.check import advice, contrast
from game.themes.library import load_theme
from game.themes.names import BOXES, CARDS
from game.themes.theme import DISPLAY_FACE, TEXT_FACE
from game.ui.board.preview import pictures
from game.ui.painter import Painter
from tests.packs import BUILT_IN, PINK, folder, png


def pack(tmp_path, lines, files=None):
    return load_theme(str(folder(tmp_path, {"theme.toml": f'name = "P"\n{lines}'} | (files or {}))))


def faces(theme):
    return [theme.font(20, display).name for display in (False, True)]


def test_both_faces_have_latin_and_cyrillic():
    theme = load_theme("classic")
    assert faces(theme) == ["Play", "Russo One"]
    for display in (False, True):
        assert all(theme.font(20, display).metrics("AzéñßøłčЖяёїє\N{HORIZONTAL ELLIPSIS}"))


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ('font = "r.ttf"', ["Russo One", "Russo One"]),
        ('font = "p.ttf"', ["Play", "Play"]),
        ('display_font = "p.ttf"', ["Play", "Play"]),
        ('font = "r.ttf"\ndisplay_font = "p.ttf"', ["Russo One", "Play"]),
    ],
)
def test_a_pack_chooses_its_faces(tmp_path, lines, expected):
    files = {"p.ttf": TEXT_FACE.read_bytes(), "r.ttf": DISPLAY_FACE.read_bytes()}
    assert faces(pack(tmp_path, lines, files)) == expected


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_built_in_pack_draws_its_own_and_its_paper_reads_well(name):
    theme = load_theme(name)
    assert {*BOXES, *CARDS} <= theme.packs[0].sprites.keys() & pictures(theme).keys()
    colours = Painter(theme, (640, 480)).on_paper.colours
    for ink in ("text", "quiet_text", "accent", "good", "bad"):
        assert contrast(colours[ink], colours["panel"]) >= 4.5, ink


@pytest.mark.parametrize("first", ["", "format = 2", 'extends = "sonar"'])
@pytest.mark.parametrize("name", BOXES)
def test_a_pack_that_sets_a_colour_gets_it(tmp_path, first, name):
    colours = "\n".join(f'{each} = "#c81464"' for each in ("panel", "button", "accent"))
    painter = Painter(pack(tmp_path, f"{first}\n[colours]\n{colours}"), (640, 480))
    assert painter.box_image(name, (200, 200)).get_at((100, 100)) == (200, 20, 100, 255)


@pytest.mark.parametrize("name", BOXES)
def test_a_box_fills_any_room_without_a_gap(tmp_path, name):
    theme = pack(tmp_path, "format = 2", {f"sprites/{name}.png": png(PINK)})
    for size in ((9, 9), (57, 20), (73, 301), (640, 85)):
        image = Painter(theme, (1120, 760)).box_image(name, size)
        assert pygame.mask.from_surface(image).count() == size[0] * size[1]


def test_check_warns_of_a_box_that_hides_its_words(tmp_path):
    theme = pack(tmp_path, "format = 2", {"sprites/button.png": png((240, 240, 240))})
    assert advice(theme) == ["sprites/button: text is hard to read on it; darken one of them"]
