from game.solver.grading import PATTERNS, pattern_title


def test_the_stored_pattern_keys_stay_and_each_has_a_title():
    keys = ["single numbers", "1-1", "1-2", "larger pairs", "chains", "the mine total"]
    assert list(PATTERNS) == keys
    assert [pattern_title(key) for key in keys] == [key.capitalize() for key in keys]
