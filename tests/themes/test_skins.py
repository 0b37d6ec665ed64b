import pygame
import pytest
from PIL import Image

from game.errors import UserError
from game.themes import library
from tests.boards import SAMPLES, needs_samples
from tests.packs import PINK, TEAL, middle


def test_a_skin_sheet_is_cut_at_the_right_places(tmp_path):
    sheet = Image.new("RGB", (144, 122), "grey")
    sheet.paste(PINK, (0, 16, 16, 32))
    sheet.paste(TEAL, (3 * 16 + 4, 4, 3 * 16 + 12, 12))
    sheet.paste(TEAL, (2 * 27, 55, 2 * 27 + 26, 81))
    sheet.save(tmp_path / "Old.BMP", "BMP")
    theme = library.load_theme(str(tmp_path / "Old.BMP"))
    assert [middle(theme, name) for name in ("covered", "3", "face_lost")] == [PINK, TEAL, TEAL]
    assert theme.owner("question").manifest.name == "Steel"
    Image.new("RGB", (640, 480)).save(tmp_path / "photo.bmp")
    with pytest.raises(UserError, match="640x480"):
        library.load_theme(str(tmp_path / "photo.bmp"))


@needs_samples
@pytest.mark.parametrize("name", ["4_bit.bmp", "24_bit.bmp"])
def test_real_skins_rebuild_their_own_cells(name):
    sheet = pygame.image.load(SAMPLES / "skins" / name)
    theme = library.load_theme(str(SAMPLES / "skins" / name))
    cell = theme.sprite("open", (16, 16)).copy()
    cell.blit(theme.sprite("5", (16, 16)))
    assert pygame.image.tobytes(cell, "RGB") == pygame.image.tobytes(
        sheet.subsurface(80, 0, 16, 16), "RGB"
    )
