"""Draws the modes' cards for every built-in pack: python build/make_cards.py

Each scene is drawn once in full colour, and the other packs see it through their own tints.
"""

import math
import re
from random import Random

import pygame
from make_fittings import Sheet, mix

NAVY, RED, CREAM, FOAM, GOLD = "#0c1633", "#e5362b", "#fff6e0", "#eafcff", "#ffd05a"
RAMPS = {
    "sonar": (("#010806", "#06382a", "#14946a", "#5cf7b8", "#e6fff4"), "#ffb03d", 1),
    "heat": (("#12060c", "#a81830", "#ff7a3d", "#ffd27a", "#ffffff"), "#1f6a9e", 1),
    "high-contrast": (("#000000", "#141414", "#707070", "#ffffff", "#ffffff"), "#ff9500", 1),
    "plain": (("#101010", "#505050", "#989898", "#d4d4d4", "#ffffff"), "#d01010", 1),
    "steel": (("#08131f", "#1d4668", "#5b8db3", "#b9d3e6", "#ffffff"), RED, 0.7),
}
"""The tints from dark to light, what becomes of red, and how strongly they apply."""


class Scene(Sheet):
    def __init__(self):
        super().__init__(120, 120)

    def band(self, top, bottom, *tints):
        stops = [(n / (len(tints) - 1), tint) for n, tint in enumerate(tints)]
        self.fill(f"M-2 {top - 1}H122V{bottom + 1}H-2Z", self.fade(stops, top, bottom))

    def swell(self, y, tint, length=40, shift=0, height=5, crest=FOAM):
        curve = f"M{-length - shift} {y}" + f"q{length / 2} {2 * height} {length} 0" * (
            160 // length + 2
        )
        self.fill(f"{curve}V122H{-length - shift}Z", tint)
        self.stroke(curve, crest, 1.3, opacity=0.85)

    def cloud(self, x, y, zoom, tint):
        path = "M-20 0q2-6 9-5q3-8 11-5q7-3 10 4q8-1 10 6Z"
        self.fill(path, tint, transform=f"translate({x} {y}) scale({zoom})", opacity=0.85)

    def gull(self, x, y, tint=NAVY):
        self.stroke(f"M{x - 5} {y - 2}q3-1 5 2q2-4 5-3", tint, 1.1)

    def mine(self, x, y, radius, body=NAVY, horn=RED, tilt=12):
        place = {"transform": f"translate({x} {y}) rotate({tilt}) scale({radius / 20:.3g})"}
        for turn in range(0, 360, 45):
            dx, dy = math.sin(math.radians(turn)), math.cos(math.radians(turn))
            self.stroke(f"M0 0L{25 * dx:.3g} {25 * dy:.3g}", body, 5.5, **place)
            self.disc(27 * dx, 27 * dy, 3.3, horn, **place)
        self.disc(0, 0, 20, body, **place)
        self.disc(-2, -2.5, 16, mix(body, "#6f86ad", 0.3), **place)
        self.stroke("M-19 3Q0 10 19 3", body, 2.4, **place)
        self.stroke("M-13-6A14 14 0 0 1-4-14", mix(body, "#ffffff", 0.75), 2.8, **place)
        for along, drop in ((-12, 9), (-4, 10.6), (4, 10.6), (12, 9)) if radius > 14 else ():
            self.disc(along, drop, 1, "#b9793f", **place)

    def buoy(self, x, y, zoom):
        place = {"transform": f"translate({x} {y}) scale({zoom})"}
        self.add("ellipse", cx=0, cy=1, rx=12, ry=3.5, fill=FOAM, **place)
        self.stroke("M0-10V-27", NAVY, 1.6, **place)
        self.fill("M.8-27l13 4.5l-13 4.5Z", RED, **place)
        self.fill("M-8 0L-4-13H4L8 0Q0 4-8 0Z", RED, **place)
        self.fill("M-6.5-4.5L-5.2-9H5.2L6.5-4.5Z", CREAM, **place)

    def ship(self, x, y, zoom, hull, house):
        place = {"transform": f"translate({x} {y}) scale({zoom})"}
        self.stroke("M9-22V-42M4-35H14M-27-10V-27M23-13l12-5", hull, 1.6, **place)
        for left in (-16, -5):
            self.fill(f"M{left} -16l-1.5-14h7l1.5 14Z", RED, **place)
            self.fill(f"M{left - 1.2} -27l-.3-4h7l.3 4Z", hull, **place)
        self.fill("M-23-7V-18H4V-26H16V-18H20V-14H26V-7Z", house, **place)
        self.stroke("M7-22.5h7M-19-13h35", hull, 1.8, stroke_dasharray="1 3.5", **place)
        self.fill("M-40-9H14L45-13L35 4H-35Z", hull, **place)
        self.fill("M-36.5 0H37.5L35 4H-35Z", RED, **place)
        self.fill("M-56 5Q-20 1 28 4Q37-5 46 4Q10 10-56 5Z", FOAM, **place)

    def classic(self):
        self.band(0, 72, "#33327a", "#b3508a", "#ff8f66", "#ffd98a")
        self.disc(60, 58, 44, "#ffe2a0", opacity=0.25)
        self.disc(60, 58, 36, "#fff0b8")
        self.cloud(18, 24, 0.9, "#f7a08c")
        self.gull(98, 16)
        self.band(72, 120, "#3c4f9e", "#123a84")
        self.mine(60, 68, 25)
        self.swell(84, "#1560b8", 40, 8)
        self.swell(102, "#0c3f8e", 48, 30)

    def no_guess(self):
        self.band(0, 88, "#070f33", "#152a6b", "#2f5cab")
        chance = Random(4)
        for _ in range(22):
            self.disc(chance.uniform(0, 120), chance.uniform(0, 70), chance.uniform(0.4, 1), CREAM)
        for spread, strength in ((24, 0.25), (12, 0.5)):
            beams = f"M60 30L-2 {24 - spread}v{2 * spread}ZM60 30L122 {24 - spread}v{2 * spread}Z"
            self.fill(beams, "#ffe9a0", opacity=strength)
        self.band(88, 120, "#17408c", "#0a2460")
        self.fill("M22 106L34 94L46 88H74L88 96L100 106Z", NAVY)
        self.fill("M47 92L53 39H67L73 92Z", CREAM)
        self.fill("M48.2 81L49.5 70H70.5L71.8 81ZM50.7 59L52 48H68L69.3 59Z", RED)
        self.fill("M63 92V39H67L73 92Z", NAVY, opacity=0.25)
        self.disc(60, 30, 14, "#ffe9a0", opacity=0.45)
        self.fill("M54 24h12v12H54Z", "#fffbe0")
        self.fill("M49 36h22v4H49ZM51 24L60 15L69 24Z", RED)
        self.swell(102, "#0e3a86", 30, 4, 4)

    def fair(self):
        self.band(0, 66, "#2a8fe0", "#7fd0f5", "#e3f8ff")
        self.cloud(22, 30, 1.1, "#ffffff")
        self.cloud(102, 46, 0.9, "#ffffff")
        self.gull(92, 16)
        self.band(66, 120, "#1f9bd6", "#0f62b4")
        place = {"transform": "translate(60 62) rotate(20)", "fill": "none", "cx": 0, "cy": 0}
        self.stroke(
            "M-30-30Q0-44 30-30Q44 0 30 30Q0 44-30 30Q-44 0-30-30",
            "#8a5a14",
            1.8,
            transform="translate(60 62) rotate(20) scale(.92)",
        )
        self.add("circle", r=24, stroke=NAVY, stroke_width=19, **place)
        self.add("circle", r=24, stroke=CREAM, stroke_width=16, **place)
        for turn in range(20, 380, 90):
            about = f"translate(60 62) rotate({turn})"
            self.stroke(
                "M9.2-22.2A24 24 0 0 1 22.2-9.2", RED, 16, stroke_linecap="butt", transform=about
            )
        self.add("circle", r=18.5, stroke=NAVY, stroke_width=5, opacity=0.15, **place)
        self.stroke("M35 50A28 28 0 0 1 52 35", "#ffffff", 2.4, opacity=0.8)
        self.swell(86, "#1479c9", 40, 18)
        self.swell(103, "#0c55a8", 48, 4)

    def hex(self):
        self.band(0, 120, "#062a5c", "#062a5c")
        shallows = {(0, 1), (-1, 1), (-1, 0), (-1, 2), (-2, 2), (-2, 1), (0, 2)}
        for row in range(-2, 3):
            for column in range(-3, 4):
                x, y = 60 + 38 * (column + row / 2), 58 + 33 * row
                if not -19 < x < 139:
                    continue
                place, is_open = {"transform": f"translate({x} {y})"}, (column, row) in shallows
                outline = "M0-20.5L17.8-10.2V10.2L0 20.5L-17.8 10.2V-10.2Z"
                self.fill(outline, "#cdf3ee" if is_open else "#1673cf", **place)
                if (column, row) in ((0, 1), (-1, 1), (-1, 0)):
                    self.stroke("M-4-4L1-8V8M-4 8H6", "#1238d6", 3.6, **place)
                elif not is_open:
                    self.stroke("M-16 8V-9.2L0-18.5L16-9.2", "#8fd8ff", 1.6, **place)
                    self.stroke("M-10 3q5 4 10 0q5 4 10 0", "#5ab4f0", 1.2, **place)
        self.fill("M60 37.5L77.8 47.8V68.2L60 78.5L42.2 68.2V47.8Z", GOLD)
        self.buoy(59, 70, 1.15)

    def density(self):
        self.band(0, 120, "#6fe0e0", "#1c9cc4", "#0f5a9e", "#0a2c66")
        self.fill("M20-2H36L6 122H-20ZM56-2H66L62 122H38ZM86-2H100L128 122H98Z", FOAM, opacity=0.14)
        far = ((14, 26, 5), (50, 17, 4), (104, 22, 5), (108, 70, 6), (66, 96, 5), (10, 92, 5))
        near = ((84, 36, 9), (27, 52, 10), (92, 92, 10), (34, 94, 8), (60, 62, 15))
        for mines, body, horn in ((far, "#14568f", "#14568f"), (near, NAVY, RED)):
            for x, y, radius in mines:
                self.stroke(f"M{x} {y}V122", body, radius / 6, stroke_dasharray="2 2.5")
                self.mine(x, y, radius, body, horn, tilt=x)
        self.fill("M-2 112Q20 106 44 114T90 113T122 110V122H-2Z", "#071a42")
        for x, y, radius in ((44, 36, 2), (47, 29, 1.3), (72, 14, 1.6), (100, 52, 1.5)):
            self.disc(x, y, radius, FOAM, opacity=0.7)

    def convoy(self):
        self.band(0, 50, "#3f7fd0", "#ffc9a0", "#ffe9b8")
        self.cloud(92, 20, 1.1, CREAM)
        self.band(50, 120, "#2f7fc4", "#0b3a86")
        self.fill("M6 50H30Q60 66 122 78V116Q30 100 6 50Z", "#8fe6ea", opacity=0.6)
        self.ship(24, 54, 0.36, "#3a4f86", CREAM)
        self.ship(44, 69, 0.55, "#24356b", CREAM)
        self.buoy(100, 62, 0.55)
        self.ship(66, 95, 0.92, NAVY, CREAM)
        self.mine(17, 106, 7)
        self.swell(109, "#0a3580", 30, 2, 3)

    def voyage(self):
        self.band(0, 120, "#fbf0d0", "#ecd29a")
        self.stroke("".join(f"M{n} 0V120M0 {n}H120" for n in range(12, 120, 24)), "#c9a968", 0.6)
        for coast in (
            "M-4-4H44Q50 10 36 16T24 34T-4 44Z",
            "M124 124H70Q68 108 84 106T102 90T124 84Z",
        ):
            self.stroke(coast, "#8fd0d0", 9, opacity=0.7)
            self.fill(coast, "#79a85e", stroke="#3d5a34", stroke_width=1.2)
        self.stroke("M16 106Q50 112 40 92T84 58T92 26", RED, 2.6, stroke_dasharray="3 5")
        self.stroke("M86 14l12 12m0-12l-12 12", RED, 4)
        self.disc(16, 106, 4, RED)
        self.disc(58, 58, 25, CREAM, stroke=NAVY, stroke_width=1.6)
        self.disc(58, 58, 20, "none", stroke=NAVY, stroke_width=3, stroke_dasharray="1 4.2")
        for turn in (45, 135, 225, 315, 90, 180, 270, 0):
            place = f"translate(58 58) rotate({turn + 12}) scale({0.62 if turn % 90 else 1})"
            self.fill("M0 0L-6-6L0-36Z", NAVY if turn else RED, transform=place)
            self.fill("M0 0L6-6L0-36Z", "#d9a33c", transform=place)
        self.disc(58, 58, 3, CREAM)


def tinted(line, ramp, red, strength):
    def tint(match):
        if match[0] == RED:
            return red
        place = pygame.Color(match[0]).grayscale().r / 256 * (len(ramp) - 1)
        return mix(match[0], mix(ramp[int(place)], ramp[int(place) + 1], place % 1), strength)

    return re.sub("#[0-9a-f]{6}", tint, line)


if __name__ == "__main__":
    for name in ("classic", "no_guess", "fair", "hex", "density", "convoy", "voyage"):
        scene = Scene()
        getattr(scene, name)()
        scene.save("classic", f"card_{name}")
        lines = scene.lines
        for pack, ramp in RAMPS.items():
            scene.lines = [tinted(line, *ramp) for line in lines]
            scene.save(pack, f"card_{name}")
