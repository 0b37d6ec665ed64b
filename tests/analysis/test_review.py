from game.analysis.review import Mark, review, tally_words
from tests.boards import (
    event,
    game_on,
)


def test_the_review_marks_each_kind_of_moment_and_skips_wasted_clicks():
    game = game_on("... *.. ... ..* ...")
    for ms, acts, cell in (
        (0, "key open", (0, 0)),
        (100, "key open", (0, 0)),
        (200, "key flag, key flag", (1, 1)),
        (5200, "key open", (0, 4)),
        (5300, "right down, left down, left up, right up", (0, 0)),
        (5400, "key open", (2, 3)),
    ):
        for act in acts.split(", "):
            game.apply(event(ms, act, cell))
    marks = review(game.record)
    assert [mark.kind for mark in marks] == ["wrong flag", "forced guess", "mistake"]
    assert marks[1].words == "A forced guess, 91% safe."


def test_marks_are_tallied_with_the_gravest_kind_first():
    kinds = ["wrong flag", "needless guess", "mistake", "needless guess"]
    marks = [Mark(0, 0, None, None, kind, "") for kind in kinds]
    assert tally_words(marks) == "1 mistake, 2 needless guesses, 1 wrong flag"
    assert tally_words([]) == ""
