from hypothesis import given
from hypothesis import strategies as st

from game.play.events import Act, Event, Spot
from game.storage.packing import pack_events, pack_layout, unpack_events, unpack_layout
from tests.boards import layouts

spots = st.builds(Spot, st.integers(-40_000, 40_000), st.integers(-40_000, 40_000))


@given(st.lists(st.builds(Event, st.integers(0, 2**40), st.sampled_from(Act), spots), min_size=1))
def test_events_survive_packing(events):
    assert unpack_events(pack_events(events)) == events


@given(layouts())
def test_layouts_survive_packing(layout):
    assert unpack_layout(layout.grid, pack_layout(layout)).mine_places() == layout.mine_places()
