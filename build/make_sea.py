"""Draws Patrol's skies, coasts, weather and craft: python build/make_sea.py

Run make_harbour.py before it, for the ships, and make_icebreaker.py afterwards.
"""

import re
from copy import copy

import pygame
from harbour import ships
from harbour.pen import INK
from make_fittings import mix
from sea import afloat, coasts

_FAINT = ("swell", "wisp", "flake")


def _lightness(paint):
    return pygame.Color(paint).grayscale().r / 255


def _is_warm(paint):
    red, _green, blue, _alpha = pygame.Color(paint)
    return red > blue + 70


def sonar(paint):
    """Give glowing lines round dark shapes, with amber for what is warm."""
    if paint == INK:
        return "#39f5a5"
    return mix("#02120d", "#e0b83c" if _is_warm(paint) else "#17855c", _lightness(paint) ** 1.5)


def high_contrast(paint):
    """Give white lines round black shapes, with yellow for what is warm and bright."""
    if paint == INK:
        return "#ffffff"
    return "#ffe600" if _is_warm(paint) and _lightness(paint) > 0.5 else "#000000"


def heat(paint):
    """Give the colours of a fire, from soot through red to white."""
    ramp = ("#2b2320", "#a81c12", "#f0502a", "#ffb347", "#ffffff")
    step, share = divmod(min(_lightness(paint) ** 1.2, 0.999) * (len(ramp) - 1), 1)
    return mix(ramp[int(step)], ramp[int(step) + 1], share)


def steel(paint):
    return (
        paint if _is_warm(paint) else mix(paint, mix("#08131f", "#f2f7fb", _lightness(paint)), 0.6)
    )


def sonar_ship(paint):
    """Give a bright echo, as thin lines would be lost on a ship as small as she is at sea."""
    tint = "#ffc23d" if _is_warm(paint) else "#39f5a5"
    return mix("#02170f", tint, 0 if paint == INK else min(1, 0.3 + _lightness(paint)))


def high_contrast_ship(paint):
    return "#000000" if paint == INK else "#ffe600" if _is_warm(paint) else "#ffffff"


def repainted(drawing, repaint):
    def swap(match):
        digits = match[1] if len(match[1]) == 6 else "".join(2 * digit for digit in match[1])
        return f'"{repaint("#" + digits)}"'

    twin = copy(drawing)
    twin.lines = [re.sub(r'"#([0-9a-f]{6}|[0-9a-f]{3})"', swap, line) for line in drawing.lines]
    return twin


def _blank(drawing, paint="none"):
    plain = coasts.Panorama(drawing.width, drawing.height)
    plain.fill(f"M0 0H{plain.width}V{plain.height}H0Z", paint)
    return plain


def draw(name, drawing):
    """Save a drawing, with its versions for the packs that cannot just take on its colours."""
    drawing.save("classic", name)
    group = name.split("_")[0]
    if group == "sky":
        repainted(drawing, lambda paint: mix("#010605", sonar(paint), 0.45)).save("sonar", name)
        _blank(drawing, "#000000").save("high-contrast", name)
    elif group == "weather" or name in _FAINT:
        _blank(drawing).save("high-contrast", name)
    elif group == "gear" or name in ("merchant", "rival"):
        repainted(drawing, sonar_ship).save("sonar", name)
        repainted(drawing, high_contrast_ship).save("high-contrast", name)
    elif group in ("land", "quay"):
        repainted(drawing, sonar).save("sonar", name)
        repainted(drawing, high_contrast).save("high-contrast", name)


if __name__ == "__main__":
    for name, drawing in (*coasts.drawings(), *afloat.drawings()):
        draw(name, drawing)
    liveries = {
        "sonar": sonar_ship,
        "high-contrast": high_contrast_ship,
        "heat": heat,
        "steel": steel,
    }
    for pack, repaint in liveries.items():
        for name in ships.NAMES:
            repainted(ships.drawn(name), repaint).save(pack, f"ship_{name}")
