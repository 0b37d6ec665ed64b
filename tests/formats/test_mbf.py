from hypothesis import given
from hypothesis import strategies as st

from game.errors import UserError
from game.formats import mbf
from tests.boards import (
    layouts,
)


@given(layouts().filter(lambda layout: layout.grid.tiling == "square"))
def test_a_layout_survives_mbf(layout):
    assert mbf.read(mbf.write(layout)).mine_places() == layout.mine_places()


@given(st.binary(max_size=12))
def test_any_bytes_are_read_as_mbf_or_refused(data):
    try:
        layout = mbf.read(data)
    except UserError:
        return
    assert len(mbf.write(layout)) == len(data)
