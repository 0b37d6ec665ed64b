"""A view of each kind of leg, and the cards of the paces."""

from random import Random

from make_fittings import mix

from .pen import BLUE, CREAM, GOLD, GREEN, INK, IRON, ORANGE, RED, ROPE, STEEL, WHITE, WOOD, Pen
from .ships import drawn

_SKIES = {
    "day": ("#2a8fe0", "#7fd0f5", "#e3f8ff"),
    "dawn": ("#3f6fd0", "#ffb9a0", "#ffe9b8"),
    "dusk": ("#33327a", "#b3508a", "#ff8f66", "#ffd98a"),
    "overcast": ("#5a688c", "#98a6c0", "#d8dfea"),
    "night": ("#050a28", "#12246a", "#2f5cab"),
    "gale": ("#12132e", "#35336a", "#7a6a9c"),
}
_SEAS = {
    **{"lagoon": "#22c4cc", "green": "#1c9a8a", "blue": "#1a78d8", "grey": "#56749c"},
    **{"deep": "#1550b0", "sand": "#5ab4b4", "ink": "#122a70", "ice": "#58a8dc"},
}
VIEWS = {
    "shallows": "day lagoon palms",
    "skerries": "day green rocks",
    "lighthouse": "dusk blue light",
    "fog": "overcast grey steamer mist",
    "lifeboats": "dawn deep wreck lifeboat",
    "rival": "day blue yachts",
    "reef": "day lagoon honeycomb",
    "buoys": "dawn green bell_buoys",
    "fields": "overcast sand ropes",
    "merchant": "day deep merchant",
    "tide": "dusk sand flats",
    "battery": "day grey fort",
    "anchorage": "dusk green village",
    "night": "night ink lamplight",
    "strait": "day ice bergs snow",
    "dark_coast": "night ink light",
    "lost_boats": "overcast ice bergs mist lifeboat",
    "reef_race": "dusk lagoon honeycomb yachts",
    "blackout": "night ink merchant rain",
    "gauntlet": "dusk deep rocks fort",
    "tempest": "gale grey rocks lightning rain",
    "minelayer": "dawn deep foe",
    "lair": "dusk ice bergs foe snow",
    "roads": "dawn blue merchant",
    "minefield": "dusk deep mines",
    "narrows": "gale deep steamer lightning rain",
    "field": "day blue village",
}
"""Each kind's sky, its sea and what stands there. The last four are of the first rules."""


class View(Pen):
    line = 1.3

    def __init__(self, width=120):
        super().__init__(width, 120)
        self.chance, self.sea = Random(3), BLUE

    def ground(self, light, water):
        self.sea = _SEAS[water]
        for top, bottom, tints in (
            (0, 70, _SKIES[light]),
            (68, 120, (mix(self.sea, _SKIES[light][-1], 0.35), self.sea)),
        ):
            stops = [(n / (len(tints) - 1), tint) for n, tint in enumerate(tints)]
            self.fill(f"M0 {top}H{self.width}V{bottom}H0Z", self.fade(stops, top, bottom))
        if light in ("dawn", "dusk"):
            self.glow(self.width * 0.66, 60, 50, "#fff0b8")
            self.fill(f"M{self.width * 0.66 - 22:g} 68a22 22 0 0 1 44 0Z", "#fff6d0")
        for _ in range(20 * (light == "night")):
            self.disc(self.chance.randrange(self.width), self.chance.randrange(56), 0.7, CREAM)
        if light != "night":
            self.cloud(28, 28, 0.9, mix(_SKIES[light][1], WHITE, 0.6))
            self.cloud(self.width - 24, 40, 0.7, mix(_SKIES[light][1], WHITE, 0.6))

    def waves(self, y, length=30, height=3, shade=0.2):
        curve = f"M{-y % length - length} {y}" + f"q{length / 2} {2 * height} {length} 0" * (
            self.width // length + 2
        )
        self.fill(f"{curve}V122H{-length}Z", mix(self.sea, INK, shade))
        self.stroke(curve, "#eafcff", 0.9 + height / 8, opacity=0.9)

    def palms(self):
        self.shape("M14 84Q56 58 108 84Q60 94 14 84Z", "#f7dc9c")
        for x, y, lean in ((48, 30, 8), (76, 44, -8)):
            self.rod(f"M{x + lean} 78Q{x + lean} {y + 16} {x} {y}", WOOD, 3)
            for turn in (-100, -50, 0, 50, 100):
                with self.at(x, y, 1, turn):
                    self.shape("M0 0Q-9-12 0-22Q7-12 0 0Z", GREEN)

    def _peaks(self, dark, light, *peaks):
        for x, y, zoom in peaks:
            with self.at(x, y, zoom):
                self.add("ellipse", cx=0, cy=1, rx=22, ry=3.5, fill=WHITE)
                self.shape("M-17 0L-12-15L-7-17L-1-32L7-23L10-12L14-10L18 0Z", dark)
                self.fill("M-16-1L-11-15L-6-17L-1-30L1-15L-4-8L-3-1Z", light)

    def rocks(self):
        self._peaks("#453a78", "#c9809a", (88, 76, 1), (34, 84, 1.6), (78, 98, 0.8))

    def bergs(self):
        self._peaks("#8fc4ee", WHITE, (18, 84, 1.9), (102, 86, 1.7))

    def light(self):
        self.fill("M46 30L122 6V54Z", "#ffe9a0", opacity=0.6)
        self.shape("M8 98L20 76L36 70H58L74 80L86 98Z", "#453a78")
        self.shape("M36 74L41 37H51L56 74Z", CREAM)
        self.fill(
            "M37.500 66L38.600 58H53.400L54.500 66ZM39.700 51L40.800 43H51.200L52.300 51Z", RED
        )
        self.glow(46, 30, 18, "#fff0a0")
        self.shape("M41 25H51V36H41Z", "#fffbe0")
        self.shape("M38 25L46 17L54 25ZM37 35H55V38H37Z", RED)

    def steamer(self):
        self.ship(60, 88, 1, INK, CREAM)

    def mist(self):
        for x, y, length in ((-9, 44, 60), (64, 56, 70), (4, 70, 56), (56, 86, 70), (-9, 98, 70)):
            self.stroke(f"M{x} {y}h{length}", WHITE, 13, opacity=0.55)

    def wreck(self):
        self.shape("M66 72L94 34L110 48L104 72Z", IRON)
        self.shape("M104 72L110 48L104 43L92 72Z", RED)
        self.stroke("M80 54L66 40M68 48L75 42", INK, 2)

    def lifeboat(self):
        self.stroke("M40 72Q34 44 46 26", WHITE, 1.4, opacity=0.8)
        self.glow(47, 24, 14, "#ff5a48", 1)
        self.star(47, 24, 6, WHITE)
        for x, tint in ((38, GOLD), (52, BLUE), (66, GOLD)):
            self.box(x - 5, 76, 10, 14, tint, 4)
            self.ball(x, 72, 4.4, "#f0b890", False)
        self.shape("M20 84Q52 90 86 82Q80 101 68 101H36Q24 100 20 84Z", self.lit(ORANGE, 82, 106))
        self.stroke("M28 91q6 6 12 1q6 6 12 1q6 5 12-1q6 4 12-2", WHITE, 1.4)

    def yachts(self):
        for x, y, zoom, tint in ((82, 78, 0.8, GOLD), (46, 96, 1.1, RED)):
            with self.at(x, y, zoom):
                self.shape("M-2-8V-62Q-20-36-24-8Z", WHITE)
                self.shape("M1-8V-58Q34-40 24-8Z", tint)
                self.shape("M-26-5H30L20 4H-22Z", CREAM)

    def honeycomb(self):
        self.rod("M30 80V52M30 68L19 58V46M30 62L41 52V40M30 52L26 38", "#ff7a9c", 4.5)
        self.rod("M92 80V56M92 70L102 60V52M92 64L83 54", ORANGE, 4)
        for n in range(9):
            x, y = 12 + 24 * (n % 5) + 12 * (n // 5), 82 + 14 * (n // 5)
            self.shape(
                f"M{x} {y - 9}l12 4.500v9.500l-12 4.500l-12-4.500v-9.500Z",
                ("#cdf3ee", "#1ea0d8", "#ffe0a0")[n % 3],
            )

    def bell_buoys(self):
        for x, y, zoom in ((100, 72, 0.45), (80, 80, 0.75), (42, 97, 1.35)):
            with self.at(x, y, zoom):
                self.rod("M-9-8L-4-38H4L9-8M-7-20H7", RED, 2)
                self.glow(0, -43, 12, GOLD)
                self.ball(0, -42, 4, "#fffbe0", False)
                self.shape("M-15-9H15L11 3H-11Z", GOLD)

    def ropes(self):
        self.mine(42, 72, 11)
        self.mine(80, 74, 9)
        for x in (14, 60, 106):
            self.box(x - 3.5, 66 + 8 * (x == 60), 7, 34, WOOD)
        self.rod("M14 74Q36 100 60 82Q84 100 106 74", ROPE, 2.4)
        self.rod("M60 74V40", WOOD, 3)
        self.shape("M60 20L78 50H42Z", GOLD)
        self.stroke("M60 31v8M60 44.500v.1", INK, 3.4)

    def merchant(self):
        for n in range(7):
            self.box(
                42 + n % 4 * 15 + n // 4 * 7,
                66 - n // 4 * 11,
                15,
                11,
                (RED, GOLD, GREEN, ORANGE, BLUE)[n % 5],
                0.5,
            )
        self.box(22, 38, 9, 14, RED, 0.5)
        self.box(17, 50, 22, 28, CREAM, 1)
        self.stroke("M22 57H36", GOLD, 3.4, stroke_dasharray="1 4.500")
        self.shape("M10 77H96L112 72L102 97H15Z", self.lit(IRON, 70, 100))
        self.fill("M14 91H104L102 97H15Z", RED)

    def flats(self):
        self.shape("M-4 80Q30 66 62 78Q30 88-4 88ZM124 90Q80 78 48 94Q90 104 124 100Z", "#f7dc9c")
        self.box(36, 26, 14, 68, WHITE, 1)
        self.stroke("M43 29V92", RED, 12, stroke_dasharray="7 7", stroke_linecap="butt")
        self.star(90, 90, 9, ORANGE, 5, 0.45)

    def fort(self):
        self.star(98, 38, 19, ORANGE, 8, 0.5)
        self.star(98, 38, 11, GOLD, 8, 0.5)
        self.rod("M54 56L84 43", IRON, 8)
        self.pennant(28, 50, 30)
        self.shape("M10 98L14 46H24V53H33V46H43V53H52V46H62L68 98Z", self.lit("#c8b498", 40, 110))
        self.fill("M24 76v-9a4 4 0 0 1 8 0v9ZM44 76v-9a4 4 0 0 1 8 0v9Z", INK)

    def village(self):
        for x, top, tint in (
            (10, 50, GOLD),
            (34, 38, CREAM),
            (58, 48, "#f2705a"),
            (82, 56, "#8fd0e8"),
        ):
            self.shape(f"M{x} 78V{top}h24V78Z", tint)
            self.shape(f"M{x - 2} {top}l14-13l14 13Z", RED)
            self.fill(f"M{x + 4} {top + 6}h5v7h-5ZM{x + 15} {top + 6}h5v7h-5Z", INK)
        self.box(-2, 76, 124, 8, "#b8a898", 0.5)
        self.ship(62, 99, 0.5, INK, CREAM)

    def lamplight(self):
        self.fill("M92 14a13 13 0 1 0 12 20a11 11 0 0 1-12-20Z", "#fff6d0")
        self.glow(60, 76, 54, GOLD, 0.8)
        self.steamer()

    def mines(self):
        for place in ((28, 72, 10), (94, 74, 11), (58, 88, 18)):
            self.mine(*place)

    def foe(self):
        for x, y, radius in ((50, 38, 7), (38, 28, 10), (20, 22, 12)):
            self.disc(x, y, radius, "#2a2440", opacity=0.8)
        self.shape("M50 66L47 42H58L60 66ZM66 60V48H86L90 70H36V60Z", "#3a3452")
        self.stroke("M76 48V26M69 35H83", INK, 1.8)
        self.stroke("M70 54H85", "#ff5a48", 3)
        self.shape("M20 70H88L114 60L102 90H26Z", "#1c1830")
        self.fill("M78 78l5 7l4-8l5 7l4-9l4 6l4-9l-4 16H80Z", WHITE)
        self.mine(24, 92, 9)

    def snow(self):
        for _ in range(26):
            self.disc(self.chance.randrange(120), self.chance.randrange(100), 1.3, WHITE)

    def rain(self):
        drops = (
            f"M{self.chance.randrange(self.width)} {self.chance.randrange(100)}l4 9"
            for _ in range(self.width // 4)
        )
        self.stroke("".join(drops), STEEL, 0.8, opacity=0.7)

    def thunderheads(self, right):
        for tint, drop in (("#5a5490", 5), ("#2a2858", 0), ("#17163a", -11)):
            for x in range(0, right, 17):
                self.disc(x, 22 + drop - 20 * (x / right) ** 2 + x * 7 % 9, 17, tint)

    def lightning(self):
        self.bolt(72, 44, 1.25)
        self.thunderheads(140)

    def portrait(self, x, y, turn):
        with self.at(x, y, 0.2, turn), self.at(-330, -284):
            self.lines += drawn("sweeper").lines

    def pace_calm(self):
        self.ground("day", "lagoon")
        self.glow(52, 30, 40, "#fff6d0")
        self.disc(52, 30, 13, "#fffbe0")
        with self.at(178, 30, 0.5):
            self.palms()
        self.gull(84, 26, WHITE)
        self.gull(182, 24, WHITE)
        self.portrait(118, 86, 0)
        self.waves(89, 24, 1, 0.05)
        self.waves(104, 36, 1.5, 0.2)

    def pace_normal(self):
        self.ground("dusk", "deep")
        self.fill("M0 20H66L44 70H0Z", "#2a2858", opacity=0.65)
        self.bolt(34, 50, 0.9)
        self.thunderheads(84)
        self.waves(76, 24, 2, 0.05)
        self.portrait(136, 88, -2)
        self.waves(89, 34, 3, 0.1)
        self.mine(212, 102, 9)
        self.waves(104, 46, 4, 0.3)

    def pace_gale(self):
        self.ground("gale", "deep")
        self.glow(50, 44, 50, "#c8b8ff", 0.6)
        self.bolt(46, 48, 1.2)
        self.bolt(208, 38, 0.8)
        self.thunderheads(290)
        self.waves(70, 44, 7, 0.3)
        self.portrait(126, 84, -11)
        self.waves(84, 66, 10, 0.15)
        self.waves(102, 54, 8, 0.45)
        self.rain()


def view_of(kind):
    light, water, *things = VIEWS[kind].split()
    view = View()
    view.ground(light, water)
    for thing in things:
        getattr(view, thing)()
    view.waves(101)
    return view
