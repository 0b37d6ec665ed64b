import numpy as np
import pytest

from game.wording import hedged, safety


@pytest.mark.parametrize(
    ("risk", "words"), [(0, "100%"), (0.001, "99%"), (0.25, "75%"), (0.999, "1%"), (1, "0%")]
)
def test_only_a_certain_cell_is_called_wholly_safe_or_wholly_unsafe(risk, words):
    assert safety(risk) == words


@pytest.mark.parametrize(("risk", "words"), [(1e-20, "99.9%"), (0.8766, "12.3%"), (0.9999, "0.1%")])
def test_a_safety_to_a_tenth_also_stops_short_of_certain(risk, words):
    assert safety(risk, digits=1) == words


def test_an_array_of_percentages_is_hedged_in_the_same_way():
    chances = np.array([0, 0.001, 0.5, 0.999, 1])
    assert hedged(np.rint(100 * chances), chances).tolist() == [0, 1, 50, 99, 100]
