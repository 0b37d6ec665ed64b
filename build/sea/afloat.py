"""What stands on the water of a leg, and what is laid over a ship."""

from harbour.pen import (
    BLUE,
    BRASS,
    CREAM,
    GOLD,
    GREEN,
    INK,
    IRON,
    ORANGE,
    RED,
    SKY,
    STEEL,
    WHITE,
    WOOD,
    Pen,
)

_FOAM_SHADE, _FOE = "#2c9fd8", "#3a3050"
SIZES = {
    **dict.fromkeys(("lifeboat", "charge", "lane", "sounding", "marker", "onward"), (64, 64)),
    **dict.fromkeys(("wake", "puff", "flake", "flotsam"), (64, 64)),
    **{"merchant": (128, 64), "rival": (96, 96), "minelayer": (120, 80), "tide": (64, 96)},
    **{"swell": (256, 64), "wash": (322, 40), "wisp": (192, 64)},
    **dict.fromkeys(("damage", "damage_fire"), (644, 326)),
    **{
        f"gear_{name}": (644, 326)
        for name in ("armour", "dish", "crane", "lamp", "ram", "rod", "floats", "sail", "plane")
    },
}


class Afloat(Pen):
    line = 2.2

    def ripple(self, left, right, y):
        self.stroke(f"M{left} {y}" + "q5 4 10 0" * ((right - left) // 10), WHITE, 3)

    def lifeboat(self):
        self.glow(50, 11, 11, "#ff5a48", 1)
        self.rod("M42 32L49 15", GOLD, 2.4)
        self.star(50, 10, 7, WHITE)
        for x, tint in ((17, GOLD), (29, WHITE), (41, GOLD)):
            self.box(x - 6, 29, 12, 14, tint, 4)
            self.ball(x, 24, 5.4, "#f7c49c", False)
        self.shape("M2 37Q32 44 62 35Q57 57 46 57H17Q5 56 2 37Z", self.lit(ORANGE, 34, 66))
        self.stroke("M10 45q5 6 11 1q6 6 11 1q6 5 11-1q6 4 11-3", WHITE, 1.8)
        self.ripple(7, 57, 58)

    def merchant(self):
        for n in range(7):
            tint = (RED, GOLD, GREEN, ORANGE, BLUE)[n % 5]
            self.box(40 + n % 4 * 17 + n // 4 * 8, 28 - n // 4 * 12, 17, 12, tint, 0.5)
        self.box(17, 3, 10, 13, RED, 0.5)
        self.box(11, 14, 26, 26, CREAM, 1)
        self.stroke("M17 21H33", BLUE, 4, stroke_dasharray="1 5.500")
        self.shape("M3 39H106L125 33L114 59H9Z", self.lit(IRON, 32, 66))
        self.fill("M9 52H115L113 58H10Z", RED)
        self.ripple(4, 124, 59)

    def rival(self):
        self.pennant(44, 20, 16, GOLD)
        self.shape("M42 74V16Q20 44 12 74Z", WHITE)
        self.shape("M47 74V18Q96 40 82 74Z", self.lit(RED, 18, 100))
        self.fill("M48 44Q66 42 79 44L83 56Q66 52 48 56Z", GOLD)
        self.shape("M6 77H92L78 91H14Z", self.lit(CREAM, 77, 110))
        self.stroke("M14 83H82", BLUE, 2.6)
        self.ripple(6, 90, 91)

    def minelayer(self):
        for x, y, radius in ((40, 17, 7), (29, 11, 8), (16, 9, 7)):
            self.disc(x, y, radius, "#77708a", opacity=0.9)
        self.rod("M74 32V6M66 14H82", STEEL, 1.6)
        self.shape("M45 46L41 22H55L58 46Z", self.lit(_FOE, 20, 60))
        self.fill("M43 27H55L55.600 32H43.800Z", RED)
        self.box(60, 28, 30, 22, "#5a4c78", 1)
        self.fill("M66 33L86 35V40H66Z", "#ff5a48")
        for x in (14, 30):
            self.stroke(self.spokes(x, 43, 5, 10, (-55, 0, 55)), RED, 2.6)
            self.ball(x, 43, 6.5, IRON)
        hull = "M3 49H80L117 39L104 74H10Z"
        self.stroke(hull, "#ff8a78", 5.5)
        self.shape(hull, self.lit(_FOE, 36, 80))
        self.fill("M72 58L109 53L103 70L80 70Z", RED)
        self.fill("M74 58l5 7l3-8l5 7l3-8l5 7l3-8l5 7l5-9ZM82 70l4-4l4 4l4-4l4 4l3-4l2 4Z", WHITE)
        self.fill("M88 49l12-2l-3 4Z", GOLD)
        self.ripple(4, 114, 75)

    def tide(self):
        self.shape("M2 93Q32 74 62 93Z", "#f7dc9c")
        self.box(24, 36, 16, 50, WHITE, 1)
        self.stroke("M32 40V84", RED, 13, stroke_dasharray="7 7", stroke_linecap="butt")
        self.ball(32, 28, 25, BLUE)
        self.ripple(2, 62, 91)

    def charge(self):
        corners = "M4 18V4H18M46 4H60V18M60 46V60H46M18 60H4V46"
        self.fill("M2 2H62V62H2Z", RED, opacity=0.3)
        self.rod(corners, "#ff5a48", 5)
        self.rod(self.spokes(32, 32, 24, 29, (0, 90, 180, 270)), GOLD, 2)

    def lane(self):
        self.fill("M2 2H62V62H2Z", GOLD, opacity=0.22)
        self.stroke("M2 5H62M2 59H62", INK, 8, stroke_linecap="butt")
        self.stroke("M3 5H62M3 59H62", GOLD, 5.5, stroke_dasharray="16 5", stroke_linecap="butt")

    def sounding(self):
        self.shape(
            "M14 6H50q10 0 10 10V40q0 10-10 10H41L32 62L23 50H14Q4 50 4 40V16Q4 6 14 6Z", "#12506a"
        )
        self.stroke("M12 18q-4 10 0 20M52 18q4 10 0 20", SKY, 2.2)

    def marker(self):
        for paint, width in ((INK, 7), ("#ffb81f", 4.6)):
            self.stroke("M4 15V4H15M4 49V60H15M40 4H50M40 60H50", paint, width)
        self.fill("M52 17L63 32L52 47Z", "#ffb81f", stroke=INK, stroke_width=1.4)

    def onward(self):
        for x in (6, 30):
            self.shape(f"M{x} 10h12l17 22l-17 22h-12l16-22Z", self.lit(GOLD, 10, 70))

    def wake(self):
        curls = "M8 26q6-9 14-3q7-8 15-1M24 42q7 7 14 1q8 6 16-3"
        self.stroke(curls, _FOAM_SHADE, 9, opacity=0.55)
        self.stroke(curls, WHITE, 5)
        for x, y, radius in ((48, 22, 3.6), (13, 42, 3), (32, 32, 2.2)):
            self.disc(x, y, radius, WHITE, stroke=_FOAM_SHADE, stroke_width=1.4)

    def wash(self):
        crest = "M4 24q14-12 28-4" + "q14 7 28-1" * 8 + "q18-2 30-14q10-6 14 4q10 0 16 14"
        self.fill(f"{crest}Q300 38 160 38T4 24Z", _FOAM_SHADE)
        self.stroke(crest, WHITE, 7)
        self.stroke("M50 31h30M130 32h44M224 31h34", SKY, 2.6)

    def swell(self):
        for x, y in ((10, 16), (96, 40), (150, 12), (204, 50), (34, 54)):
            self.stroke(f"M{x} {y + 3}q10 3 20-5q9 8 20 5", INK, 3, opacity=0.14)
            self.stroke(f"M{x} {y}q10 3 20-5q9 8 20 5", WHITE, 2, opacity=0.6)

    def puff(self):
        for x, y, radius in ((22, 38, 17), (42, 36, 18), (32, 22, 17)):
            self.disc(x, y, radius, "#3a364c")
        self.disc(28, 21, 10, "#5f5a74")

    def flake(self):
        self.disc(32, 32, 24, WHITE)

    def wisp(self):
        for x, y, length in ((30, 22, 90), (60, 42, 100)):
            for width in (30, 20, 10):
                self.stroke(f"M{x} {y}h{length}", WHITE, width, opacity=0.085)

    def flotsam(self):
        self.rod("M6 50L28 56", WOOD, 4)
        self.rod("M46 54L60 47", WOOD, 3)
        ring = {"cx": 32, "cy": 34, "rx": 19, "ry": 12, "fill": "none"}
        self.add("ellipse", **ring, stroke=INK, stroke_width=13)
        self.add("ellipse", **ring, stroke=WHITE, stroke_width=9)
        self.add("ellipse", **ring, stroke=RED, stroke_width=9, stroke_dasharray="12.300 12.300")


class Overlay(Pen):
    """It lies over any of the ships, whose decks are all near y = 240."""

    line = 5

    def damage(self):
        for x, y, radius in ((200, 258, 30), (430, 254, 24)):
            self.glow(x, y - 8, 2.2 * radius, INK, 0.85)
            self.star(x, y, radius, INK, 7, 0.55, stroke=ORANGE, stroke_width=4)

    def damage_fire(self):
        flame = "M-34 0Q-48-34-24-58Q-22-40-10-40Q-18-76 10-104Q8-66 30-52Q48-30 34 0Z"
        for x, zoom in ((190, 1.25), (440, 0.9)):
            self.glow(x, 200, 110, ORANGE, 0.6)
            with self.at(x, 242, zoom):
                self.shape(flame, "#ff5a2a")
            with self.at(x, 240, zoom * 0.58):
                self.fill(flame, GOLD)

    def gear_armour(self):
        for x in range(110, 420, 62):
            self.box(x, 246, 58, 34, STEEL, 5)
            self.dots(INK, 3.5, (x + 11, 257), (x + 47, 257))

    def gear_dish(self):
        self.rod("M452 196V150", STEEL, 7)
        with self.at(456, 138, 1, 42):
            self.shape("M-42-12H42Q32 20 0 20T-42-12Z", self.lit(SKY, -12, 40))
            self.rod("M0-12V-36", RED, 5)

    def gear_crane(self):
        self.rod("M112 238L84 128L24 112", GOLD, 11)
        self.stroke("M26 114V160", INK, 5)
        self.crate(6, 158, 42)

    def gear_lamp(self):
        self.fill("M420 96L640 56V166Z", "#ffe9a0", opacity=0.7)
        self.rod("M412 128V104", STEEL, 7)
        self.box(392, 78, 42, 36, BRASS, 10)
        self.oval(434, 96, 8, 20, WHITE)

    def gear_ram(self):
        self.shape("M560 240H596L640 272L590 292H552Q572 266 560 240Z", self.lit(BRASS, 240, 300))

    def gear_rod(self):
        self.rod("M214 200V60", BRASS, 6)
        self.bolt(214, 44, 1.9)

    def gear_floats(self):
        for x, tint in ((50, RED), (86, GOLD), (122, RED)):
            self.rod(f"M{x} 230V170", CREAM, 3)
            self.shape(f"M{x + 3} 166l32 14l-32 14Z", tint)
            self.ball(x, 232, 16, ORANGE)

    def gear_sail(self):
        self.shape("M470 74L600 192H486Q498 130 470 74Z", self.lit(ORANGE, 74, 230))

    def gear_plane(self):
        self.rod("M140 200V160M180 200V160", STEEL, 5)
        self.shape("M84 108L110 136H196Q226 146 196 162H130L90 146Z", self.lit(GOLD, 110, 180))
        self.rod("M136 124H196M136 166H200", RED, 7)
        self.stroke("M222 122V172", INK, 6)


def drawings():
    for name, size in SIZES.items():
        pen = (Overlay if name in vars(Overlay) else Afloat)(*size)
        getattr(pen, name)()
        yield name, pen
