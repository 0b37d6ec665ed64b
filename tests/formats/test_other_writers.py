"""Text in the forms that other programs write it."""

import json

import pytest

from game.errors import UserError
from game.formats import files, rawvf
from game.play.game import Game
from game.rules.view import View
from tests.boards import REPLAY
from tests.random_games import figures

HEX = "04 03 00 02 03 00 03 02"
LOST = "4x3x2\n001?\n002H\n001F\n"
TRAINER = """RawVF_Version: Rev6.2
Level: Custom
Width: 4
Height: 3
Marks: Off
SquareSize: 64
Mode: Cheat (hinted)
Board:
000*
0000
000*
Events:
0.000 lc 0 1 (30 90)
0.000 lr 0 1 (30 90)
1.500 lc 3 1 (220 90)
1.500 lr 3 1 (220 90)
"""


def test_a_trainers_rawvf_needs_no_total_and_keeps_its_help():
    game = Game.replayed(files.read_text(TRAINER))
    assert (game.result, game.board.mines, game.assisted) == ("won", 2, True)


@pytest.mark.parametrize(
    "header",
    [
        "",
        "Width: 3\n",
        "Height: 2\nMines: ?\nSquareSize:\nMarks: unknown\nLives: n/a\n",
        "Width: 3 (custom)\nHeight: 2 cells\nMines: 1 // one\nSquareSize: 16px\n",
        "Marks: Off (default)\nAutoflag: off, as ever\nRemarks: a good game\nBBBV: \nStyle: NF\n",
        "RawVF_Version: RMV 6.2\nSquareSize: 24\n",
    ],
)
def test_a_rawvf_header_may_be_missing_unknown_or_remarked_on(header):
    record = files.read_text(header + REPLAY[REPLAY.index("Board") :])
    assert figures(record) == figures(rawvf.read(REPLAY))
    assert not Game.replayed(record).question_marks


@pytest.mark.parametrize(
    ("header", "cause"),
    [("Mines: 2 (two)", "but 1 are drawn"), ("Width: 3x2", "whole number"), ("Lives: 3", "lives")],
)
def test_a_rawvf_header_that_is_given_is_still_checked(header, cause):
    with pytest.raises(UserError, match=cause):
        rawvf.read(f"{header}\n{REPLAY[REPLAY.index('Board') :]}")


@pytest.mark.parametrize(
    "text",
    [
        HEX,
        HEX.replace(" ", ""),
        f"Try this board!\n```\n{HEX[:14]}\r\n{HEX[15:]}\n```\n# good luck",
        f"MBF: {HEX}",
        "0x" + HEX.replace(" ", ", 0x"),
    ],
    ids=range(5),
)
def test_mbf_as_hex_is_read_from_any_file_and_the_clipboard(text):
    for layout in (
        files.read_text(text),
        files.decode(text.encode(), ".mbf"),
        files.decode(text.encode("utf-16"), ".txt"),
    ):
        assert (str(layout.grid), layout.mine_places()) == ("4x3", [[3, 0], [3, 2]])


def test_hex_with_letters_is_read_and_hex_that_is_cut_short_says_so():
    assert files.read_text("1E 10 00 01 1d 0F").mine_places() == [[29, 15]]
    with pytest.raises(UserError, match="cut short"):
        files.read_text(HEX[:-3])


def test_rows_that_look_like_hex_are_still_a_position():
    assert isinstance(files.read_text("mines: 1\n00 00 00 00\n00 00 00 11\n00 00 00 1."), View)


@pytest.mark.parametrize("text", [LOST, LOST.replace("F", "?"), LOST.replace("?", "F")])
def test_a_mine_file_that_marks_every_mine_is_analysed_as_seen_and_can_be_played(
    cli, tmp_path, text
):
    (path := tmp_path / "lost.mine").write_text(text)
    report = json.loads(cli("analyze", "--json", path)[1])
    assert [row[3] for row in report["probabilities"]] == [1, 0, 1]
    assert files.read_text(text).mine_places() == [[3, 0], [3, 2]]
    cli("convert", path, tmp_path / "lost.mbf")
    assert (tmp_path / "lost.mbf").read_bytes() == bytes.fromhex(HEX)


@pytest.mark.parametrize("text", [LOST.replace("H", "F"), LOST.replace("F", "H"), "3x1x1\n1HF"])
def test_a_mine_file_with_a_wrong_or_missing_mark_is_only_a_position(text):
    assert isinstance(files.read_text(text), View)
