import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.errors import UserError
from game.formats import files, rawvf
from game.play.timeline import Timeline
from tests.boards import (
    REPLAY,
)
from tests.random_games import figures


@given(
    st.integers(0, len(REPLAY)), st.integers(0, 9), st.text("0123456789*:.( )-\nlcrm", max_size=4)
)
def test_any_slip_in_rawvf_is_read_or_refused(place, length, slip):
    try:
        record = rawvf.read(REPLAY[:place] + slip + REPLAY[place + length :])
    except UserError as error:
        assert "\n" not in str(error)
    else:
        assert Timeline(record).final.result in ("won", "lost", "unfinished")


@pytest.mark.parametrize(
    "saved",
    [
        REPLAY.encode(),
        b"\xef\xbb\xbf" + REPLAY.upper().replace("\n", "\r\n\r\n").encode(),
        b"My best game\nPlayer: " + "扫雷".encode("gbk") + b"\x85\n" + REPLAY.encode(),
        REPLAY.replace("*00\n000", " * 0 0\n0\t0 0 ")
        .replace("Events:\n", "0.000 start\nnumber1 2 1\n")
        .encode(),
    ],
    ids=range(4),
)
@pytest.mark.parametrize("name", ["game.RAWVF", "game.txt"])
def test_rawvf_as_people_save_it_reads_alike(tmp_path, saved, name):
    (tmp_path / name).write_bytes(saved)
    assert figures(files.load(tmp_path / name)) == ("won", 1500, 2, 0, 0, 2, 2)
