import pygame
import pytest
from PIL import Image
from pygame.image import tobytes

from game.themes import library
from game.themes.art import Drawing
from game.themes.check import advice, number_contrast
from game.themes.names import (
    AFLOAT,
    BASES,
    BOXES,
    CARDS,
    COLOURS,
    DIGITS,
    FACES,
    HARBOUR_THINGS,
    HARBOUR_VIEWS,
    HEX_BASES,
    MARKS,
    MUSIC,
    NUMBERS,
    PANORAMAS,
    PATROL,
    SCENERY,
    SEA_FEATURES,
    SHORES,
    SOUNDS,
    SPRITES,
)
from tests.colour_vision import VISIONS, least_difference
from tests.packs import BUILT_IN, middle


def test_the_default_pack_has_every_name_but_the_optional_ones():
    pack = library.load_theme("classic").packs[0]
    assert set(pack.sprites) >= {
        name for name in SPRITES if "open_" not in name and "hex" not in name
    } - {*SHORES, "chart"}
    assert (set(pack.sounds), set(pack.manifest.colours)) == (set(SOUNDS), set(COLOURS))


@pytest.mark.parametrize("name", BUILT_IN)
def test_built_in_themes_are_sound_and_legible(name):
    theme = library.load_theme(name)
    for art in (art for name in theme.packs[0].sprites for art in theme.arts(name)):
        assert isinstance(art, Drawing) == (name != "icebreaker")
        assert art.render((33, 33)).size == (33, 33)
    assert advice(theme) == []


def test_heat_runs_from_white_to_pure_red():
    heat = library.load_theme("Heat")
    names = ("open", "open_4", "open_8", "covered", "mine")
    expected = [(255, 255, 255), (255, 128, 128), (255, 0, 0), (204, 204, 204), (0, 0, 0)]
    assert [middle(heat, name) for name in names] == expected
    assert heat.sprite("flag", (64, 64)).get_at((32, 22))[:3] == (51, 128, 179)


@pytest.mark.parametrize("vision", VISIONS)
def test_high_contrast_digits_stay_apart_with_colour_blindness(vision):
    theme = library.load_theme("High contrast")
    digits = [theme.sprite(number, (96, 96)) for number in NUMBERS]
    inks = [pygame.transform.average_color(digit, consider_alpha=True)[:3] for digit in digits]
    assert least_difference(inks, vision) > 20


@pytest.mark.parametrize("number", NUMBERS)
def test_classic_numbers_have_the_contrast_of_steel_even_amid_foam(number):
    classic, steel = library.load_theme("classic"), library.load_theme("steel")
    assert number_contrast(classic, number, edged=True) > 0.95 * number_contrast(steel, number)


@pytest.mark.parametrize("vision", VISIONS)
def test_icebreaker_digits_stay_apart_with_colour_blindness(vision):
    theme = library.load_theme("icebreaker")
    digits = [
        Image.frombytes("RGBA", (16, 16), tobytes(theme.sprite(n, (16, 16)), "RGBA"))
        for n in NUMBERS
    ]
    inks = [max((colour for _, colour in digit.getcolors()), key=sum)[:3] for digit in digits]
    assert least_difference(inks, vision) > 18
    assert min(number_contrast(theme, number, edged=True) for number in NUMBERS) > 4.5


def test_icebreaker_is_one_sheet_and_leaves_nothing_in_play_to_the_default():
    theme = library.load_theme("icebreaker")
    pack = theme.packs[0]
    pictures = [path.name for path in pack.path.rglob("*") if path.suffix in (".png", ".svg")]
    assert pictures == ["sheet.png"]
    seen = (*BASES[:4], *HEX_BASES[:4], *MARKS, *FACES, *DIGITS, *SCENERY, *PATROL, *CARDS, *BOXES)
    seen += (*HARBOUR_THINGS, *HARBOUR_VIEWS)
    seen += (*SEA_FEATURES, "tally", *PANORAMAS, *AFLOAT)
    assert [name for name in seen if name not in pack.sprites] == []
    assert (set(pack.sounds), set(pack.music)) == (set(SOUNDS), set(MUSIC))
    assert {"foam", "blast", "plume", "title_aurora"} <= pack.frames.keys()
    assert theme.layers == pack.manifest.layers
