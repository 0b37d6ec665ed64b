"""The emblem on each medal, on a square of 24: a path to fill, and a path to stroke."""

import math


def circle(x, y, radius):
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius:g} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0Z"


def around(count, radius, centre=(12, 12), turn=0.0):
    angles = (math.tau * (n + turn) / count for n in range(count))
    x, y = centre
    return [f"{x + radius * math.sin(a):.1f} {y - radius * math.cos(a):.1f}" for a in angles]


def spokes(count, inner, outer, centre=(12, 12)):
    ends = zip(around(count, inner, centre), around(count, outer, centre), strict=True)
    return "".join(f"M{start}L{end}" for start, end in ends)


def hexagon(x, y, radius):
    return f"M{'L'.join(around(6, radius, (x, y)))}Z"


def star(count, inner, outer, centre=(12, 12)):
    pairs = zip(around(count, outer, centre), around(count, inner, centre, 0.5), strict=True)
    return f"M{'L'.join(point for pair in pairs for point in pair)}Z"


def wave(y):
    return f"M3 {y}q2.25-3 4.5 0t4.5 0t4.5 0t4.5 0"


def dots(radius, *places):
    return "".join(circle(x, y, radius) for x, y in places)


EMBLEMS = {
    "first_win": (
        "M2 16l2-4l4 3ZM22 16l-2-4l-4 3Z",
        circle(12, 4, 2.2) + "M12 6.5V22M8 9.5h8M4.5 14.5Q6 21 12 21T19.5 14.5",
    ),
    "intermediate": ("", wave(7) + wave(12.5) + wave(18)),
    "expert": (circle(12, 12, 7) + circle(9.5, 9.5, 1.7), spokes(8, 7, 10.3)),
    "beginner_run": (circle(12, 12, 2.6), circle(12, 12, 7) + spokes(8, 2, 10.5)),
    "intermediate_run": (
        "M5 5l3.5 3.5q3.5-3 7 0L19 5Q12-1 5 5ZM5 19l3.5-3.5q3.5 3 7 0L19 19Q12 25 5 19Z",
        circle(12, 12, 9.7) + circle(12, 12, 4.8),
    ),
    "flagless": ("M9 4l10 4.5L9 13Z", "M8 3V21M5 21h7M3 7L20 19"),
    "flagless_expert": (
        "M5 12H9L10 8h5l.5 4H19a3.5 3.5 0 0 1 0 7H7L3 17v3H1V11H3v3Z"
        + dots(1.1, (10, 15.5), (14, 15.5), (18, 15.5)),
        "M12.5 8V3.5H15",
    ),
    "efficient": (circle(12, 5.5, 2.8), "M12 1.5V4M11 7L5.5 21M13 7L18.5 21M5 13q7 5 14 0"),
    "beginner_quick": (
        "M9 7h6l-3 4ZM12 15l4 5H8Z",
        "M5.5 3h13M5.5 21h13M7 3q0 6 4 9q-4 3-4 9M17 3q0 6-4 9q4 3 4 9",
    ),
    "beginner_swift": (
        "M12 13.5V7.5a6 6 0 0 1 5.2 3Z",
        circle(12, 13.5, 8) + "M9.5 2h5M12 2V5M18 7l2-2",
    ),
    "intermediate_quick": (
        "M12 12C5 5 9 1 13 1S17 7 12 12C21 9 24 15 21.5 18S14 19 12 12"
        "C10 22 4 21 2.5 18S5 10 12 12Z",
        circle(12, 12, 1.6),
    ),
    "intermediate_swift": (
        "M21 3q1 4-2 7l-8 7l-1 5l-2-4l-2-2l-4-2l5-1l7-8q3-3 7-2Z",
        "M4.5 19.5L3 21M15 18l-1.5 1.5M6 9L4.5 10.5",
    ),
    "expert_quick": (
        "M23 12Q19 7 14 8L7 2L9 9L5.5 11L1 8L3 13L1 18L6 14.5"
        "Q10 17 12 17L10 21L16 16.5Q21 15 23 12Z" + circle(18, 11.3, 1.1),
        "",
    ),
    "expert_swift": ("M15 0.5L4.5 13.5H11L8.5 23.5L19.5 10H13Z", ""),
    "density": (
        "M6 3.5h12q2.5 0 2.5 2.5v12q0 2.5-2.5 2.5H6q-2.5 0-2.5-2.5V6q0-2.5 2.5-2.5Z"
        + dots(1.6, (8, 8), (16, 8), (12, 12), (8, 16), (16, 16)),
        "",
    ),
    "vast": (
        "M1 15q0-6 7-6t9 5q2 0 2-3l-3-4l4 1.5l3.5-2L22 12q-1 9-12 9q-9 0-9-6Z" + circle(6, 15, 1.1),
        "M8 7q0-4-3-3.5M8 7q0-4 3-3.5",
    ),
    "no_guess": (
        "M12 4a5.5 5.5 0 0 0-3.5 10l.5 2.5h6l.5-2.5A5.5 5.5 0 0 0 12 4Z",
        "M9.5 19h5M11 21.7h2M2 10h1.5M20.5 10H22M5 3.5l1 1M19 3.5l-1 1M12 .8v.7",
    ),
    "no_guess_hard": (
        circle(8, 8, 5.5) + circle(7.3, 7.3, 2.2),
        "M11 11L20 20M19 19l-2.5 2.5M15.5 15.5L13 18",
    ),
    "evil": (
        "M12 0l2.5 5h-5ZM5 3l3 4.5H3ZM19 3l2 4.5H16Z",
        "M12 4V23M5.5 7q0 7 6.5 7t6.5-7M9.5 17h5",
    ),
    "fair": (
        "M1 13h8q-.5 4-4 4t-4-4ZM15 13h8q-.5 4-4 4t-4-4Z",
        "M12 3V20M8 20.5h8M5 12V6.5l7-1l7 1V12",
    ),
    "fair_expert": (
        "M4 3h5.5v2Q4.5 17 12 17.5Q19.5 17 14.5 5V3H20v2.5h-1Q25 22 12 22.5Q-1 22 5 5.5H4Z"
        + dots(0.8, (5.7, 11), (6, 16.5), (12, 20), (18, 16.5), (18.3, 11)),
        "",
    ),
    "hex": (hexagon(12, 12, 5.5), hexagon(12, 12, 10)),
    "hex_expert": (hexagon(12, 6.3, 5.4) + hexagon(6.6, 15.6, 5.4) + hexagon(17.4, 15.6, 5.4), ""),
    "all_round": ("", circle(12, 12, 10) + "M12 2q-9 10 0 20q9-10 0-20M3.5 8.5h17M3.5 15.5h17"),
    "daily": (
        "M6 15a6 6 0 0 1 12 0Z",
        "M2 17h20M7 20.5h10M12 3v3M4.5 7l2 2M19.5 7l-2 2M1.5 13h2M20.5 13h2",
    ),
    "daily_three": (
        "M12 4q6 0 6 7q0 5 3 7H3q3-2 3-7q0-7 6-7ZM9.5 19.5h5q-.5 3-2.5 3t-2.5-3Z",
        "M12 2v2",
    ),
    "daily_week": ("M4 4.5h16V21H4ZM8 9v2.2h5L10 18.5h2.8L16 11V9Z", "M8 2.5v2M16 2.5v2"),
    "daily_late": (
        "M18 3l3 3l-3.5 3.5q.5 3-1.5 5l-6 6q-1.5 1-3 0L3.5 17q-1-1.5 0-3l6-6q2-2 5-1.5Z"
        "M12 10l2 2l-5.5 5.5l-2-2Z",
        "M20.5 3.5l.5-.5",
    ),
    "convoy": ("M1.5 12.5h21L19 17.5H4.5ZM6 8h10v3.5H6ZM9 3.5h3.5V7H9Z", wave(21)),
    "convoy_expert": (
        "M12 1.5q4 2.5 8.5 2.5q1 14-8.5 19Q2.5 18 3.5 4Q8 4 12 1.5Z"
        + star(5, 2.4, 5.8, (12, 11.5)),
        "",
    ),
    "voyage": ("M12.5 1q7 6 8 14h-8ZM11 5V15H3.5ZM3 16.5h18L17.5 21h-11Z", ""),
    "voyage_hard": (star(4, 3.4, 12) + circle(12, 12, 1.4), circle(12, 12, 7.2)),
    "patrol_harbour": (
        "M12 1l3.5 3.5h-7ZM9.5 5.5h5V9h-5ZM9.3 10h5.4l.6 4.5H8.7ZM8.5 16h7l.7 5.5H7.8Z",
        "M6.5 6L3 5M6.5 8.5L2.5 10M17.5 6L21 5M17.5 8.5l4 1.5M6 21.5h12",
    ),
    "patrol_storm": (
        "M6 14a4 4 0 0 1 0-8a6 6 0 0 1 11-.5a4.25 4.25 0 0 1 1 8.5Z",
        "M7 17l-1.5 3M12.5 17L10.5 22M18 17l-1.5 3",
    ),
    "patrol_home": ("M12 2L22.5 12H19v8.5H14V14H10v6.5H5V12H1.5ZM16 3h2.5v4L16 4.7Z", ""),
    "patrol_gale": ("", "M2 9H14a3 3 0 1 0-3-3.5M2 13H19a3 3 0 1 0-2.5-4M4 17h9a2.5 2.5 0 1 1-2 4"),
    "lesson": ("M12 4L23.5 9L12 14L.5 9ZM6 13l6 2.7l6-2.7v4.5q-6 4-12 0Z", "M21 10v6"),
    "drill": (
        "M21 4l2 4.5L13.5 14a5.5 5.5 0 0 0-9 2Q1 15 2 12.5Q2.5 11 5 10Z" + circle(9.5, 17.5, 1.2),
        circle(9.5, 17.5, 3.6) + "M13 19l6 2",
    ),
    "drill_faultless": (circle(12, 12, 2.4), circle(12, 12, 7.8) + spokes(4, 5.5, 11)),
    "drill_all": (
        "M3 7l5 5l4-8l4 8l5-5l-2 10.5H5ZM5 19h14v2H5Z"
        + dots(1.5, (2.7, 5.5), (12, 2.5), (21.3, 5.5)),
        "",
    ),
    "puzzle_chapter": (
        "M9 5.5L12 2l3 3.5ZM9.6 10h4.8l.5 3.5H9.1ZM8.8 15.5h6.4L16 22H8Z" + circle(12, 7.7, 1.7),
        "M7 6.5L2.5 5M7 9L2.5 10.5M17 6.5L21.5 5M17 9l4.5 1.5",
    ),
    "puzzle_marks": (
        star(5, 2.5, 6, (12, 8)) + star(5, 2, 4.8, (6, 17)) + star(5, 2, 4.8, (18, 17)),
        "",
    ),
    "puzzle_hard": (
        "M10.3 7h3.4L16 16H8Z" + circle(12, 4, 2),
        wave(19.5) + "M2 8h4.5M17.5 8H22M1.5 12.5h4M18.5 12.5h4",
    ),
    "puzzle_book": (
        "M2 5q5-2 9 1V20q-4-3-9-1ZM22 5q-5-2-9 1V20q4-3 9-1Z" + star(4, 1, 3.4, (17.5, 12)),
        "",
    ),
}
