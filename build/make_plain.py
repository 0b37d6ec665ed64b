"""Draws the bevelled grey pack, but for its cards and landmarks: python build/make_plain.py"""

import math

from make_fittings import Sheet, colours_of, mix

from game.themes.names import BOXES

COLOURS = colours_of("plain")
GREY, LIGHT, SHADE, BLACK, RED = "#c6c6c6", "#ffffff", "#7b7b7b", "#000000", "#e01010"
OPEN, COVERED, DEEP_SHADE = "#d9d9d9", "#b8b8b8", "#6a6a6a"
NUMBERS = {
    "1": ("#0a14e6", "M22 24L34 15V48M21 48H45"),
    "2": ("#05640a", "M20 23V20L24 16H40L44 20V27L20 42V48H45"),
    "3": ("#bc0000", "M19 16H40L44 20V28L40 32H29M40 32L44 36V44L40 48H19"),
    "4": ("#080870", "M27 15L20 35H47M40 15V49"),
    "5": ("#700808", "M45 16H21V30H40L44 34V44L40 48H19"),
    "6": ("#005f66", "M43 16H25L20 21V44L24 48H40L44 44V35L40 31H20"),
    "7": (BLACK, "M19 16H44V22L31 49"),
    "8": ("#505050", "M24 16H40L43 19V28L40 31H24L21 28V19ZM24 31H40L44 35V44L40 48H24L20 44V35Z"),
}
SEGMENTS = {
    "a": (21, 7, True),
    "b": (35, 20.5, False),
    "c": (35, 47.5, False),
    "d": (21, 61, True),
    "e": (7, 47.5, False),
    "f": (7, 20.5, False),
    "g": (21, 34, True),
}
"""The middle of each bar of a counter's digit, and whether it lies level."""
LIT_BARS = "abcdef bc abdeg abcdg bcfg acdfg acdefg abc abcdefg abcdfg"
HEXAGON = [(32, 0), (64, 18.5), (64, 55.5), (32, 74), (0, 55.5), (0, 18.5)]


def outline(points):
    return "M" + "L".join(f"{x:.4g} {y:.4g}" for x, y in points) + "Z"


class Drawing(Sheet):
    def __init__(self, width=64, height=None):
        super().__init__(width, height or width)

    def done(self, name):
        self.save("plain", name)

    def block(self, x, y, width, height, paint):
        self.fill(f"M{x:g} {y:g}h{width:g}v{height:g}h{-width:g}Z", paint)
        return self

    def flat(self, paint):
        return self.block(0, 0, self.width, self.height, paint)

    def bevel(self, depth, face=GREY, light=LIGHT, shade=SHADE, box=None):
        """Draw a raised slab. With the light and the shade swapped, it is sunk."""
        x, y, width, height = box or (0, 0, self.width, self.height)
        right, foot = x + width, y + height
        self.block(x, y, width, height, shade)
        corners = [(x, y), (right, y), (right - depth, y + depth), (x + depth, foot - depth)]
        self.fill(outline([*corners, (x, foot)]), light)
        return self.block(x + depth, y + depth, width - 2 * depth, height - 2 * depth, face)

    def hexagon(self, share, paint):
        points = [(32 + (x - 32) * share, 37 + (y - 37) * share) for x, y in HEXAGON]
        self.fill(outline(points), paint)
        return self

    def number(self, name):
        self.stroke(*NUMBERS[name][::-1], 9, stroke_linecap="square", stroke_linejoin="miter")
        return self

    def mine(self):
        for turn in range(0, 180, 45):
            reach = 21 if turn % 90 else 25
            dx, dy = (reach * each(math.radians(turn)) for each in (math.cos, math.sin))
            spike = f"M{32 - dx:.4g} {32 - dy:.4g}L{32 + dx:.4g} {32 + dy:.4g}"
            self.stroke(spike, BLACK, 4.5, stroke_linecap="butt")
        self.disc(32, 32, 16.5, BLACK)
        self.disc(26.5, 26.5, 4.2, LIGHT)
        return self

    def flag(self):
        self.fill("M37 11V35L15 23Z", RED)
        self.fill("M34 33H38V42H43L49 52H17L25 42H34Z", BLACK)
        return self


def cells():
    Drawing().bevel(8, COVERED, shade=DEEP_SHADE).done("covered")
    hexagon = Drawing(64, 74).hexagon(1.05, DEEP_SHADE)
    hexagon.fill(outline([(32, 1), (63, 19), (1, 55), (1, 19)]), LIGHT)
    hexagon.hexagon(0.78, COVERED).done("hex_covered")
    for name, paint in (("open", OPEN), ("pressed", "#c8c8c8"), ("exploded", "#f02814")):
        Drawing().flat(SHADE).block(2.7, 2.7, 62, 62, paint).done(name)
        Drawing(64, 74).hexagon(1.05, SHADE).hexagon(0.96, paint).done(f"hex_{name}")


def marks():
    for name in NUMBERS:
        Drawing().number(name).done(name)
    Drawing().mine().done("mine")
    Drawing().flag().done("flag")
    wrong = Drawing().mine()
    wrong.stroke("M10 10L54 54M54 10L10 54", RED, 6)
    wrong.done("wrong_flag")
    question = Drawing()
    question.stroke("M23 24C23 12 42 12 42 23C42 31 32 30 32 38", BLACK, 6.5)
    question.disc(32, 48.5, 4, BLACK)
    question.done("question")
    start = Drawing()
    start.stroke("M21 21L43 43M43 21L21 43", COLOURS["good"], 7.5)
    start.done("start")


def digits():
    for name, lit in [*enumerate(LIT_BARS.split()), ("minus", "g")]:
        digit = Drawing(42, 68)
        for bar, (x, y, is_level) in SEGMENTS.items():
            shape = [(-13, 0), (-9, -4), (9, -4), (13, 0), (9, 4), (-9, 4)]
            points = [(x + a, y + b) if is_level else (x + b, y + a) for a, b in shape]
            digit.fill(outline(points), "#ff2a1a" if bar in lit else "#2c0604")
        digit.done(f"digit_{name}")


def faces():
    eyes, smile = "M26 26v2M38 26v2", "M22 37Q32 47 42 37"
    looks = {
        "normal": (eyes, smile),
        "pressed": (eyes, smile),
        "worried": ("M26 24v4M38 24v4", "M32 36a4 4.5 0 1 0 .1 0"),
        "paused": ("M23 28h6M35 28h6", "M27 40H37"),
        "lost": ("M22 23l7 7m0-7l-7 7M35 23l7 7m0-7l-7 7", "M24 43Q32 35 40 43"),
        "won": ("M22 29l4-5l4 5M34 29l4-5l4 5", "M22 36H42Q32 53 22 36"),
    }
    for mood, strokes in looks.items():
        face = Drawing().flat(SHADE)
        tints = (SHADE, GREY) if mood == "pressed" else (LIGHT, SHADE)
        face.bevel(4.5, GREY, *tints, box=(1.5, 1.5, 61, 61))
        face.disc(32, 32, 21, "#ffe01e", stroke=BLACK, stroke_width=2.2)
        for stroke in strokes:
            face.stroke(stroke, BLACK, 4.2 if "v" in stroke else 2.6)
        face.done(f"face_{mood}")


def boxes():
    navy = COLOURS["accent"]
    lit = (navy, mix(navy, LIGHT, 0.45), mix(navy, BLACK, 0.6))
    looks = {
        **dict.fromkeys(("panel", "page", "plaque"), (COLOURS["panel"], LIGHT, SHADE)),
        **dict.fromkeys(("main_button", "open_tab"), lit),
        "well": ("#e6e6e6", SHADE, LIGHT),
        "paper": ("#f4f4f4", SHADE, LIGHT),
        "row": (GREY, "#e6e6e6", "#9c9c9c"),
        "keycap": ("#e6e6e6", LIGHT, SHADE),
    }
    for name, box in BOXES.items():
        Drawing(3 * box.corner).bevel(3 if name == "page" else 2, *looks.get(name, ())).done(name)
    Drawing(256).done("backdrop")
    Drawing(60).bevel(4).done("frame")
    Drawing(15).bevel(4, SHADE, SHADE, LIGHT).done("bezel")
    Drawing(27).bevel(2, BLACK, SHADE, LIGHT).done("counter")
    Drawing(96, 64).flat(GREY).done("shutter")
    for name, look in (("banner", ()), ("banner_lost", ()), ("banner_record", lit)):
        Drawing(192, 64).bevel(2.5, *look, box=(0, 0, 192, 54)).done(name)


def title():
    """Draw a board on the right of the stage, whose top edge the ship sails along."""
    rows = ("..*.F   ", "*.F     ", ".F      ", "..      ", "*.    F.", "..*   ..")
    stage = Drawing(1600, 900).flat(COLOURS["sea_top"])
    stage.bevel(8, box=(776, 436, 560, 432))
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            tile = Drawing()
            near = "".join(line[max(0, x - 1) : x + 2] for line in rows[max(0, y - 1) : y + 2])
            if cell != " ":
                tile.bevel(8, COVERED, shade=DEEP_SHADE)
            else:
                tile.flat(SHADE).block(2, 2, 62, 62, OPEN)
            if cell == "F":
                tile.flag()
            elif cell == " " and (count := near.count("F") + near.count("*")):
                tile.number(str(count))
            place = f'<g transform="translate({800 + 64 * x} {460 + 64 * y})">'
            stage.lines += [place, *tile.lines, "</g>"]
    stage.done("title")


def ranks():
    """Draw a stripe for each promotion, which leaves the face itself clear."""
    for rank in range(8):
        board = Drawing(96, 34)
        for stripe in range(rank):
            board.block(48 - 5.5 * rank + 11 * stripe + 2, 12, 7, 20, COLOURS["accent"])
        board.done(f"rank_{rank}")


if __name__ == "__main__":
    for draw in (cells, marks, digits, faces, boxes, title, ranks):
        draw()
