"""One picture of everything in a theme, for its author."""

import pygame

from game.rules.grid import Grid
from game.themes.names import DIGITS, FACES, SCENERY, SPRITES
from game.themes.theme import Theme
from game.ui.board.console import Console
from game.ui.board.miniature import sketch
from game.ui.painter import Painter, opaque

_EVERY_CELL = "0001F.?..._S..* 0012F..*!X..... 12345678F..?..."
_WIDTH, _CONSOLE_HEIGHT, _SLOT = 1000, 320, 100


def preview(theme: Theme) -> pygame.Surface:
    names = [name for name in SPRITES if any(name in pack.sprites for pack in theme.packs)]
    across = _WIDTH // _SLOT
    sheet = opaque((_WIDTH, _CONSOLE_HEIGHT + 10 + _SLOT * -(-len(names) // across)))
    sheet.fill(theme.colours["button"])

    painter = Painter(theme, (_WIDTH, 480))
    console = Console(painter, Grid(15, 3), dock_height=0)
    top = console.still.copy()
    top.blit(sketch(theme, _EVERY_CELL, console.view.size), console.view)
    top.fblits(
        [*console.counters(-7, 128), (theme.sprite(FACES[0], console.face.size), console.face)]
    )
    sheet.blit(top, (0, 0), (0, 80, _WIDTH, _CONSOLE_HEIGHT))

    for n, name in enumerate(names):
        row, column = divmod(n, across)
        slot = pygame.Rect(column * _SLOT, _CONSOLE_HEIGHT + 10 + row * _SLOT, _SLOT, _SLOT)
        image = theme.sprite(name, (92, 72) if name in SCENERY else (72, 72))
        place = image.get_rect(midtop=slot.midtop)
        if name not in (*SCENERY, *FACES, *DIGITS) and not name.startswith("hex"):
            under = "covered" if name in ("flag", "question", "start", "goal") else "open"
            sheet.blit(theme.sprite(under, place.size, "stretch"), place)
        sheet.blit(image, place)
        painter.text(sheet, name, pygame.Rect(slot.x, slot.y + 74, _SLOT, 18), 12, "text", "centre")
    return sheet
