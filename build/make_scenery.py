"""Draws the rocks, fog and landmarks of every smooth built-in pack: python build/make_scenery.py"""

from typing import NamedTuple

from make_fittings import Sheet, mix


class Paints(NamedTuple):
    ink: str
    surf: str
    cliff: str
    facet: str
    """The sides of the rocks that the sun falls on."""
    turf: str
    fog: str
    cloud: str
    face: str
    """The ground of a count."""
    band: str
    buoy: str
    wood: str
    light: str
    haze: float = 0.42
    is_plain: bool = False


_COLOURS = {
    "classic": "#0c1633 #ffffff #453a78 #c9809a #4fa66f #cfc4f2 #ffffff #fff6e0 #e5362b #ffcb3d"
    " #c98a45 #ffc02e",
    "steel": "#08131f #ffffff #34495e #8ba2b8 #5d8f78 #a9a2e0 #ffffff #ffffff #e5362b #ffc94d"
    " #c2925a #ffb81f",
    "sonar": "#010605 #39f5a5 #0a4a36 #22a877 #146b4b #6fb4d6 #16394a #031a14 #39f5a5 #ffb03d"
    " #d9a95c #e4ff6b",
    "heat": "#2b2320 #9fd3ee #8a4a3a #e08a5a #f2c477 #7fa9dd #ffffff #ffffff #e0261a #ffc42e"
    " #c07a3c #ff9d1f",
    "high-contrast": "#000000 #ffffff #7a4a12 #c98a3a #7a4a12 #4d7dff #000000 #ffffff #ff5a1f"
    " #ffe600 #ff9500 #ffe600",
}
PAINTS = {pack: Paints(*colours.split()) for pack, colours in _COLOURS.items()}
PAINTS["sonar"] = PAINTS["sonar"]._replace(haze=0.26)
PAINTS["high-contrast"] = PAINTS["high-contrast"]._replace(haze=0.36, is_plain=True)
_DIGITS = (
    "M12 4C3 4 3 28 12 28C21 28 21 4 12 4Z",
    "M7 8.5L13 4V28M6.5 28H19",
    "M5.5 9C7 2 18.5 2.5 18.5 10.5C18.5 16 9 21 5.5 28H19",
    "M5.5 6.5C12 0 24 8 11.5 15.5C25 18 17 34 5 25.5",
    "M16 28V4L4 21H20.5",
    "M18 4H7.5L6.5 14.5C23 9 23 34 5.5 26.5",
    "M16.5 4.5C2 3 2 28 12 28C21 28 21 14 12.5 14Q7 14 5.5 19",
    "M5 4H19L10 28",
    "M12 15C3 13 5 4 12 4C19 4 21 13 12 15C1 18 4 28 12 28C20 28 23 18 12 15Z",
    "M7.5 27.5C22 29 22 4 12 4C3 4 3 18 11.5 18Q17 18 18.5 13",
)


class Part(Sheet):
    """One sprite. Its frames lie side by side."""

    def __init__(self, paints, width=64, height=64, frames=1):
        super().__init__(width * frames, height)
        self.paints, self._step = paints, width

    def frames(self):
        for frame in range(self.width // self._step):
            self.lines.append(f'<g transform="translate({frame * self._step} 0)">')
            yield frame
            self.lines.append("</g>")

    def inked(self, path, paint, width=2.2, **more):
        line = {"stroke": self.paints.ink, "stroke_width": width, "stroke_linejoin": "round"}
        self.fill(path, paint, **line | more)

    def below(self, top, paint, **more):
        self.fill(f"M-4 {top}H68V28H-4Z", paint, **more)


def coast(part):
    paints = part.paints
    part.below(0.8, paints.surf, opacity=1 if paints.is_plain else 0.85)
    part.below(3.4, paints.ink)
    part.below(5.2, paints.cliff)
    if paints.is_plain:
        return
    for left, width in ((2, 9), (19, 6), (33, 11), (52, 7)):
        part.fill(f"M{left} 15l{width * 0.3} -9.5l{width * 0.7} 9.5Z", paints.facet, opacity=0.8)
    tufts = "M-16 13.5" + "q8 -4 16 0" * 6 + "V28H-16Z"
    part.fill(tufts, mix(paints.turf, paints.ink, 0.45), transform="translate(0 -1.2)")
    part.fill(tufts, mix(paints.turf, "#f4ffb0", 0.3))
    part.below(15.5, paints.turf)


def _crag(part, x, y, zoom):
    paints, place = part.paints, {"transform": f"translate({x} {y}) scale({zoom})"}
    outline = "M-17 0L-12-13L-7-15L-1-27L7-20L10-11L14-9L18 0Q0 5-17 0Z"
    part.fill(outline, mix(paints.cliff, paints.facet, 0.2), **place)
    part.fill("M-17 0L-12-13L-7-15L-1-27L1-15L-4-8L-3 2.5Z", paints.facet, **place)
    part.fill("M-7-15L-1-27L-3-16L-8-9Z", mix(paints.facet, "#ffffff", 0.45), **place)
    part.fill("M10-11L14-9L18 0L7 2Z", mix(paints.cliff, paints.ink, 0.4), **place)
    part.inked(outline, "none", 1.8 / zoom, **place)


def _pine(part, x, y, zoom):
    paints, place = part.paints, {"transform": f"translate({x} {y}) scale({zoom})"}
    outline = "M0-26L7-15H4L10-6H6L12 1H-12L-6-6H-10L-4-15H-7Z"
    part.stroke("M0 0V4", paints.ink, 3.5, **place)
    part.fill(outline, mix(paints.turf, paints.ink, 0.5), **place)
    part.fill("M0-26V1H-12L-6-6H-10L-4-15H-7Z", mix(paints.turf, paints.ink, 0.15), **place)
    part.inked(outline, "none", 1.6 / zoom, **place)


def rock(part):
    groups = (
        [(_crag, 32, 38, 0.95)],
        [(_pine, 38, 31, 0.8), (_pine, 26, 37, 0.9)],
        [(_crag, 36, 33, 0.75), (_crag, 24, 39, 0.45)],
        [(_crag, 28, 36, 0.7), (_pine, 40, 38, 0.65)],
    )
    for frame in part.frames():
        for draw, *place in groups[0 if part.paints.is_plain else frame]:
            draw(part, *place)


def fog(part):
    paints = part.paints
    billows = "M-10.670 8" + "a12 11 0 0 1 21.333 0" * 4
    billows = "M-4 3H68" if paints.is_plain else billows
    part.fill(f"{billows}V28H-11Z", paints.fog, opacity=paints.haze)
    if not paints.is_plain:
        part.stroke(billows, paints.fog, 7, opacity=0.5, transform="translate(0 3.5)")
    part.stroke(billows, mix(paints.fog, paints.ink, 0.35), 3.4, opacity=0.6)
    part.stroke(billows, mix(paints.fog, "#ffffff", 0.75), 2, transform="translate(0 .8)")


def mist(part):
    paints = part.paints
    wisps = (
        "M9 21H27M33 21H38M29 45H55M19 45H23",
        "M30 19H53M20 19H24M10 43H30M36 43H42",
        "M14 24H36M42 24H47M26 47H47M16 47H20",
    )
    for frame in part.frames():
        path = "M10 20H54M10 44H54" if paints.is_plain else wisps[frame]
        tint = paints.fog if paints.is_plain else mix(paints.fog, "#ffffff", 0.7)
        part.stroke(path, tint, 3 if paints.is_plain else 5, opacity=paints.haze + 0.08)


def fog_open(part):
    paints = part.paints
    cloud = "M17 38a8 8 0 0 1 1-16a11.5 11.5 0 0 1 21.5-3a9.5 9.5 0 1 1 5.5 19Z"
    line = mix(paints.fog, paints.ink if paints.cloud == "#ffffff" else "#ffffff", 0.5)
    part.fill(cloud, paints.cloud)
    if not paints.is_plain:
        part.fill("M11 33Q30 38 53 31Q52 38 45 38H17Q13 38 11 33Z", paints.fog, opacity=0.6)
    part.stroke(cloud, line, 2.6)
    part.stroke("M14 45H36M42 45H50M22 51.5H44", line, 3)


def rope(part):
    paints = part.paints
    part.stroke("M-4 5.5H68", paints.ink, 7)
    part.stroke("M-4 5.5H68", mix(paints.wood, "#fff6e0", 0 if paints.is_plain else 0.55), 4.4)
    twists = "".join(f"M{x} 7.5l4-4" for x in range(-6, 70, 8))
    part.stroke(twists, mix(paints.wood, paints.ink, 0.45), 1.5)
    if not paints.is_plain:
        part.inked("M29.5 1.3h5a4.4 4.4 0 0 1 0 8.8h-5a4.4 4.4 0 0 1 0-8.8Z", "#f2662b", 1.4)
        part.stroke("M32 2.6V8.8", "#fff6e0", 2.6, stroke_linecap="butt")


def reach(part):
    dashes = "M10 7H22M42 7H54"
    part.stroke(dashes, part.paints.ink, 5.6, opacity=0.8)
    part.stroke(dashes, part.paints.buoy, 3.2)


def lit(part):
    part.below(0, part.paints.light, opacity=0.26)
    for depth in (12, 9, 6.5):
        part.fill(f"M-4-4H68V{depth}H-4Z", part.paints.light, opacity=0.25)
    part.fill("M-4-4H68V4.4H-4Z", part.paints.light)
    part.fill("M-4-4H68V1H-4Z", part.paints.ink)


def beam(part):
    paints = part.paints
    for frame in part.frames():
        band = ("M30 29L64 19V45L30 35Z", "M0 19L22 16H64V48H22L0 45Z", "M0 16H64V48H0Z")[frame]
        part.fill(band, paints.light, opacity=(0.95, 0.3, 0.22)[frame])
        if frame:
            sides = ("M0 19L22 16H64M0 45L22 48H64", "M0 16H64M0 48H64")[frame - 1]
            part.stroke(sides, paints.light, 1.6, opacity=0.75, stroke_linecap="butt")
        if frame == 1:
            part.inked("M1 19L15 32L1 45Z", paints.light, 1.8)
        elif frame:
            part.stroke("M4 26L9 32L4 38", paints.light, 2.6, opacity=0.9)


def lighthouse(part):
    paints = part.paints
    line = paints.band if paints.face == PAINTS["sonar"].face else paints.ink
    tower = "M19 20H45L52 61Q32 64 12 61Z"
    if not paints.is_plain:
        part.disc(32, 12, 12, paints.light, opacity=0.45)
    part.fill(tower, paints.face)
    part.fill("M19 20H45L45.8 24.5H18.2ZM12.9 56H51.1L52 61Q32 64 12 61Z", paints.band)
    if not paints.is_plain:
        part.fill("M41 20H45L52 61L45 62.5Z", paints.cliff, opacity=0.22)
    part.inked(tower, "none", stroke=line)
    part.inked("M25 9H39V18H25Z", mix(paints.light, "#ffffff", 0.35), 1.8)
    part.stroke("M32 9V18", paints.ink, 1.2)
    part.inked("M22 9.5Q26 2.5 32 1.5Q38 2.5 42 9.5Z", paints.band, 1.8)
    part.inked("M16 17.5H48V20.5H16Z", line, 1.4, stroke=line)


def buoy(part):
    paints = part.paints
    if not paints.is_plain:
        part.add("ellipse", cx=32, cy=55, rx=30, ry=7.5, fill=mix(paints.surf, "#1a8fd0", 0.6))
        part.stroke("M4 56Q32 67 60 56", paints.surf, 1.6)
        part.disc(32, 8, 8, paints.band, opacity=0.3)
    for paint, width in ((paints.ink, 5), (paints.buoy, 2.2)):
        part.stroke("M21 26L28 11H36L43 26M25 18H39", paint, width)
    part.disc(32, 7.5, 4.6, paints.band, stroke=paints.ink, stroke_width=1.8)
    body = "M32 21.5C50 21.5 55 31 55 41C55 53 46 59.5 32 59.5C18 59.5 9 53 9 41C9 31 14 21.5 32 21.5Z"
    part.fill(body, paints.buoy)
    if not paints.is_plain:
        part.fill("M55 41C55 53 46 59.5 32 59.5Q17 59.5 12 51Q50 64 51 29Z", "#e07a14", opacity=0.6)
        part.stroke("M13.5 38Q14 30 20 27", "#ffffff", 2.4, opacity=0.85)
    part.inked(body, "none")


def sign(part):
    paints = part.paints
    for left in (13, 45):
        part.inked(f"M{left} 11q3-3 6 0V61h-6Z", mix(paints.wood, paints.ink, 0.25), 1.8)
    for paint, width in ((paints.ink, 5), (mix(paints.wood, "#fff6e0", 0.55), 2.6)):
        part.stroke("M13 13.5H19Q32 21 45 13.5H51", paint, width)
    part.inked("M9 21.5H55q2 0 2 2V56q0 2-2 2H9q-2 0-2-2V23.5q0-2 2-2Z", paints.wood)
    part.fill("M11 25H53V55H11Z", paints.face)
    if not paints.is_plain:
        part.stroke("M11.5 35H17M47 45H52.5M11.5 45H14M50 35H52.5", paints.wood, 1, opacity=0.7)


def tally(part):
    for frame in part.frames():
        part.stroke(_DIGITS[frame], "#ffffff", 5.6, transform="translate(0 1) scale(1 .94)")


def draw(pack, paints):
    sizes = dict.fromkeys((coast, fog, rope, reach, lit), (64, 24, 1))
    sizes |= {rock: (64, 64, 4), mist: (64, 64, 3), beam: (64, 64, 3)}
    sizes |= dict.fromkeys((fog_open, lighthouse, buoy, sign), (64, 64, 1))
    sizes |= {tally: (24, 32, 10)} if pack == "classic" else {}
    for drawing, (width, height, frames) in sizes.items():
        part = Part(paints, width, height, frames)
        drawing(part)
        part.save(pack, drawing.__name__ + f".strip{frames}" * (frames > 1))


if __name__ == "__main__":
    for pack, paints in PAINTS.items():
        draw(pack, paints)
