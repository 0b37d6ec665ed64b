"""The rocks, fog and landmarks."""

import numpy as np

from .canvas import ART, blank, placed, stamp


def _beam():
    """Give the beam in the lighthouse's cell, in the next, and in the rest."""
    lamp, band = blank(16, 16), blank(16, 16)
    lamp[5:11, 8:] = "Y"
    band[4:12], band[[4, 11]] = "l", "L"
    onward = band.copy()
    onward[[6, 7, 8, 9], [1, 2, 2, 1]] = "O"
    return [lamp, stamp(band, ART["arrow"], 0), onward]


def sprites():
    crag, pine, boulder = (ART[name] for name in ("crag", "pine", "boulder"))
    rocks = [
        placed(crag, y=2),
        stamp(placed(pine, x=6, y=2), pine, 3, 4),
        stamp(placed(pine, x=4, y=3), boulder, 8, 7),
        stamp(placed(boulder, x=7, y=4), ART["drift"][:2], 4, 9),
    ]
    drawn = ("coast", "fog", "rope", "reach", "lit", "lighthouse", "buoy", "sign")
    return {name: ART[name] for name in drawn} | {
        "rock": rocks,
        "mist": [placed(ART["mist"]), placed(ART["mist"][:, ::-1])],
        "fog_open": placed(ART["fog_open"]),
        "beam": _beam(),
        "tally": [placed(digit, 6, 8, y=1) for digit in np.hsplit(ART["tally"], 10)],
    }
