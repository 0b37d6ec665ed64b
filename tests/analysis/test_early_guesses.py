"""The result, the review, the skill model and the drills give one move the same judgement."""

import pytest

from game.analysis.review import review
from game.analysis.skill import evidence_in
from game.analysis.steps import read_steps
from game.analysis.verdict import Moment, judge_loss
from game.drills.mistakes import mistakes_in
from game.play.game import Game
from game.play.recipe import Recipe
from game.play.record import Setup
from tests.analysis.test_verdict import explained, played
from tests.boards import cells_of, event, game_on, layout_from, mode
from tests.seas import sea_from

FIFTY_FIFTY = ".**.*... .*..*... ........ ........ ......*. ........ ........ ........"
"""Nothing can tell 2,0 from 3,0."""
NO_LATER_MOVE = "No later move could have avoided a guess here."


def near_the_end(last_moves, name="classic"):
    """The pair and two safe cells are left, and a long think comes before the last moves."""
    layout = layout_from(FIFTY_FIFTY)
    game = Game(Setup.of(Recipe(layout.grid, layout.mine_count, mode=mode(name))), layout)
    left = {(3, 0), (0, 0), (7, 4), *map(tuple, layout.mine_places())}
    for ms, cell in enumerate(cell for cell in cells_of(layout.grid) if cell not in left):
        if not game.board.is_open(cell):
            game.apply(event(100 * ms, "key open", cell))
    for act, cell in last_moves:
        game.apply(event(20_000, act, cell))
    return game


def test_a_true_fifty_fifty_taken_early_is_bad_luck_everywhere():
    game = near_the_end([("key open", (2, 0))])
    verdict = judge_loss(Moment.of_loss(game))
    assert verdict.line == f"Bad luck. {NO_LATER_MOVE}"
    assert not (verdict.pattern or verdict.safe)
    mark, why = explained(game)[-1]
    assert (mark.kind, why.line) == ("forced guess", NO_LATER_MOVE)
    assert read_steps(game.record)[-1].kind == "forced guess"
    assert not any(seen.faults for seen in evidence_in(game.record).patterns.values())
    assert not mistakes_in(game.record)


def test_it_is_no_needless_guess_when_it_comes_off():
    assert review(near_the_end([("key open", (3, 0))]).record)[-1].kind == "forced guess"


def test_it_may_be_taken_with_a_chord():
    flags = [("key flag", cell) for cell in [(1, 0), (1, 1), (3, 0)]]
    game = near_the_end([*flags, ("middle down", (2, 1)), ("middle up", (2, 1))])
    assert judge_loss(Moment.of_loss(game)).line.startswith("Bad luck")
    assert review(game.record)[-1].kind == read_steps(game.record)[-1].kind == "forced guess"


def test_a_poor_choice_in_a_pocket_is_shown_the_better_one():
    cells = [(5, 0), (2, 2), (5, 2), (1, 0), (3, 1), (4, 0), (2, 1), (0, 0)]
    game = played("*.*... .*.... *...*.", [("open", *cell) for cell in cells])
    verdict = judge_loss(Moment.of_loss(game))
    assert verdict.line == f"Bad luck. {NO_LATER_MOVE} The lit cell was the best one, at 67% safe."
    assert verdict.lit == explained(game)[-1][1].lit == [(1, 2)]


def test_a_mistake_in_fog_is_judged_but_makes_no_drill():
    game = game_on(sea_from(" ".join([".*......", *["........"] * 7]), fog=[(0, 1)]))
    for cell in [(7, 7), (1, 0)]:
        game.apply(event(0, "key open", cell))
    assert judge_loss(Moment.of_loss(game)).line.startswith("A mistake")
    assert (evidence_in(game.record).ending, mistakes_in(game.record)) == ("lost", [])


def test_in_fair_mode_waiting_would_have_made_it_safe():
    game = near_the_end([("key open", (2, 0))], "fair")
    assert judge_loss(Moment.of_loss(game), True).line.startswith("A mistake: there was no need")
    assert review(game.record)[-1].kind == "needless guess"
    assert read_steps(game.record)[-1].kind == "overlooked"


@pytest.mark.parametrize(
    ("diagram", "moves"),
    [
        (".**. .... ....", [("open", 0, 2), ("open", 2, 0)]),
        # Only the mine total gives this mine away.
        ("** ** .. .. *.", [("open", 0, 2), ("open", 0, 3), ("open", 1, 4), ("open", 0, 0)]),
        # Neither cell is a proved mine, but one of the two must be.
        ("*..*. ..... .....", [("open", 0, 2), ("flag", 2, 0), ("chord", 1, 1)]),
    ],
)
def test_a_move_that_had_to_hit_a_mine_is_a_mistake_and_no_guess(diagram, moves):
    game = played(diagram, moves)
    mark = review(game.record)[-1]
    assert (mark.kind, "guess" in mark.words) == ("mistake", False)
    assert judge_loss(Moment.of_loss(game)).line[:9] == mark.words[:9] == "A mistake"
    assert evidence_in(game.record).ending == "misread"
