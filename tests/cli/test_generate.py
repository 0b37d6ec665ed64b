import json
import re
from typing import get_args

import pytest

from game.activities import OFFERED
from game.deal.no_guess import Grade


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--mode no-guess --size 9x18 --mines 72", "at most 40% mines, which is 64"),
        ("--mode fair --size 201x200", "at most 40,000 cells"),
        ("--mode no-guess --size 2x2 --mines 1", "no no-guess 2x2 board"),
        ("--mode classic --grade hard", "has no grade"),
        ("--daily --level expert", "leave out --level"),
        ("--code MS1-abcdef", "cut short or mistyped"),
    ],
)
def test_what_cannot_be_dealt_is_refused(cli, words, cause):
    status, out, err = cli("generate", *words.split())
    assert (status, out) == (2, "")
    assert cause in err


def test_generate_reports_the_grade(cli):
    board = json.loads(cli("generate", "--level", "evil", "--start", "0,0", "--json")[1])
    assert (board["grade"], len(board["mines"]), board["start"]) == ("hard", 130, [0, 0])


@pytest.mark.parametrize(
    ("option", "names"),
    [
        ("--mode", [n for n in OFFERED if OFFERED[n] in ("title", "card")]),
        ("--grade", get_args(Grade)),
    ],
)
def test_the_command_line_offers_every_mode_and_grade(cli, option, names):
    """Its choices are spelt out, so that --help need not import numpy."""
    offered = cli("generate", option, "other")[2].split("choose from")[1]
    assert re.findall(r"[a-z-]+", offered) == list(names)
