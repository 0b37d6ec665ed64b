import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.play.events import Act, Event, Spot
from game.rules.grid import Grid
from game.storage.packing import (
    pack_events,
    pack_layout,
    packed_mines,
    unpack_events,
    unpack_layout,
)
from tests.boards import layouts
from tests.seas import random_sea

spots = st.builds(Spot, st.integers(-40_000, 40_000), st.integers(-40_000, 40_000))


@given(st.lists(st.builds(Event, st.integers(0, 2**40), st.sampled_from(Act), spots), min_size=1))
def test_events_survive_packing(events):
    assert unpack_events(pack_events(events)) == events


@given(layouts())
def test_layouts_survive_packing(layout):
    assert unpack_layout(layout.grid, pack_layout(layout)).mine_places() == layout.mine_places()


@given(layouts())
def test_a_layout_of_a_kind_states_its_own_grid_and_is_known_by_the_same_mines(layout):
    data = pack_layout(replace(layout, kind="reef"))
    read = unpack_layout(Grid(77, 1), data)
    assert (read.grid, read.kind, read.start) == (layout.grid, "reef", layout.start)
    assert read.mine_places() == layout.mine_places()
    assert packed_mines(data) == packed_mines(pack_layout(layout)) != b""


@pytest.mark.parametrize("tiling", ["square", "hex"])
def test_features_survive_packing(tiling):
    for seed in range(10):
        layout = random_sea(Grid(7, 6, tiling), 6, seed)
        read = unpack_layout(layout.grid, pack_layout(layout))
        ours, theirs = layout.features, read.features
        assert (theirs.landmarks, theirs.opened) == (ours.landmarks, ours.opened)
        assert (theirs.rocks == ours.rocks).all()
        assert (theirs.fog == ours.fog).all()
        assert (read.mine_places(), read.start) == (layout.mine_places(), layout.start)
