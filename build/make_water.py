"""Draws the sprites that come in many frames: water, foam, spray and the plume of a mine.

Run it from anywhere. It is seeded, so it rewrites the same files.
"""

import cmath
import math
from itertools import pairwise
from pathlib import Path
from random import Random

ASSETS = Path(__file__).resolve().parent.parent / "assets"
Outline = list[complex]


def save(name: str, frame: int, body: str, size: tuple = (64, 64), theme: str = "") -> None:
    folder = (ASSETS / "themes" / theme if theme else ASSETS) / "sprites"
    head = '<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}">'
    file = folder / (f"{name}.{frame + 1}.svg" if frame else f"{name}.svg")
    file.write_text(f"{head.format(*size)}\n{body}</svg>\n", newline="\n")


def at(point: complex) -> str:
    return f"{round(point.real, 1):g} {round(point.imag, 1):g}"


def line(points: Outline) -> str:
    return "M" + " ".join(map(at, points)) if points else ""


def blob(points: Outline) -> str:
    """A closed curve that rounds off each corner."""
    pairs = list(zip(points, points[1:] + points[:1], strict=True))
    curves = "".join(f"Q{at(a)} {at((a + b) / 2)}" for a, b in pairs)
    return f"M{at(sum(pairs[-1]) / 2)}{curves}Z" if points else ""


def disc(centre: complex, radius: float) -> str:
    r = round(radius, 1)
    arcs = f"a{r} {r} 0 1 1 {2 * r} 0a{r} {r} 0 1 1 {-2 * r} 0"
    return f"M{at(centre - r)}{arcs}Z" if r > 0.2 else ""


def fill(path: str, colour: str, opacity: float = 1, rule: str = "nonzero") -> str:
    extra = f' opacity="{opacity:.2f}"' * (opacity < 1) + f' fill-rule="{rule}"' * (
        rule != "nonzero"
    )
    return f'<path d="{path}" fill="{colour}"{extra}/>\n' if path else ""


def stroke(path: str, colour: str, width: float, opacity: float = 1) -> str:
    ink = f'stroke="{colour}" stroke-width="{width:.1f}" opacity="{opacity:.2f}"'
    return f'<path d="{path}" fill="none" {ink} stroke-linecap="round" stroke-linejoin="round"/>\n'


def fade(name: str, start: float, end: float, *stops: tuple, radial: bool = False) -> str:
    """A gradient downwards, or outwards from the top left. A stop is (offset, colour, opacity)."""
    kind = "radialGradient" if radial else "linearGradient"
    place = f'cx="0" cy="0" r="{end}"' if radial else f'x1="0" y1="{start}" x2="0" y2="{end}"'
    steps = "".join(
        f'<stop offset="{o}" stop-color="{c}" stop-opacity="{a}"/>' for o, c, a in stops
    )
    head = f'<{kind} id="{name}" gradientUnits="userSpaceOnUse" {place}>'
    return f"<defs>{head}{steps}</{kind}></defs>\n"


def keep_side(points: Outline, through: complex, outwards: complex) -> Outline:
    """SDL ignores clip paths, so shapes are cut here."""
    kept = []
    for a, b in zip(points, points[1:] + points[:1], strict=True):
        past_a, past_b = (((p - through) / outwards).real for p in (a, b))
        kept += [a] * (past_a <= 0)
        if past_a * past_b < 0:
            kept.append(a + (b - a) * past_a / (past_a - past_b))
    return kept


def within(points: Outline, convex: Outline) -> Outline:
    for a, b in zip(convex, convex[1:] + convex[:1], strict=True):
        points = keep_side(points, a, (b - a) * -1j)
    return points


def cell(is_hex: bool, inset: float, radius: float = 0) -> Outline:
    """Clockwise, with rounded corners."""
    sides, centre, first = (6, 32 + 37j, -90) if is_hex else (4, 32 + 32j, -45)
    reach, half = (32 - inset - radius) / math.cos(math.pi / sides), 180 / sides
    return [
        centre
        + cmath.rect(reach, math.radians(first + 2 * half * n))
        + cmath.rect(radius, math.radians(first + 2 * half * n + half * turn))
        for n in range(sides)
        for turn in ((-1, -0.35, 0.35, 1) if radius else (0,))
    ]


def pools(rng: Random, across: int, gap: float, height: int = 64) -> list[Outline]:
    """Voronoi cells with a gap between them: the holes in foam, and the light on sand."""
    step = 64 / across
    seeds = [
        complex(x + y % 2 / 2 + rng.uniform(-0.1, 0.6), y + rng.uniform(0.1, 0.9)) * step
        for x in range(-1, across + 1)
        for y in range(-1, across + 2)
    ]
    found = []
    for seed in seeds:
        pool = [-14 - 14j, 78 - 14j, complex(78, height + 14), complex(-14, height + 14)]
        for other in seeds:
            if other != seed:
                way = (other - seed) / abs(other - seed)
                pool = keep_side(pool, (seed + other) / 2 - way * gap / 2, way)
        if any(0 < p.real < 64 and 0 < p.imag < height for p in pool):
            found.append(pool)
    return found


# For each variant: the colours at its top and bottom, and its swells as (height, phase, whitecap).
DEEPS = [
    ("#2590e2", "#1467c4", [(25, 0.1, 0), (43, 0.6, 0)]),
    ("#2188dc", "#1261be", [(31, 0.45, 1), (48, 0.95, 0)]),
    ("#2896e5", "#166dc9", [(21, 0.75, 0), (39, 0.3, 0)]),
    ("#1f84d9", "#115dba", [(28, 0.9, 0), (46, 0.35, 0)]),
    ("#2693e3", "#1569c6", [(22, 0.3, 0), (41, 0.72, 1)]),
    ("#228bde", "#1364c1", [(33, 0.62, 0), (50, 0.15, 0)]),
]


def deep_water(variant: int, is_hex: bool) -> str:
    top, bottom, swells = DEEPS[variant]
    height, radius = (74, 5) if is_hex else (64, 7)
    rim = cell(is_hex, 1.5 if is_hex else 1.9, radius)
    lit = within([p - 2 - 4.2j for p in rim], rim)
    face = within([p + 2 + 2.4j for p in rim], lit)
    body = fade("f", 4, height - 6, (0, top, 1), (1, bottom, 1))
    body += fill(f"M-2 -2H66V{height + 2}H-2Z", "#062a5c") + fill(line(rim), "#0a3e8a")
    body += fill(line(lit), "#84d2fa") + fill(line(face), "url(#f)")
    for level, phase, has_whitecap in swells:
        # A trochoid, which has the sharp crests and long troughs of real water.
        turns = [n / 10 for n in range(-15, 16)]
        curve = [
            complex(
                64 * phase + 44 * turn - 4.6 * math.sin(math.tau * turn),
                level * height / 64 - 3.4 * math.cos(math.tau * turn),
            )
            for turn in turns
        ]
        body += fill(line(within([*curve, 140 + 90j, -80 + 90j], face)), "#083f9a", 0.2)
        under = [
            p + 1.1j + 1.9j * (1 + math.cos(math.tau * t)) / 2
            for p, t in zip(curve, turns, strict=True)
        ]
        body += fill(line(within(curve + under[::-1], face)), "#7fd4ff", 0.34)
        if has_whitecap:
            peak = curve[15]
            cap = [*curve[12:19], peak + 5 + 4.4j, peak + 1 + 3j, peak - 2 + 4.6j, peak - 5 + 3.6j]
            body += fill(line(within(cap, face)), "#e6f8ff", 0.8)
    return body


FISH = "M0 0Q5 -4 11 -0.6L15 -3.4L14 0L15 3.4L11 0.6Q5 4 0 0Z"


def shallows(variant: int, is_hex: bool) -> str:
    """The first is nearly plain, as the numbers stand on it."""
    rng, height = Random(variant), 74 if is_hex else 64
    sheet = f"M-2 -2H66V{height + 2}H-2Z"
    body = fill(sheet, "#d2f5f1")
    for level in (0.3, 0.7) if variant else ():
        # Ripples of light on the sand, which taper away before the next cell.
        left, y = rng.uniform(7, 26), height * level + rng.uniform(-6, 6)
        half = rng.uniform(11, 15)
        ripple = f"M{at(complex(left, y))}q{at(half / 2 - 5j)} {at(half - 0.8j)}t{at(half - 1j)}"
        ripple += f"q{at(-half / 2 + 7.5j)} {at(-half + 3j)}t{at(-half - 1.2j)}Z"
        body += fill(ripple, rng.choice(("#f4fffd", "#aee8e8")), 0.75)
    if variant == 7:
        body = fill(sheet, "#d2f5f1")
        for x, y in ((17, 27), (31, 39)):
            body += (
                f'<g transform="translate({x} {y}) rotate(-14)">{fill(FISH, "#4fb4c2", 0.36)}</g>'
            )
    inner = line(cell(True, 0.8)) if is_hex else "M1.6 1.6H64V64H1.6"
    return body + fill(f"{sheet}{inner}Z", "#9fdadd", rule="evenodd")


def surf_line(variant: int) -> str:
    """Each variant ends at the same depth, so that any two join."""
    rng, scallops = Random(variant + 4), ""
    cuts = [0, *(n * 16 + rng.uniform(-4.5, 4.5) for n in (1, 2, 3)), 64]
    for left, right in pairwise(cuts):
        dip = 3.6 if right == 64 else rng.uniform(3, 5)
        belly = complex((left + right) / 2, 4 + (right - left) * 0.36)
        scallops += f"Q{at(belly)} {at(complex(right, dip))}"
    bubbles = "".join(
        disc(complex(x + rng.uniform(-1, 1), rng.uniform(8, 9.5)), rng.uniform(0.9, 1.5))
        for x in cuts[1:4]
    )
    body = fade("w", 0, 14, *SHELF) + fill("M0 0H64V14H0Z", "url(#w)")
    return body + fill(f"M0 0V3.6{scallops}V0Z{bubbles}", "#ffffff")


SHELF = (0, "#19b2dc", 0.95), (0.5, "#2fc4de", 0.66), (1, "#5fdce0", 0)


def corner(reach: int, stops: tuple) -> str:
    return fade("w", 0, reach, *stops, radial=True) + fill(f"M0 0H{reach}V{reach}H0Z", "url(#w)")


def foam(frame: int) -> str:
    gap, opacity = [(11, 1), (4.6, 0.9), (2.8, 0.75), (1.8, 0.55), (1.2, 0.35)][frame]
    holes = "".join(map(blob, pools(Random(2), 3, gap)))
    return fill(f"M-20 -20H90V90H-20Z{holes}", "#ffffff", opacity, "evenodd")


def spray(frame: int) -> str:
    rng, centre, spent = Random(5), complex(32 + 64 * frame, 32), frame / 3
    puffs, drops = [(centre, 13 * (1 - spent))], ""
    for n in range(9):
        way = cmath.rect(1, n * 0.7 + rng.uniform(-0.2, 0.2))
        puffs.append(
            (
                centre + way * (11 + 7 * spent) * rng.uniform(0.8, 1.2),
                rng.uniform(5, 8) * (1 - 0.75 * spent),
            )
        )
        drops += disc(
            centre + way * 1j * (22 + 5 * spent + rng.uniform(0, 3)),
            rng.uniform(1, 2.1) * (1 - 0.4 * spent),
        )
    shade = "".join(disc(middle + 1.6j, radius + 0.5) for middle, radius in puffs)
    white = "".join(disc(*puff) for puff in puffs)
    return fill(shade, "#5cbdf0", 0.9 - 0.5 * spent) + fill(
        white + drops, "#ffffff", 1 - 0.3 * spent
    )


PLUME_FRAMES = 18
JETS = (1, 140), (-11, 120), (12, 112), (-24, 86), (23, 94), (-35, 50), (36, 56), (-8, 66), (9, 48)
"""How far each leans, and how high it goes."""


def plume(frame: int) -> str:
    """Jets shoot up from 50,153, swell into cloud, and fall back."""
    rng, spent, foot = Random(3), (frame + 1) / (PLUME_FRAMES + 0.6), 50 + 153j
    risen = 1 - (1 - min(1, spent / 0.45)) ** 2.4
    fallen = max(0, spent - 0.42) / 0.58
    opacity = min(1, 2.2 * (1 - fallen))
    ring = [
        foot
        + 3j
        + complex(math.cos(n * math.pi / 4), 0.36 * math.sin(n * math.pi / 4))
        * (22 + 28 * spent**0.6)
        for n in range(8)
    ]
    body = fill(blob(ring), "#1673c4", 0.55 * (1 - spent)) + stroke(
        blob(ring), "#ffffff", 3.2 - 2.4 * spent, opacity
    )
    drops = ""
    # From the back to the front, each with its own shaded side, which gives the column depth.
    for lean, tall in JETS:
        height = tall * risen * (1 - 0.62 * fallen**2)
        tip = foot + complex(lean * (0.45 + 0.6 * spent**0.5), -height)
        root, puffs = foot + lean * 0.3, []
        for n in range(1, count := 4 + tall // 12):
            share = n / count
            along = complex((tip - root).real * share**1.7, -height * share)
            girth = rng.uniform(3.5, 7.5) * (1.15 - 0.75 * share) * (0.5 + 0.8 * risen)
            girth *= 1 - fallen**1.5 * rng.uniform(0.6, 1)
            puffs.append((root + along + rng.uniform(-3, 3) * (1 + 2 * fallen), girth))
        body += cloud(puffs, opacity, (root, tip, 6.5 * (1 - fallen) ** 2))
        for _ in range(6):
            flung = complex(rng.uniform(-11, 11), rng.uniform(-8, 22)) * (0.4 + 0.8 * spent)
            drops += disc(tip + flung + 25j * fallen**2, rng.uniform(0.5, 1.4))
    surge = [
        (
            foot + n * (2.6 + 4.4 * spent**0.6) + (5 - abs(n)) * 0.9j,
            rng.uniform(3.5, 6.5) * (1 - 0.7 * fallen),
        )
        for n in range(-5, 6)
    ]
    return body + cloud(surge, opacity) + fill(drops, "#ffffff", opacity)


def cloud(puffs: list, opacity: float, jet: tuple = (0, 0, 0)) -> str:
    body, (root, tip, half) = "", jet
    for colour, size, shift in (
        ("#2b8fdf", 1, 0),
        ("#aee2fc", 0.84, -0.14 - 0.1j),
        ("#fff", 0.55, -0.32 - 0.3j),
    ):
        spike = line([root + half * (shift.real - size), tip, root + half * (shift.real + size)])
        discs = "".join(disc(middle + shift * girth, girth * size) for middle, girth in puffs)
        body += fill(f"{spike}Z{discs}", colour, opacity)
    return body


def scope_cell(variant: int, is_hex: bool) -> str:
    """Sonar's plain cell, with the contours of the sea bed in place of its ring."""
    name = "hex_covered" if is_hex else "covered"
    plain = (ASSETS / "themes" / "sonar" / "sprites" / f"{name}.svg").read_text().splitlines()
    body = "".join(f"{row}\n" for row in plain[1:-1] if not row.startswith("<circle"))
    face, rng = cell(is_hex, 7), Random(variant)
    centre = complex(32, 37 if is_hex else 32) + cmath.rect(30, variant * 1.3)
    for radius in (16, 29, 42):
        outer, inner = (
            [centre + cmath.rect(r, n * math.tau / 28) for n in range(28)]
            for r in (radius, radius - 1.5)
        )
        band = "".join(line(within(points, face)) + "Z" for points in (outer, inner))
        body += fill(band, "#6dffc0", rng.uniform(0.12, 0.22), "evenodd")
    return body


def sonar() -> None:
    for prefix, size in (("", (64, 64)), ("hex_", (64, 74))):
        for variant in range(1, 6):
            save(f"{prefix}covered", variant, scope_cell(variant, bool(prefix)), size, "sonar")
    for frame in range(1, 5):
        lines = "".join(f"M0 {y}h64v{3 - frame / 2}H0Z" for y in range(2, 64, 8))
        save("foam", frame, fill(lines, "#ffffff", 0.75 - 0.15 * frame), theme="sonar")


def classic() -> None:
    for prefix, size in (("", (64, 64)), ("hex_", (64, 74))):
        for variant in range(len(DEEPS)):
            save(f"{prefix}covered", variant, deep_water(variant, bool(prefix)), size)
        for variant in range(8):
            save(f"{prefix}open", variant, shallows(variant, bool(prefix)), size)
    for variant in range(3):
        save("edge", variant, surf_line(variant))
    save("edge_corner", 0, corner(14, SHELF) + fill(disc(0, 4.6), "#ffffff"))
    for frame in range(5):
        save("foam", frame, foam(frame))
    save("spray.strip4", 0, "".join(map(spray, range(4))), (256, 64))
    for frame in range(PLUME_FRAMES):
        save("plume", frame, plume(frame), (100, 180))


if __name__ == "__main__":
    classic()
    sonar()
