"""The title, the horizon, the cards and Patrol's coast. A list is a sprite's frames."""

from itertools import pairwise

import numpy as np

from .canvas import (
    ART,
    CLEAR,
    blank,
    distances,
    inked,
    outlined,
    placed,
    polygon,
    scatter,
    shaded,
    stamp,
    swapped,
)

HORIZON = 108
_TAU = 2 * np.pi


def _sky(width, height, ramp="KKNNnvB", stars=0.006):
    sky = shaded(np.linspace(0, 1, height)[:, None] ** 1.3 * np.ones(width), ramp)
    return scatter(sky, "sssSBiW", int(width * height * stars), 1, (0, height * 3 // 4))


def aurora(width, height, phase=0.0, ends=True, ramp="Gggttnn."):
    """Two curtains of upright rays, brightest at the hem. `phase` runs a shimmer along them."""
    x, y, lights = np.arange(width), np.arange(height)[:, None], blank(width, height)
    along = _TAU * x / width
    for seed, low, sway, dim in ((1, 0.5, 2, 0.25), (2, 0.8, 1, 0)):
        folds = 0.12 * np.sin(sway * along + seed) + 0.05 * np.sin(4 * along + seed)
        hem = np.round(height * (low + folds) + np.sin(6 * along - _TAU * phase))
        rays = np.random.default_rng(seed).random(width)
        shimmer = np.sin(7 * along + _TAU * (phase + rays / 3))
        reach = height * (0.2 + 0.13 * rays + 0.2 * (x % 3 == 0) * rays + 0.05 * shimmer)
        fading = 1 - np.sin(along / 2) ** 0.5 if ends else 0
        level = np.maximum((hem - y) / reach, (y - hem) / 2.5) + fading + dim
        stamp(lights, np.array(list(ramp))[np.clip(level * 7, 0, 7).astype(int)])
    return lights


def _berg(width, height, seed, ramp="WIicb"):
    """Peaks lit from the left, each with a shaded face."""
    berg, random = blank(width, height), np.random.default_rng(seed)
    for middle, share in ((0.45, 1), (0.72, 0.62), (0.22, 0.5)):
        x, top = middle * width, height * (1 - share)
        half = width * min(middle, 1 - middle) * (0.75 if share == 1 else 1)
        knee = top + height * share * random.uniform(0.35, 0.55)
        left, right = (x - half * 0.55, knee), (x + half * 0.6, knee - 1)
        polygon(berg, ramp[1], (x - half, height), left, (x, top), right, (x + half, height))
        ridge = (
            (x, top),
            (x + half * 0.12, knee),
            (x - half * 0.1, knee + 2),
            (x + half * 0.2, height),
        )
        polygon(berg, ramp[3], *ridge, (x + half, height), right)
        polygon(berg, ramp[4], right, (x + half * 0.55, height), (x + half, height))
        polygon(berg, ramp[2], left, (x - half * 0.35, height), (x - half, height))
        polygon(berg, ramp[0], left, (x, top))
    return berg


def _floe(width, depth):
    floe = blank(width, depth + 5)
    rim = [
        (0, 0.55),
        (0.12, 0.15),
        (0.45, 0),
        (0.85, 0.1),
        (1, 0.5),
        (0.86, 0.9),
        (0.5, 1),
        (0.15, 0.92),
    ]
    for drop, colour in ((4, "B"), (3, "b"), (2, "c"), (1, "W"), (0, "I")):
        polygon(floe, colour, *((x * (width - 1), y * depth + drop) for x, y in rim))
    return np.where(floe == "I", scatter(floe.copy(), "iW", width // 5, width, length=5), floe)


def _mirrored(picture):
    """Its reflection: every other row, dim and wavering."""
    rows = inked(picture[::-2] != CLEAR, "B")
    rows[1::2] = CLEAR
    rows[::4] = np.roll(rows[::4], 1, axis=1)
    return rows


def _afloat(onto, picture, x, waterline):
    stamp(onto, picture, x, waterline - len(picture))
    return stamp(onto, _mirrored(picture), x, waterline + 1)


def _seascape(width, height, horizon, ramp="KKNNnvB", sea="BnnNN", is_lit=True):
    scene = blank(width, height)
    scene[horizon:] = shaded(
        np.linspace(0, 1, height - horizon)[:, None] ** 0.6 * np.ones(width), sea
    )
    scene[:horizon] = _sky(width, horizon, ramp, 0.006 * (ramp[0] == "K"))
    scatter(scene, sea[:2], width // 3, 3, (horizon + 1, height), 6)
    return stamp(scene, aurora(width, horizon * 3 // 4), 0, 0) if is_lit else scene


def _icebreaker():
    ship = blank(104, 58)
    polygon(ship, "S", (58, 1), (96, 36))
    polygon(ship, "S", (58, 1), (36, 13))
    ship[0:14, 58], ship[4, 54:63], ship[8, 55:62], ship[0, 58] = "I", "I", "I", "q"
    ship[13:30, 31:41], ship[13:30, 39:41], ship[17:21, 31:41], ship[13:15, 30:42] = *"YOR", "K"
    for left, top, right, pitch in ((24, 30, 76, 5), (44, 22, 73, 5), (50, 14, 76, 4)):
        deck = blank(right - left, 9 if top < 30 else 12, "I")
        deck[0], deck[1], deck[:, :2] = "W", "c", "i"
        for x in range(4, deck.shape[1] - 2, pitch):
            deck[3:6, x : x + 3], deck[3, x : x + 3] = ("Y", "y") if x % 7 else ("B", "b")
        stamp(ship, outlined(deck), left, top)
    stamp(ship, outlined(polygon(blank(13, 3), "O", (0, 0), (12, 0), (10, 2), (2, 2))), 28, 36)
    polygon(ship, "Y", (15, 41), (15, 31), (16, 31), (16, 41))
    polygon(ship, "Y", (16, 33), (5, 26))
    ship[27:33, 5] = "S"
    hull = polygon(
        blank(102, 20), "R", (0, 5), (62, 5), (70, 1), (101, 0), (96, 9), (82, 19), (5, 19), (0, 12)
    )
    solid = hull != CLEAR
    hull[solid & (np.indices(hull.shape)[0] > 13)] = "r"
    hull[solid & ~np.roll(solid, 2, 0)] = "W"
    hull[0][solid[0]] = "W"
    hull[9:11, 8:56:6], hull[9:11, 9:57:6] = "y", "Y"
    polygon(hull, "K", (72, 8), (95, 8), (88, 14), (77, 13))
    for x in range(74, 92, 4):
        polygon(hull, "W", (x, 8), (x + 2, 8), (x + 1, 10))
    hull[13, 79:88:2], hull[3:6, 84:88], hull[4:6, 86:88] = "W", "W", "K"
    return stamp(ship, outlined(hull), 0, 37)


def _smoke(phase):
    smoke = blank(56, 28)
    for n in range(4, -1, -1):
        age = (n + phase) / 5
        radius = 1 + 4.4 * np.sin(np.pi * age**0.9)
        x, y = 50 - 44 * age**1.3, 26 - 20 * age**0.7
        for dx, dy, share in ((-0.8, 0.3, 0.7), (0.8, 0.4, 0.6), (0, 0, 1)):
            puff = x + dx * radius, y + dy * radius
            smoke[distances(56, 28, *puff) < radius * share] = "S"
            smoke[distances(56, 28, puff[0] - 1, puff[1] - 1) < radius * share - 1] = "I"
    return smoke


def _wash(phase):
    """Foam that runs aft along the hull, from the ice that the bow is breaking."""
    x, y = np.arange(132), np.arange(18)[:, None]
    crest = 10.5 + np.sin(_TAU * (x / 12 + phase)) - 5 * np.exp(-(((x - 98) / 9) ** 2))
    wash = np.array(list(".WcbB."))[np.clip(np.ceil(y - crest), 0, 5).astype(int)]
    wash[:, :14][(x[:14] + y + int(4 * phase)) % 4 > x[:14] / 4] = CLEAR
    wash[:, 112:] = CLEAR
    stamp(wash, _floe(30, 5), 102, 7)
    for n in range(3):
        age = (n + phase) / 3
        stamp(wash, outlined(blank(2, 2, "W"), "c"), 104 + 16 * age, 7 - 7 * np.sin(np.pi * age))
    return wash


def _big_mine():
    mine = blank(44, 30)
    for turn in np.radians((-165, -128, -90, -52, -15)):
        for reach, colour in ((15, "s"), (17, "S"), (19, "R"), (20, "q")):
            mine[
                distances(44, 30, 21.5 + reach * np.cos(turn), 23 + reach * np.sin(turn)) < 1.7
            ] = colour
    ball = np.where(
        distances(44, 30, 21.5, 23) < 15, shaded(distances(44, 30, 15, 15) / 24, "WSssnnKK"), CLEAR
    )
    stamp(mine, ball)
    mine[24, 8:36], mine[22, 9:36:4] = "K", "S"
    mine = outlined(mine)
    mine[30, 5:41], mine[31, 2:44] = "W", "c"
    return scatter(mine, "Ib", 10, 2, (29, 32), 4)


def _logo():
    glyphs = ART | {"W": ART["M"][::-1]}
    word = np.hstack(
        [np.pad(glyphs[c], ((0, 0), (0, 2)), constant_values=CLEAR) for c in "MINESWEEPER"]
    )
    word = word[[0, 1, 1, 2, 3, 3, 4, 5, 5, 6, 7, 7, 8, 9, 10, 10], :-2]
    face = np.where(word == "W", np.array(list("WWWWIIIIiciiiccc"))[:, None], CLEAR)
    deep = stamp(placed(swapped(word, "W", "B"), word.shape[1], 23, 0, 2), face, 0, 0)
    for x in np.flatnonzero(word[-1] == "W")[1::4]:
        deep[18 : 19 + x * 7 % 4, x] = "c"
    logo = stamp(blank(122, 37), outlined(outlined(deep)), y=10)
    plate = blank(56, 10, "R")
    plate[0], plate[-1] = "q", "r"
    return stamp(logo, outlined(stamp(plate, ART["naval"])), y=0)


def title():
    still = _seascape(320, 180, HORIZON, is_lit=False)
    moon = inked((distances(15, 15) < 7.3) & (distances(15, 15, 4, 5.5) > 6), "y")
    stamp(still, moon, 222, 2)
    for n, x in enumerate(range(-12, 320, 34)):
        _afloat(still, _berg(44 + n % 3 * 6, 9 + n * 5 % 9, n, "cbbBB"), x, HORIZON)
    scatter(still, "nB", 70, 6, (HORIZON + 22, 180), 10)
    scatter(still, "ttg", 50, 5, (HORIZON + 2, HORIZON + 22), 9)
    _afloat(still, _berg(70, 44, 4), 246, HORIZON + 7)
    pack = blank(160, 24)
    for x, y, width in ((0, 2, 30), (44, 9, 22), (76, 0, 16), (100, 8, 36), (142, 3, 11)):
        stamp(pack, _floe(width, width // 6), x, y)
    shelf = placed(_floe(120, 20), 120, 40, 0, 14)
    stamp(shelf, ART["bear"][:, ::-1], 44, 10)
    for x, y in ((20, 12), (82, 15)):
        stamp(shelf, swapped(ART["flag"], "c", "i"), x, y)
    dives = (10, 10, 10, 7, 4, 1, 0, 0, 0, 0, 0, 1, 4, 7, 10, 10)
    narwhal = [placed(ART["narwhal"], 34, 10, 0, y) for y in dives]
    return {
        "title": still,
        "logo": _logo(),
        "icon": stamp(blank(32, 32), stamp(ART["walrus"].copy(), ART["eyes_normal"], 0, 9)),
        "title_aurora": [aurora(240, 76, n / 8) for n in range(8)],
        "title_smoke": [_smoke(n / 6) for n in range(6)],
        "title_ship": _icebreaker(),
        "title_wash": [_wash(n / 4) for n in range(4)],
        "title_pack": pack,
        "title_shelf": shelf,
        "title_mine": _big_mine(),
        "title_narwhal": narwhal,
        "title_puffin": [ART["puffin"]] * 3 + [ART["puffin_calling"]],
        "title_tern": [ART[f"tern_{wings}"] for wings in ("up", "level", "down", "level")],
    }


def horizon():
    sky = blank(112, 144)
    sky[:96] = stamp(_sky(112, 96), aurora(112, 70, ends=False, ramp="ggtttnn."), 0, 4)
    sky[96:120] = shaded(np.linspace(0, 1, 24)[:, None] * np.ones(112), "Bnn.")
    scatter(sky, "tBt", 24, 2, (97, 116), 7)
    left = _afloat(blank(88, 88), _berg(54, 28, 4), 6, 46)
    _afloat(left, ART["far_ship"], 46, 54)
    right = _afloat(blank(88, 88), _berg(40, 14, 2, "cbbBB"), 44, 44)
    stamp(stamp(right, _floe(64, 9), 10, 46), ART["tower"], 48, 27)
    stamp(stamp(right, ART["hut"], 30, 41), ART["fir"], 17, 42)
    backdrop = blank(128, 128)
    for x, y in ((10, 14), (78, 36), (40, 70), (104, 92), (20, 112)):
        stamp(backdrop, swapped(ART["ripple"], "n", "B"), x, y)
    return {"sky": sky, "view_left": left, "view_right": right, "backdrop": backdrop}


def _storm_front():
    cloud = blank(64, 128)
    cloud[:, :24] = "v"
    for x, tones in ((46, "Ss"), (32, "sv"), (16, "vn")):
        for n in range(-1, 9):
            y, bulge = 16 * n + x // 3, x + (n % 8 * 5 % 7) - 3
            cloud[distances(64, 128, bulge, y) < 13] = tones[0]
            cloud[distances(64, 128, bulge - 2, y + 2) < 12] = tones[1]
    return cloud


def _bolt(seed):
    bolt, random = blank(14, 46), np.random.default_rng(seed)
    corners = [
        (random.integers(1, 6) + 7 * (n % 2), y) for n, y in enumerate((0, 12, 16, 28, 32, 45))
    ]
    for start, end in pairwise(corners):
        polygon(bolt, "W", start, end)
    return outlined(bolt, "Y")


def patrol():
    quay = scatter(blank(48, 48, "I"), "Wi", 14, 3, length=5)
    quay[:, :12], quay[::4, 1:12], quay[:, 0], quay[:, 12], quay[:, 47] = *"TUKc", "I"
    quay[6::24, 2:4], quay[7::24, 2:4] = "S", "K"
    stamp(stamp(quay, ART["hut"], 17, 4), swapped(ART["hut"], "Rr", "gt"), 31, 28)
    stamp(stamp(quay, ART["fir"], 35, 8), ART["fir"], 16, 30)
    island = stamp(placed(_floe(28, 8), 30, 30, y=14), outlined(_berg(20, 14, 4), "b"), 4, 5)
    island = outlined(island, "B")
    return {
        "ship": placed(ART["ship"], 24, 24),
        "quay": quay,
        "harbour": ART["tower"],
        "cloud": _storm_front(),
        "rain": placed(inked(distances(3, 3) < 1.2, "W"), 8, 16),
        "lightning": [_bolt(seed) for seed in range(3)],
        "storm": placed(ART["squall"]),
        "hull": ART["hull"],
        "hull_lost": swapped(ART["hull"], "KqWRr", "snnnn"),
        "star": ART["star"],
        "star_empty": swapped(ART["star"], "KyYO", "snnn"),
        "island": island,
        **{
            f"crate_{n}": stamp(ART["crate"].copy(), ART[f"in_{n}"])
            for n in ("sonar", "calm", "repair")
        },
    }


def cards(sprites):
    def sea(**options):
        return _seascape(64, 64, 34, **options)

    hexes = blank(64, 64, "n")
    outside = sprites["hex_open"][0] == "n"
    for n in range(30):
        row, column = divmod(n, 5)
        mark = {11: "1", 12: "2", 16: "1", 17: "3"}.get(n)
        cell = sprites["hex_open" if mark else "hex_covered"][0].copy()
        stamp(cell, sprites[mark] if mark else sprites["flag"][0] if n == 13 else blank(1, 1))
        stamp(hexes, np.where(outside, CLEAR, cell), 16 * column - 8 * (row % 2), 14 * row - 12)
    deep = scatter(shaded(np.linspace(0, 1, 64)[:, None] * np.ones(64), "bBBnN"), "ci", 14, 1)
    for x, y in ((24, 24), (4, 12), (44, 10), (6, 38), (43, 36)):
        deep[y + 16 :: 2, x + 7] = "S"
        stamp(deep, ART["mine"], x, y)
    beacon = polygon(
        polygon(sea(is_lit=False), "s", (32, 22), (0, 14), (0, 28)),
        "s",
        (32, 22),
        (63, 14),
        (63, 28),
    )
    chart = blank(64, 64, "c")
    chart[::8], chart[:, ::8] = "i", "i"
    for n in range(12):
        stamp(chart, blank(2, 2, "R"), 10 + 4 * n, 42 - 2 * n + 4 * np.sin(n / 1.5))
    for x, y in ((-4, 6), (28, 30)):
        stamp(chart, sprites["island"], x, y)
    convoy = sea(ramp="nvVPF", is_lit=False)
    return {
        "card_classic": stamp(sea(), _big_mine(), y=17),
        "card_no_guess": stamp(stamp(beacon, _floe(40, 7), y=36), ART["tower"], y=16),
        "card_fair": stamp(
            stamp(sea(ramp="bcciI", sea="cbbB", is_lit=False), sprites["lifebuoy"]),
            sprites["face_normal"],
        ),
        "card_hex": hexes,
        "card_density": deep,
        "card_convoy": _afloat(_afloat(convoy, ART["far_ship"], 2, 35), ART["far_ship"], 28, 46),
        "card_voyage": stamp(chart, sprites["flag"][0], 47, 10),
    }
