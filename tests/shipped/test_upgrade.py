"""A folder that an earlier version wrote opens whole."""

import json
import shutil

import pytest

from game.themes.library import load_theme
from tests.homes import RELEASED, WITH_EVERYTHING, WITH_PATROL, printed_by_its_version
from tests.packs import PACK, folder
from tests.shipped.twin import Twins, hand_over

pytestmark = pytest.mark.shipped


@pytest.mark.parametrize(
    ("source", "changes"),
    [
        (RELEASED, {}),
        (WITH_PATROL, {"theme": "pink", "keys": {"flag": "j"}}),
        (WITH_EVERYTHING, {"theme": "pink", "keys": {"flag": "j"}}),
    ],
    ids=["1.1.0", "1.2.0", "2.0.0"],
)
def test_its_games_keys_and_themes_are_there(shipped, desktop, launch, home, source, changes):
    shutil.copytree(source, home)
    folder(home / "themes" / "pink", PACK)
    hand_over(home, shipped, **changes)
    before = json.loads((home / "settings.json").read_text("utf-8"))
    with shipped.window(desktop) as window:
        window.wait_for_title("paused")
        twins = Twins(window, driver := launch())
        assert driver.app.themes.theme.packs[0].path == load_theme(before["theme"]).packs[0].path
        twins.look_alike("the launch")
        window.keys("p")
        driver.keys("p")
        window.wait_for_title("playing")
        cell = driver.covered(mined=True)[-1]
        twins.point_at(driver.at(cell))
        window.keys("j", "j")  # The first only shows the cursor.
        assert window.quit() == (0, "")

    printed = printed_by_its_version(source)
    rows = shipped.json("stats")
    in_hand = max(n for n, row in enumerate(printed) if row["mode"] != "patrol")
    assert rows.pop(in_hand)["right"] == printed.pop(in_hand)["right"] + 1
    for now, then in zip(rows, printed, strict=True):
        assert now.items() >= then.items()
    assert json.loads((shipped.home / "settings.json").read_text("utf-8")).items() >= before.items()
    assert "Pink" in shipped.run("theme", "list")
    assert not (shipped.home / "logs").exists()
