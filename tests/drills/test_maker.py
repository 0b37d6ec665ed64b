"""Each position is checked by reasoning that shares no code with the solver or the maker."""

from itertools import combinations, islice, pairwise, permutations
from random import Random

import pytest

from game.drills.kinds import DRILLS
from game.drills.maker import positions
from game.drills.position import GRID
from game.rules.view import COVERED, FLAG
from game.solver.naming import simplest_proof
from tests import oracle
from tests.boards import cells_of, naive_neighbours

COUNT = 12


@pytest.fixture(scope="module", params=[name for name in DRILLS if not DRILLS[name].mixes])
def made(request):
    return request.param, list(islice(positions(DRILLS[request.param], Random(1)), COUNT))


def shown_in(position):
    return {cell: int(position.cells[GRID.site(cell)]) for cell in cells_of(GRID)}


def rules_of(position):
    """Give each number's covered cells, and the mines that it needs besides its flags."""
    shown, rules = shown_in(position), {}
    for cell, n in shown.items():
        near = naive_neighbours(GRID, cell)
        if n <= 8 and (covered := {other for other in near if shown[other] == COVERED}):
            rules[cell] = (covered, n - sum(shown[other] == FLAG for other in near))
    return rules


def safe_by(rules):
    cells = set().union(*(covered for covered, _need in rules))
    return {cell for cell in cells if not oracle._can_be_met(rules, {cell: 1}, 0, len(cells))}


def lines_of(position, digits, reduced=False):
    """Yield each straight run of numbers that need these mines. Only a reduced one has flags."""
    shown, rules = shown_in(position), rules_of(position)
    for x, y in rules:
        for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            run = [(x + n * dx, y + n * dy) for n in range(len(digits))]
            needs = [rules[c][1] for c in run if c in rules]
            if needs == digits and reduced == (needs != [shown[c] for c in run]):
                yield [rules[cell] for cell in run]


def test_the_board_is_true_and_the_answer_and_every_flag_are_proved(made):
    for position in made[1]:
        assert oracle.agrees(position.layout, position.view)
        rules = list(rules_of(position).values())
        left = position.layout.mine_count - len(position.view.survived)
        inner = (position.cells == COVERED).sum() - len(set().union(*(r[0] for r in rules)))
        for cell in map(GRID.cell, position.wanted):
            if any(cell in covered for covered, _need in rules):
                assert not oracle._can_be_met(rules, {cell: 1}, left - inner, left)
            else:
                assert not oracle._can_be_met(rules, {}, left - inner, left - 1)
        for site in position.view.survived:
            assert not oracle.could_be_safe(position.view, [GRID.cell(site)])


def test_single_numbers_decide_the_answer_of_their_own_drill_and_nothing_else(made):
    for position in made[1]:
        rules = rules_of(position).values()
        assert all(need < len(covered) for covered, need in rules)
        plain = {GRID.site(cell) for covered, need in rules if not need for cell in covered}
        assert plain == (position.wanted if made[0] == "singles" else set())


def test_the_pattern_gives_the_answer_and_nothing_simpler_does(made):
    name, all_made = made
    for position in all_made:
        rules, shown = rules_of(position), shown_in(position)
        wanted = set(map(GRID.cell, position.wanted))
        pairs = [pair for pair in permutations(rules, 2) if rules[pair[0]][0] & rules[pair[1]][0]]
        plain = [pair for pair in pairs if all(shown[cell] == rules[cell][1] for cell in pair)]
        by_ones = [safe_by([rules[a], rules[b]]) for a, b in plain if shown[a] == shown[b] == 1]
        if name == "total":
            assert not safe_by(list(rules.values()))
        elif name == "singles":
            assert all(shown[cell] for cell in rules)
        elif name == "chains":
            assert not any(safe_by([rules[a], rules[b]]) for a, b in pairs)
            assert wanted <= safe_by(list(rules.values()))
        elif name == "pairs":
            deciding = [(a, b) for a, b in pairs if safe_by([rules[a], rules[b]]) & wanted]
            assert min(rules[a][1] + rules[b][1] for a, b in deciding) > 3
        elif name.startswith("reduc"):
            if left := DRILLS[name].reduces_to:
                runs = lines_of(position, list(map(int, left.split("-"))), reduced=True)
                assert any(safe_by(run) & wanted for run in runs)
            assert not any(safe_by([rules[a], rules[b]]) & wanted for a, b in plain)
            assert wanted <= safe_by(list(rules.values()))
        elif name == "holes":
            gaps = [(a, b) for a, b in pairs if len(rules[a][0]) == 2 and rules[b][1] == 1]
            assert any(
                tuple(sum(axis) / 2 for axis in zip(*rules[a][0], strict=True)) == b
                and wanted == safe_by([rules[a], rules[b]])
                for a, b in gaps
            )
        else:
            digits = list(map(int, name.split("-")))
            run = next(run for run in lines_of(position, digits) if wanted <= safe_by(run))
            assert not any(
                wanted <= safe_by(list(part)) for part in combinations(run, len(run) - 1)
            )
            assert name == "1-1" or not any(by_ones)


def test_positions_do_not_repeat_and_their_answers_lie_all_over_the_board(made):
    all_made = made[1]
    assert len({position.cells.tobytes() for position in all_made}) == COUNT
    assert all(a.wanted.isdisjoint(b.wanted) for a, b in pairwise(all_made))
    answers = [GRID.cell(site) for position in all_made for site in position.wanted]
    assert len({(x < 4, y < 4) for x, y in answers}) == 4


def test_a_mixed_round_has_several_patterns_and_one_without_flags_shows_none():
    mixed = list(islice(positions(DRILLS["mixed"], Random(1)), COUNT))
    assert len({simplest_proof(p.view, min(p.wanted)).pattern for p in mixed}) >= 3
    bare = list(islice(positions(DRILLS["no-flags"], Random(1)), COUNT))
    assert any(position.unflagged for position in bare)
    for position in bare:
        assert FLAG not in position.cells
        assert set(map(GRID.cell, position.wanted)) <= safe_by(list(rules_of(position).values()))


def test_a_pattern_comes_in_all_eight_rotations_and_mirror_images():
    ways = set()
    for position in islice(positions(DRILLS["1-1"], Random(2)), 40):
        rules = rules_of(position)
        for a, b in permutations(rules, 2):
            if rules[a][0] < rules[b][0] and len(rules[b][0]) == 3 and len(rules[a][0]) == 2:
                [safe] = rules[b][0] - rules[a][0]
                ways.add((safe.x - a.x, safe.y - a.y))
    assert ways >= {(x, y) for x, y in permutations((-2, -1, 1, 2), 2) if abs(x) != abs(y)}
