"""Slow, plain reasoning that shares no code with the solver or the dealer."""

from itertools import combinations

from game.rules.grid import Cell
from tests.boards import cells_of, naive_neighbours


def every_layout(view):
    rules, covered = _shown_rules(view)
    candidates = map(set, combinations(sorted(covered), view.mines))
    return [mines for mines in candidates if all(len(near & mines) == n for near, n in rules)]


def _marked(grid, mask):
    return {cell for cell in cells_of(grid) if mask[grid.site(cell)]}


def _features(board):
    """The rocks, the fog and the landmarks of a layout or a view."""
    if not (features := board.features):
        return set(), set(), ()
    return (
        _marked(board.grid, features.rocks),
        _marked(board.grid, features.fog),
        features.landmarks,
    )


def _can_be_met(rules, assumed, fewest, most):
    """Whether the cells of the rules can hold between these many mines, given some assumptions."""
    assumed, progress = dict(assumed), True
    while progress:
        progress, tightest = False, None
        for cells, need in rules:
            free = [cell for cell in cells if cell not in assumed]
            need -= sum(assumed.get(cell, 0) for cell in cells)
            if not 0 <= need <= len(free):
                return False
            if free and need in (0, len(free)):
                assumed |= dict.fromkeys(free, int(need > 0))
                progress = True
            elif free and (tightest is None or len(free) < len(tightest)):
                tightest = free
    if tightest is None or sum(assumed.values()) > most:
        return fewest <= sum(assumed.values()) <= most
    return any(_can_be_met(rules, assumed | {tightest[0]: v}, fewest, most) for v in (0, 1))


def _joined(rules, cell):
    reached, chosen = {cell}, []
    while more := [rule for rule in rules if rule[0] & reached and rule not in chosen]:
        chosen += more
        reached = reached.union(*(cells for cells, _ in more))
    return chosen


def grade_of(layout):
    """The hardest step needed to clear the board or reach its goal; None if it takes a guess."""
    grid, mines = layout.grid, {Cell(*place) for place in layout.mine_places()}
    near = {cell: naive_neighbours(grid, cell) for cell in cells_of(grid)}
    unknown, flagged, numbers = set(near) - {layout.start}, set(), {layout.start}
    hardest = 0
    while layout.goal in unknown if layout.goal else unknown - mines:
        numbers = {cell for cell in numbers if near[cell] & unknown}
        rules = [
            (near[c] & unknown, len(near[c] & mines) - len(near[c] & flagged)) for c in numbers
        ]
        safe = set().union(*(cells for cells, need in rules if need == 0))
        sure = set().union(*(cells for cells, need in rules if need == len(cells)))
        if not safe | sure:
            hardest = max(hardest, 1)
            for ours, need in rules:
                for theirs, their_need in rules:
                    if ours & theirs and need - their_need == len(ours - theirs):
                        sure, safe = sure | ours - theirs, safe | theirs - ours
        if not safe | sure:
            hardest, safe = 2, _all_proved_safe(rules, unknown, len(mines - flagged))
        if not safe | sure:
            return None
        assert sure <= mines
        assert not safe & mines
        unknown, flagged, numbers = unknown - safe - sure, flagged | sure, numbers | safe
    return ("easy", "medium", "hard")[hardest]


def _rules_by_place(view):
    grid, (rocks, fog, landmarks) = view.grid, _features(view)
    shown = {cell: int(view.cells[grid.site(cell)]) for cell in cells_of(grid)}
    covered = {cell for cell, n in shown.items() if n > 8} - rocks
    numbers = {cell: n for cell, n in shown.items() if n <= 8 and cell not in fog}
    rules = {cell: (naive_neighbours(grid, cell) & covered, n) for cell, n in numbers.items()}
    return rules | {m.cell: (set(m.cells) & covered, m.count) for m in landmarks}, covered


def _shown_rules(view):
    rules, covered = _rules_by_place(view)
    return list(rules.values()), covered


def clue_places(view, columns):
    return [place for place in _rules_by_place(view)[0] if place.x in columns]


def clues_prove(view, places, mines, cell, is_mine):
    """Whether the clues at these places decide a cell, given some mines and no mine total."""
    rules = [_rules_by_place(view)[0][place] for place in places]
    return not _can_be_met(rules, dict.fromkeys(mines, 1) | {cell: int(not is_mine)}, 0, 10**6)


def _all_proved_safe(rules, unknown, left):
    edge = set().union(*(cells for cells, _ in rules))
    inner = unknown - edge
    safe = {c for c in edge if not _can_be_met(_joined(rules, c), {c: 1}, 0, left)}
    safe = safe or {c for c in edge if not _can_be_met(rules, {c: 1}, left - len(inner), left)}
    return safe or (set() if _can_be_met(rules, {}, left - len(inner), left - 1) else inner)


def joins_to_clear(layout, without=()):
    """How often logic must join a landmark with another clue; None if it takes a guess.

    Numbers and the mine total go as far as they can first, and so does each landmark alone. The
    landmarks in `without` are not read at all.
    """
    grid, (rocks, fog, landmarks) = layout.grid, _features(layout)
    mines = _marked(grid, layout.mines)
    opened = {layout.start, *(layout.features.opened if layout.features else ())}
    unknown, joins = set(cells_of(grid)) - rocks - opened, 0

    def rules_of(areas):
        return [(area & unknown, len(area & unknown & mines)) for area in areas if area & unknown]

    while unknown - mines:
        numbers = rules_of(naive_neighbours(grid, cell) for cell in opened - fog)
        counts = rules_of(set(mark.cells) for mark in landmarks if mark not in without)
        left = len(unknown & mines)
        decided = set().union(*(cells for cells, n in numbers + counts if n in (0, len(cells))))
        decided = decided or _all_proved_safe(numbers, unknown, left)
        if not decided:
            edge = set().union(*(cells for cells, _ in numbers))
            fewest = left - len(unknown - edge)
            decided = {c for c in edge & mines if not _can_be_met(numbers, {c: 0}, fewest, left)}
        if not decided:
            decided, joins = _all_proved_safe(numbers + counts, unknown, left), joins + 1
            assert not decided & mines
        if not decided:
            return None
        unknown, opened = unknown - decided, opened | decided - mines
    return joins


def agrees(layout, view):
    rules, covered = _shown_rules(view)
    mines = {Cell(*place) for place in layout.mine_places()}
    met = all(len(cells & mines) == need for cells, need in rules)
    return met and mines <= covered and len(mines) == view.mines


def could_be_safe(view, cells):
    """All of them at once. Only for small boards."""
    rules, covered = _shown_rules(view)
    inner = covered.difference(cells, *(near for near, _ in rules))
    return _can_be_met(rules, dict.fromkeys(cells, 0), view.mines - len(inner), view.mines)


def proved_mine_nearby(view, cell, reach):
    """Whether single numbers anywhere, and then the numbers within reach, prove a mine."""
    rules, _ = _shown_rules(view)
    while sure := set().union(*(cells for cells, need in rules if need == len(cells))):
        if cell in sure:
            return True
        rules = [(cells - sure, need - len(cells & sure)) for cells, need in rules if cells - sure]
    for radius in range(1, reach + 1):
        near = [
            (cells, need)
            for cells, need in rules
            if any(max(abs(x - cell.x), abs(y - cell.y)) <= radius for x, y in cells)
        ]
        if not _can_be_met(_joined(near, cell), {cell: 0}, 0, view.mines):
            return True
    return False


def _proved_safe(rules):
    """The cells that these rules prove safe with no mine total; the plainest, if there are any."""
    while sure := set().union(*(cells for cells, need in rules if need == len(cells))):
        rules = [(cells - sure, need - len(cells & sure)) for cells, need in rules if cells - sure]
    if safe := set().union(*(cells for cells, need in rules if need == 0)):
        return safe
    edge = set().union(*(cells for cells, _ in rules))
    for radius in (2, 4, 99):
        for cell in sorted(edge, reverse=True):
            near = [r for r in rules if any(abs(c.x - cell.x) <= radius for c in r[0])]
            if not _can_be_met(_joined(near, cell), {cell: 1}, 0, len(edge)):
                return {cell}
    return set()


def steps_to_sail(layout, ahead=12, calls=(), with_landmarks=True):
    """Rounds of deduction to reach the goal, or with none to clear the field; None if stuck.

    It reads no clue more than `ahead` columns east of the ship, and never the mine total. The
    ship's water must take in the cells of `calls` too.
    """
    mines, (rocks, fog, landmarks) = (
        {Cell(*place) for place in layout.mine_places()},
        _features(layout),
    )
    water = set(cells_of(layout.grid)) - rocks
    near = {cell: naive_neighbours(layout.grid, cell) - rocks for cell in water}
    opened, waters, safe, steps = set(), {layout.start}, {layout.start}, 0
    while safe:
        assert not safe & mines
        while safe:
            opened |= safe
            safe = set().union(*(near[c] for c in safe - fog if not near[c] & mines)) - opened
        while more := {c for c in opened - waters if near[c] & waters}:
            waters |= more
        if {layout.goal, *calls} <= waters or len(opened) + len(mines) == len(near):
            return steps
        last = max(cell.x for cell in waters) + ahead
        read = [near[cell] for cell in opened - fog if cell.x <= last]
        read += [set(mark.cells) for mark in landmarks if with_landmarks and mark.cell.x <= last]
        safe = _proved_safe(
            [(cells - opened, len(cells & mines)) for cells in read if cells - opened]
        )
        steps += 1
    return None


def safe_in_sight(view, columns, shown_mines):
    """Cells in these columns that the clues in them prove safe. Flags count for nothing."""
    rules = [
        (cells - shown_mines, need - len(cells & shown_mines))
        for place, (cells, need) in _rules_by_place(view)[0].items()
        if place.x in columns
    ]
    rules, known = [rule for rule in rules if rule[0]], set()
    while safe := _proved_safe(rules):
        if known := {cell for cell in safe if cell.x in columns}:
            break
        rules = [(cells - safe, need) for cells, need in rules if cells - safe]
    return known
