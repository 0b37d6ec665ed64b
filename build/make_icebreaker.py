"""Draw the Icebreaker theme's sheet and write its theme.toml: python build/make_icebreaker.py"""

import json
from pathlib import Path

from icebreaker import board, scenery, scenes, sea, traced
from icebreaker.canvas import ART, PALETTE, blank, image_of, stamp

ASSETS = Path(__file__).resolve().parent.parent / "assets"
GRID, COLUMNS = 16, 40
_ZOOM = 5
"""The title's stage has this many units to a pixel."""
_COLOURS = """
    sea_top n  sea_bottom K  panel N  panel_edge b  button B  text W  quiet_text i  accent Y
    accent_text K  ink N  ink_accent r  cursor O  good G  bad q  grout n  wave W  wake b  fire O
    spark W  smoke s  confetti V  storm i  dusk I  lamp W
"""
_WATERS = {"lagoon": "#a4f0dc", "green": "#b4ecb4", "blue": "#a5dcf3", "grey": "#c4ccdc"}
_WATERS |= {"deep": "#94bcf8", "sand": "#f8e8bc", "ink": "#c0c0ff", "ice": "#e8f8ff"}
_TUNES = ("title", "storm", "sailing", "north", "tropics", "battle", "dark", "finale")
_TUNES += ("harbour", "homecoming")
_LAYERS = (
    ("title_aurora", 84, 2, {"period": 2.4}),
    ("title_tern", 150, 56, {"drift": 30, "period": 0.8}),
    ("title_tern", 190, 66, {"drift": 24, "period": 0.9, "phase": 0.4}),
    ("title_pack", 0, 110, {"repeat": True, "drift": -14}),
    ("title_smoke", 123, 65, {"period": 1.0}),
    ("title_ship", 138, 78, {"bob": [0, 4], "period": 5}),
    ("title_wash", 124, 122, {"period": 0.8}),
    ("title_narwhal", 258, 127, {"period": 6}),
    ("title_mine", 140, 142, {"bob": [0, 7], "period": 3.6}),
    ("title_shelf", 192, 140, {}),
    ("title_puffin", 264, 152, {"period": 2.4}),
    ("title_pack", 60, 168, {"repeat": True, "drift": -34}),
)


def sprites():
    found = board.cells() | board.console() | board.effects() | board.fittings()
    found |= scenes.patrol() | scenes.horizon() | scenes.title()
    found |= scenery.sprites() | sea.sprites()
    found |= scenes.cards(found)
    found |= traced.sprites(ASSETS / "sprites")
    found["symbol_compass"] = ART["symbol_compass"]
    known = {svg.name.split(".")[0] for svg in ASSETS.glob("sprites/*")}
    return {
        name: art if isinstance(art, list) else [art]
        for name, art in found.items()
        if name in known or name.startswith("title_")
    }


def _table(**values):
    return "{ " + ", ".join(f"{key} = {json.dumps(value)}" for key, value in values.items()) + " }"


def lay_out(found):
    """Give the sheet, the rows that name its single squares, and the lines for the rest."""
    sheet, rows, lines = blank(GRID * COLUMNS, GRID * 200), [[]], []
    squares = {name: frames for name, frames in found.items() if frames[0].shape == (GRID, GRID)}
    for name, frames in squares.items():
        rows += [[]] * (len(rows[-1]) + len(frames) > COLUMNS)
        for frame in frames:
            stamp(sheet, frame, GRID * len(rows[-1]), GRID * (len(rows) - 1))
            rows[-1].append(name)
    column, row, bottom = 0, len(rows), len(rows)
    for name in sorted(found.keys() - squares, key=lambda name: (len(found[name][0]), name)):
        frames = found[name]
        height, width = frames[0].shape
        across = min(len(frames), GRID * COLUMNS // width)
        if GRID * column + across * width > GRID * COLUMNS:
            column, row = 0, bottom
        for n, frame in enumerate(frames):
            stamp(
                sheet, frame, GRID * column + n % across * width, GRID * row + n // across * height
            )
        count = {"frames": len(frames)} if frames[1:] else {}
        size = [side // GRID if side % GRID == 0 else side / GRID for side in (width, height)]
        lines.append(f"{name} = {_table(at=[column, row], size=size, **count)}")
        column += -(-across * width // GRID)
        bottom = max(bottom, row - (-len(frames) // across * height // GRID))
    return sheet[: GRID * bottom], rows, lines


def manifest(found, rows, lines):
    layers = [
        _table(sprite=name, box=[_ZOOM * n for n in (x, y, *found[name][0].shape[::-1])], **moves)
        for name, x, y, moves in _LAYERS
    ]
    colours = _COLOURS.split()
    parts = (
        'name = "Icebreaker"',
        'description = "Pixel ice, a walrus and chip tunes under the northern lights."',
        f"bars = {_table(**dict.fromkeys(_TUNES, 32))}",
        'format = 2\nscaling = "pixel"\n\nlayers = [',
        *(f"    {layer}," for layer in layers),
        "]\n\n[colours]",
        *(
            f'{name} = "{PALETTE[ink]}"'
            for name, ink in zip(colours[::2], colours[1::2], strict=True)
        ),
        *(f'water_{name} = "{tint}"' for name, tint in _WATERS.items()),
        f'\n[sheet]\nfile = "sheet.png"\ngrid = {GRID}\nrows = [',
        *(f'    "{" ".join(row)}",' for row in rows),
        "]\n\n[sheet.sprites]",
        *lines,
    )
    return "\n".join(parts) + "\n"


if __name__ == "__main__":
    (folder := ASSETS / "themes" / "icebreaker").mkdir(exist_ok=True)
    sheet, *names = lay_out(drawn := sprites())
    image_of(sheet).save(folder / "sheet.png", optimize=True)
    (folder / "theme.toml").write_text(manifest(drawn, *names), "utf-8")
