"""Draws the medals, the ranks' shoulder boards and the daily's marks: python build/make_medals.py

A medal's ribbon tells its family, its outline and metal how hard it is, and its emblem which it is.
"""

import math

from emblems import EMBLEMS
from make_fittings import Sheet, mix

from game.medals.catalogue import MEDALS

METALS = (
    ("#ffd2a3", "#cd8040", "#6f3812"),
    ("#ffffff", "#b9c6d4", "#55657a"),
    ("#fff6c4", "#f2b92f", "#94590c"),
)
OUTLINE, NAVY, WHITE, RED, YELLOW = "#0a1020", "#16295c", "#f6f3ea", "#c8202a", "#ffcb3d"
RIBBONS = {
    # Each has its enamel, then its stripes from the edge to the middle with their widths.
    "classic": ("#123a80", [(NAVY, 4), (WHITE, 2), (RED, 5), (WHITE, 2), ("#1f58b8", 4)]),
    "speed": ("#a3151e", [(RED, 7), (YELLOW, 2), (RED, 4), (WHITE, 4)]),
    "no-guess": ("#4a2384", [(WHITE, 2), ("#6a35b5", 9), (YELLOW, 2), ("#6a35b5", 4)]),
    "fair": ("#14632f", [("#1f8a45", 6), (WHITE, 5), ("#1f8a45", 6)]),
    "hex": ("#6b4208", [("#e8961c", 5), (WHITE, 2), (YELLOW, 6), ("#12808e", 4)]),
    "daily": ("#b8430f", [("#7a2d8c", 4), ("#e0457b", 4), ("#ff8a2e", 5), (YELLOW, 4)]),
    "convoy": ("#0b5560", [(WHITE, 3), ("#12808e", 8), (WHITE, 2), (RED, 4)]),
    "voyage": ("#0f5a96", [("#1f58b8", 5), ("#48b5ea", 5), (WHITE, 3), ("#48b5ea", 4)]),
    "patrol": ("#232c44", [(YELLOW, 2), ("#414d6e", 8), ("#9fb2d0", 3), ("#1a2036", 4)]),
    "drills": ("#6b1430", [("#8c1c40", 5), ("#9fd3f0", 3), ("#8c1c40", 6), ("#9fd3f0", 3)]),
    "puzzle": ("#0d4a48", [(RED, 3), (WHITE, 3), ("#137a70", 8), (YELLOW, 3)]),
    "lesson": ("#123a80", [(WHITE, 5), ("#48b5ea", 4), (WHITE, 5), (NAVY, 3)]),
    "all": ("#123a80", [(RED, 4), (YELLOW, 3), ("#1f8a45", 3), ("#48b5ea", 4), (WHITE, 3)]),
}
MIDDLE = (32, 66)


def ring(radii, centre=MIDDLE, turn=0.0):
    """A closed path through points that lie evenly round a centre, the first at the top."""
    angles = (math.tau * (n / len(radii) + turn) for n in range(len(radii)))
    points = (
        f"{centre[0] + radius * math.sin(angle):.1f} {centre[1] - radius * math.cos(angle):.1f}"
        for radius, angle in zip(radii, angles, strict=True)
    )
    return f"M{'L'.join(points)}Z"


def star(x, y, radius):
    return ring([radius, 0.42 * radius] * 5, (x, y))


def draw_ribbon(sheet, stripes, metal):
    def hem(x):
        return 38 - 0.62 * abs(x - 32)

    sheet.stroke(f"M15 4H49V{hem(15)}L32 38L15 {hem(15)}Z", OUTLINE, 1.6)
    left = 15
    for colour, width in stripes:
        sheet.fill(f"M{left} 4H{64 - left}V{hem(left):.1f}L32 38L{left} {hem(left):.1f}Z", colour)
        left += width
    sheet.fill(f"M15 4H49V9H15ZM49 9V{hem(49)}L32 38L45 25V9Z", "#000000", opacity=0.22)
    sheet.fill(f"M19 9h5V{hem(24):.1f}L19 {hem(19):.1f}Z", "#ffffff", opacity=0.16)
    bar = sheet.fade(zip((0, 0.5, 1), metal, strict=True), 1, 7)
    sheet.add("rect", x=12, y=1, width=40, height=5.5, rx=1.6, fill=bar, stroke=OUTLINE)


def medal(each):
    sheet, metal = Sheet(64, 98), METALS[each.metal]
    light, plain, dark = metal
    is_for_speed = each.id.endswith(("quick", "swift"))
    enamel, stripes = RIBBONS["speed" if is_for_speed else each.mode]
    draw_ribbon(sheet, stripes, metal)
    for paint, width in ((OUTLINE, 3.4), (plain, 1.8)):
        sheet.add("circle", cx=32, cy=38, r=3, fill="none", stroke=paint, stroke_width=width)
    lit = sheet.fade(zip((0, 0.45, 1), metal, strict=True), 38, 96)
    shaded = sheet.fade(zip((0, 0.55, 1), metal[::-1], strict=True), 42, 90)
    edge = ([27.5, 26] * 24, [30, 26.5, 23.5, 26.5] * 8, [31, 22.5, 27, 22.5] * 8)[each.metal]
    sheet.fill(ring(edge), lit, stroke=OUTLINE, stroke_width=1.1, stroke_linejoin="round")
    if each.metal:
        points = ring([30.5 - (each.metal == 1), 0, 0, 23] * 8)
        sheet.fill(points, dark, opacity=0.45)
    sheet.disc(*MIDDLE, 22.5, shaded, stroke=dark, stroke_width=0.7)
    face = sheet.fade([(0, mix(enamel, "#ffffff", 0.14)), (1, mix(enamel, "#000000", 0.4))], 46, 86)
    sheet.disc(*MIDDLE, 19.5, face, stroke=OUTLINE, stroke_width=0.8)
    sheet.fill("M14.5 62A18 18 0 0 1 47 56Q28 53 14.5 62Z", "#ffffff", opacity=0.14)
    solid, lines = EMBLEMS[each.id]
    for drop, paint in ((1.1, OUTLINE), (0, mix(light, plain, 0.25))):
        place = f"translate(17 {51 + drop}) scale(1.25)"
        if solid:
            sheet.fill(solid, paint, transform=place, fill_rule="evenodd")
        if lines:
            sheet.stroke(lines, paint, 1.8, transform=place)
    return sheet


def shoulder_board(rank):
    """Officers wear more stripes as they rise, and flag officers wear stars on gold."""
    sheet = Sheet(96, 34)
    gold = sheet.fade(zip((0, 0.5, 1), METALS[2], strict=True), -2, 44)
    cloth = sheet.fade([(0, "#24407e"), (1, "#0b1636")])
    shape = "M3 3H80L93 12V22L80 31H3Z"
    sheet.stroke(shape, OUTLINE, 5.5)
    sheet.fill(shape, gold if rank > 5 else cloth, stroke=gold, stroke_width=2.4)
    if rank < 2:
        sheet.fill(f"M10 {13 - 5 * rank}h48v{8 + 10 * rank}H10Z", WHITE)
        sheet.disc(34, 17, 6 * rank, gold, stroke=NAVY, stroke_width=1.5)
    elif rank < 6:
        stripes = rank - 1
        sheet.fill("".join(f"M{9 + 14 * n} 4h9v26h-9Z" for n in range(stripes)), gold)
        curl = {"cx": 10.5 + 14 * stripes, "cy": 17, "r": 5}
        sheet.add("circle", **curl, fill="none", stroke=gold, stroke_width=4)
    else:
        sheet.fill("M7 7H71V27H7Z", cloth if rank == 6 else RED)
        places = (39,) if rank == 6 else (18, 39, 60)
        sheet.fill("".join(star(x, 18, 10.5) for x in places), "#ffffff")
    sheet.disc(81, 17, 4.5, gold, stroke=OUTLINE, stroke_width=1.2)
    return sheet


def day_mark(colours, glyph, ink):
    sheet = Sheet(32, 32)
    face = sheet.fade(zip((0, 0.5, 1), colours, strict=True), -4, 40)
    sheet.disc(16, 16, 14.5, face, stroke=OUTLINE, stroke_width=1.6)
    sheet.stroke(glyph, ink, 4)
    return sheet


def flame():
    sheet = Sheet(32, 32)
    outer = "M17 2Q18 8 23 13T27 21Q26 30 16 30T5 21Q5 15 10 10Q10 14 12 15Q11 7 17 2Z"
    fire = sheet.fade([(0, "#ffb03a"), (1, "#e8341c")])
    sheet.fill(outer, fire, stroke=OUTLINE, stroke_width=1.4, stroke_linejoin="round")
    sheet.fill("M17 15Q22 21 21 24T16 28T11 24Q11 20 17 15Z", "#fff0a0")
    return sheet


def rays():
    sheet = Sheet(96, 96)
    sheet.fill(ring([48, 48, 0] * 12, (48, 48)), "#ffe9a0", opacity=0.16)
    sheet.fill(ring([44, 10, 28, 10] * 8, (48, 48)), "#fff6d0", opacity=0.5)
    return sheet


def line_art(path, width=1.9):
    sheet = Sheet(24, 24)
    sheet.stroke(path, "#fff", width)
    return sheet


TICK = "M9 16.5L14 21.5L23 11"
CALENDAR = (
    "M3 5h18v16.5H3ZM3 9.5h18M8 2V6M16 2V6M7.5 13.5h.1m4.4 0h.1m4.4 0h.1M7.5 17.5h.1m4.4 0h.1"
)
OTHERS = {
    "day_won": day_mark(("#b6ffd2", "#2fc56e", "#0d6a35"), TICK, "#ffffff"),
    "day_helped": day_mark(METALS[1], TICK, NAVY),
    "day_lost": day_mark(("#ffb0a4", "#dd3b30", "#7c120e"), "M11 11L21 21M21 11L11 21", "#ffffff"),
    "day_unfinished": day_mark(METALS[2], "M12.5 11V21M19.5 11V21", NAVY),
    "streak": flame(),
    "rays": rays(),
    "symbol_calendar": line_art(CALENDAR),
    "menu_calendar": line_art(CALENDAR, 2.4),
    "symbol_medal": line_art("M7 2.5h10V7l-5 3.5L7 7ZM12 2.5V10M12 10.5a5.5 5.5 0 1 0 .1 0Z"),
}

if __name__ == "__main__":
    sheets = {each.sprite: medal(each) for each in MEDALS}
    sheets |= {f"rank_{rank}": shoulder_board(rank) for rank in range(8)}
    for name, sheet in (sheets | OTHERS).items():
        sheet.save("classic", name)
