"""Draws the panels, buttons, tabs and paper of every built-in pack: python build/make_fittings.py

Each box is drawn in units, three corners wide, in the colours of its pack's theme.toml.
"""

import tomllib
from pathlib import Path
from typing import NamedTuple

import pygame

from game.themes.names import BOXES

ASSETS = Path(__file__).resolve().parent.parent / "assets"


class Style(NamedTuple):
    metal: tuple[str, str, str]
    """The rims, from where the light falls to the shade."""
    outline: str
    enamel: str
    """The buttons' faces."""
    plaque: str
    paper: str
    wall: str
    """The ground of a page."""
    gloss: float = 1
    rounding: float = 1
    chamfered: bool = False
    rivets: bool = False


BRASS, STEEL = ("#ffeeb0", "#d9a33c", "#8a5a14"), ("#eef4f9", "#93a7ba", "#4a5d70")
PHOSPHOR, EMBER = ("#39f5a5", "#22a877", "#1f6b55"), ("#ffb347", "#ff6a3d", "#e0261a")
STYLES = {
    "classic": Style(BRASS, "#120a02", "#1a4485", "#a81c22", "#f3e6c4", "#10274d", rivets=True),
    "steel": Style(
        STEEL, "#060e17", "#34546f", "#17507c", "#e4edf3", "#14293e", 0.8, 0.6, rivets=True
    ),
    "sonar": Style(PHOSPHOR, "#010605", "#0f3d31", "#0b4434", "#03201a", "#051613", 0.3, 0.8, True),
    "heat": Style(EMBER, "#c9c2bd", "#f6f1ed", "#ffe3c2", "#fff6ec", "#ffffff", 0, 1.2),
    "high-contrast": Style(
        ("#ffffff",) * 3, "#000000", "#1c1c1c", "#000000", "#000000", "#000000", 0, 0.5
    ),
}


def folder_of(pack):
    return ASSETS if pack == "classic" else ASSETS / "themes" / pack


def colours_of(pack):
    return tomllib.loads((folder_of(pack) / "theme.toml").read_text())["colours"]


def mix(first, second, share):
    return "#{:02x}{:02x}{:02x}".format(*pygame.Color(first).lerp(second, share)[:3])


class Sheet:
    """An SVG in the making."""

    def __init__(self, width, height):
        self.width, self.height, self.lines = width, height, []

    def add(self, tag, **attributes):
        spelt = (
            f'{name.replace("_", "-")}="{value if isinstance(value, str) else f"{value:.4g}"}"'
            for name, value in attributes.items()
        )
        self.lines.append(f"<{tag} {' '.join(spelt)}/>")

    def fill(self, path, paint, **more):
        self.add("path", d=path, fill=paint, **more)

    def stroke(self, path, paint, width, **more):
        ends = {"stroke_linecap": "round", "stroke_linejoin": "round"}
        self.add("path", d=path, fill="none", stroke=paint, stroke_width=width, **ends | more)

    def disc(self, x, y, radius, paint, **more):
        self.add("circle", cx=x, cy=y, r=radius, fill=paint, **more)

    def fade(self, stops, top=0, bottom=None):
        """A paint that runs down through these colours, each given with its place."""
        name = f"g{len(self.lines)}"
        marks = "".join(f'<stop offset="{at:g}" stop-color="{tint}"/>' for at, tint in stops)
        span = f'x1="0" y1="{top}" x2="0" y2="{bottom or self.height}"'
        self.lines.append(
            f'<defs><linearGradient id="{name}" gradientUnits="userSpaceOnUse" {span}>'
            f"{marks}</linearGradient></defs>"
        )
        return f"url(#{name})"

    def save(self, pack, name):
        size = f'width="{self.width}" height="{self.height}"'
        head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {self.width} {self.height}">'  # noqa: E501
        text = "\n".join([head, *self.lines, "</svg>\n"])
        (folder_of(pack) / "sprites" / f"{name}.svg").write_text(text)


class Box(Sheet):
    def __init__(self, name, style, colours):
        super().__init__(3 * BOXES[name].corner, 3 * BOXES[name].corner)
        self.style, self.colours = style, colours

    def slab(self, inset, radius, paint, lip=0, footed=False, **more):
        """A layer of the box. It ends `lip` higher, or with square feet on the bottom edge."""
        radius = max(0.5, radius * self.style.rounding - inset * 0.7)
        foot = 0.01 if footed else radius
        near, far = inset, self.width - inset
        low = self.height if footed else far - lip

        def turn(size, x, y):
            return f"{'L' if self.style.chamfered else f'A{size:.3g} {size:.3g} 0 0 1 '}{x:.4g} {y:.4g}"  # noqa: E501

        path = (
            f"M{near + radius:.4g} {near}H{far - radius:.4g}{turn(radius, far, near + radius)}"
            f"V{low - foot:.4g}{turn(foot, far - foot, low)}H{near + foot:.4g}"
            f"{turn(foot, near, low - foot)}V{near + radius:.4g}"
            f"{turn(radius, near + radius, near)}Z"
        )
        self.fill(path, paint, **more)

    def metal(self):
        light, middle, dark = self.style.metal
        return self.fade([(0, light), (0.25, middle), (0.75, middle), (1, dark)])

    def glaze(self, colour, strength=1):
        """Enamel: a bright upper half that ends sharply."""
        gloss = self.style.gloss * strength
        shares = ((0, 0.34), (0.12, 0.17), (0.48, 0.06), (0.52, 0))
        stops = [(at, mix(colour, "#ffffff", share * gloss)) for at, share in shares]
        return self.fade([*stops, (1, mix(colour, "#000000", 0.25 * gloss))])

    def rivet(self, x, y, radius):
        light, middle, dark = self.style.metal
        self.disc(x, y + radius / 4, radius * 1.15, mix(dark, "#000000", 0.5))
        self.disc(x, y, radius, middle)
        self.disc(x - radius / 4, y - radius / 4, radius * 0.55, light)

    def panel(self):
        wall, gloss = self.style.wall, self.style.gloss
        self.slab(0, 13, self.style.outline)
        self.slab(0.8, 13, self.metal())
        if gloss:
            self.slab(3.2, 13, self.style.outline)
        lit = mix(wall, self.style.enamel, 0.6 * gloss)
        self.slab(3 + gloss, 13, self.fade([(0, lit), (0.33, wall), (1, wall)]))

    def page(self):
        style, side = self.style, self.width
        light, middle, dark = style.metal
        self.slab(0, 18, style.outline)
        rim = [
            (0, light),
            (0.06, middle),
            (0.33, middle),
            (0.67, middle),
            (0.94, middle),
            (1, dark),
        ]
        self.slab(1, 18, self.fade(rim))
        if style.rivets:
            self.slab(2.2, 18, "none", stroke=light, stroke_width=0.9, opacity=0.8)
            self.slab(8, 18, dark)
            self.slab(9, 18, style.outline)
            self.slab(10, 18, mix(style.wall, "#000000", 0.3))
            self.slab(12, 18, style.wall)
            for across in (4.9, side - 4.9):
                self.rivet(side / 2, across, 1.7)
                self.rivet(across, side / 2, 1.7)
        else:
            self.slab(2.5 if style.chamfered else 5, 18, style.wall)
        if style.chamfered:
            self.slab(7, 18, "none", stroke=dark, stroke_width=0.8)
            for turn in range(0, 360, 90):
                about = f"rotate({turn} {side / 2} {side / 2})"
                self.stroke("M3 34V16L16 3H34", light, 3.2, transform=about)
                self.stroke("M45 7v3M54 7v4.5M63 7v3", middle, 0.8, transform=about)

    def _button(self, face, rim, footed=False):
        style = self.style
        flat = not style.gloss and style.outline != "#000000"
        self.slab(0, 7, mix(face, "#000000", 0.22) if flat else style.outline, footed=footed)
        if not flat:
            self.slab(0.7, 7, rim, 1, footed)
        self.slab(1 if flat else 2, 7, self.glaze(face), 2 if flat else 1.2, footed)

    def button(self):
        self._button(self.style.enamel, self.metal())

    def main_button(self, footed=False):
        accent = self.colours["accent"]
        rim = self.fade([(0, mix(accent, "#ffffff", 0.8)), (1, mix(accent, "#000000", 0.4))])
        self._button(accent, rim if self.style.gloss else accent, footed)

    def tab(self):
        style = self.style
        self.slab(0, 8, mix(style.metal[1], style.wall, 0.45 if style.gloss else 0.2), footed=True)
        self.slab(1, 8, self.glaze(mix(style.enamel, style.wall, 0.55), 0.35), footed=True)

    def open_tab(self):
        self.main_button(footed=True)

    def row(self):
        style = self.style
        face = mix(style.enamel, style.wall, 0.45 * style.gloss)
        edge = mix(face, "#9fc4f0", 0.3) if style.rivets else self.colours["panel_edge"]
        self.slab(0, 6, self.fade([(0, edge), (1, mix(edge, face, 0.6 * style.gloss))]))
        self.slab(1, 6, self.fade([(0, mix(face, "#ffffff", 0.06 * style.gloss)), (1, face)]))

    def well(self):
        style = self.style
        ground = mix(style.wall, "#000000", 0.42 if style.gloss else 0.04)
        shade = mix(ground, "#000000", 0.6 * style.gloss)
        self.slab(0, 6, mix(style.wall, self.colours["panel_edge"], 0.75))
        self.slab(1, 6, self.fade([(0, shade), (0.25, ground), (1, ground)]))

    def plaque(self):
        self.slab(0, 10, self.style.outline)
        self.slab(0.8, 10, self.metal())
        self.slab(3, 10, self.glaze(self.style.plaque, 0.7))
        if self.style.rivets:
            for x in (8, self.width - 8):
                for y in (9, self.height - 9):
                    self.rivet(x, y, 1.5)

    def keycap(self):
        paper, ink = self.style.paper, self.colours["ink"]
        self.slab(0, 4.5, mix(paper, ink, 0.8))
        self.slab(0.8, 4.5, mix(paper, ink, 0.3))
        self.slab(1.3, 4.5, mix(paper, "#ffffff", 0.6 if self.style.rivets else 0.06), 2)

    def paper(self):
        """A chart: a graticule of alternate bars around a faint grid."""
        paper, ink, side = self.style.paper, self.colours["ink"], self.width
        third, line = side // 3, mix(paper, ink, 0.42)
        self.slab(0, 3, mix(paper, ink, 0.2))
        self.slab(1, 3, paper)
        for at in (third / 2, side / 2, side - third / 2) if self.style.gloss else ():
            self.stroke(f"M{at} 6V{side - 6}M6 {at}H{side - 6}", mix(paper, ink, 0.07), 0.8)
        for inset in (3, 5.5):
            self.stroke(f"M{inset} {inset}H{side - inset}V{side - inset}H{inset}Z", line, 0.6)
        for turn in range(0, 360, 90):
            bars = f"M3 3H{third / 2}v2.5H3ZM{third} 3h{third / 2}v2.5H{third}Z"
            bars += f"M{2 * third} 3h{third / 2}v2.5H{2 * third}Z"
            self.fill(bars, line, transform=f"rotate({turn} {side / 2} {side / 2})")


if __name__ == "__main__":
    for pack, style in STYLES.items():
        for name in BOXES:
            box = Box(name, style, colours_of(pack))
            getattr(box, name)()
            box.save(pack, name)
