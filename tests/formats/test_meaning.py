"""A replay keeps its mode, first-click rule, help and player through every format and import."""

import json
import struct
from contextlib import closing
from random import Random

import pytest
from msgspec.structs import replace

from game.activities.catalogue import find
from game.errors import UserError
from game.formats import binary, evf, files, rawvf
from game.formats.meaning import Meaning
from game.play.events import Act
from game.play.game import Game
from game.play.recipe import PRESETS, Recipe
from game.play.record import Setup
from game.rules.grid import Grid
from game.storage import games, imports
from game.storage.history import History
from game.storage.past import StoredPast
from tests.boards import REPLAY, SAMPLES, cells_of, event, game_on, mode, needs_samples
from tests.homes import opened, stored
from tests.random_games import figures
from tests.replays import won_game, write

BEGINNER = PRESETS["beginner"]
NO_GUESS, FAIR = (BEGINNER.in_mode(mode(name)) for name in ("no-guess", "fair"))
PLAYERS = ["", "Ann Lee", "扫雷者", "Zoë #1: (assisted, fair)", "Board:", "=SUM(A1)", "Mines: 3"]


def meant(record):
    meaning = Meaning.of(Game.replayed(record))
    return meaning.mode, meaning.first_click, meaning.assisted


def any_record(seed):
    rng = Random(seed)
    recipe = Recipe(Grid(9, 8), 9, rng.choice(["opening", "safe"]))
    if rng.random() < 0.25:
        recipe = recipe.with_density(recipe.grid, rng.choice([0.1, 0.125]))
    rules = mode(rng.choice(["classic", "no-guess", "fair"]))
    record = won_game(seed, recipe=recipe.in_mode(rules, rng.choice([None, "easy"]))).record
    helped = rng.choice(["", "", "", "hint", "retried", "loaded", "seeded"])
    if helped == "hint":
        record.events.insert(-1, record.events[-1]._replace(act=Act.HELP))
    elif helped:
        record.setup = replace(record.setup, origin=helped)
    record.player = rng.choice(PLAYERS)
    return record, bool(helped)


def test_any_meaning_survives_any_chain_of_formats_and_an_import(cli, tmp_path, home):
    wanted = []
    for seed in range(48):
        back, helped = any_record(seed)
        wanted.append((back.setup.recipe, helped, back.player, figures(back)))
        for suffix in Random(seed).choices([".evf", ".rawvf"], k=2):
            back = files.decode(files.encode(back, suffix), suffix)
        write(tmp_path / "in" / f"{seed:02}{suffix}", back)
    assert cli("import", tmp_path / "in")[0] == 0
    with opened(home) as db:
        rows = db.execute("SELECT uid, assisted FROM games ORDER BY id").fetchall()
        records = [(games.load(db, uid)[0], bool(assisted)) for uid, assisted in rows]
    assert [(r.setup.recipe, helped, r.player, figures(r)) for r, helped in records] == wanted
    assert len({(recipe.mode, recipe.first_click, helped) for recipe, helped, *_ in wanted}) == 10
    assert ",'=SUM(A1)," in cli("stats", "--csv")[1]


@pytest.mark.parametrize(
    ("recipe", "origin", "number", "name"),
    [
        (replace(BEGINNER, first_click="safe"), "dealt", 0, "Classic"),
        (BEGINNER, "dealt", 4, "Classic"),
        (NO_GUESS, "dealt", 5, "Classic NG"),
        (FAIR, "dealt", 8, "Lucky"),
        (NO_GUESS, "loaded", 1, "UPK"),
    ],
)
def test_other_programs_find_their_own_modes_and_the_player(recipe, origin, number, name):
    record = won_game(1, recipe=recipe).record
    record.setup, record.player = replace(record.setup, origin=origin), "扫雷\0\n者"
    assert {f"Mode: {name}", "Player: 扫雷 者"} < set(rawvf.write(record).decode().splitlines())
    video = pytest.importorskip("ms_toollib").EvfVideo(raw_data=evf.write(record))
    video.parse()
    assert (video.mode, video.player_identifier, video.is_fair) == (number, "扫雷 者", number != 1)


@pytest.mark.parametrize("suffix", [".evf", ".rawvf"])
def test_a_click_away_from_the_daily_boards_start_still_opens_nothing(suffix):
    game = find("daily").new_game(BEGINNER)
    layout = game.board.layout
    mine = next(cell for cell in cells_of(layout.grid) if layout.mines[layout.grid.site(cell)])
    for ms, cell in enumerate((mine, layout.start, mine)):
        for act in ("left down", "left up"):
            game.apply(event(500 * ms, act, cell))
    back = files.decode(files.encode(game.record, suffix), suffix)
    assert (figures(back), meant(back)) == (figures(game.record), ("no-guess", "opening", False))


def evf_from(program, number, record, claims=0xA0):
    data = bytearray(evf.write(record))
    data[1], data[34 : data.index(0, 34)] = claims, program.encode()
    struct.pack_into(">H", data, 8, number)
    return bytes(data)


@pytest.mark.parametrize(
    ("numbers", "claims", "wanted"),
    [
        ([0, 3], 0xA0, ("classic", "safe", False)),
        ([1, 2, 17, 65535], 0xA0, ("classic", "safe", True)),
        ([4], 0xA0, ("classic", "opening", False)),
        ([5, 6], 0xA0, ("no-guess", "opening", False)),
        ([7, 8], 0xA0, ("fair", "safe", False)),
        ([9, 10], 0xA0, ("fair", "safe", True)),
        ([0], 0x80, ("classic", "safe", True)),
        ([5], 0x80, ("no-guess", "opening", True)),
    ],
)
def test_metasweepers_modes_are_read(numbers, claims, wanted):
    for number in numbers:
        assert (
            meant(binary.read(".evf", evf_from("元3.2", number, won_game(1).record, claims)))
            == wanted
        )


def test_recursive_chords_are_refused_in_any_format():
    with pytest.raises(UserError, match="recursive"):
        binary.read(".evf", evf_from("元3.2", 11, won_game(1).record))
    with pytest.raises(UserError, match="recursive"):
        rawvf.read(f"Mode: flag-recursive\n{REPLAY}")


@pytest.mark.parametrize(
    ("names", "wanted"),
    [
        (["", "classic", "Density", "null", "Classic (no flags)"], ("classic", "safe", False)),
        (["Upk", "Cheat (hinted)", "Eff Boards", "no-rule"], ("classic", "safe", True)),
        (["win7"], ("classic", "opening", False)),
        (["Classic NG", "No Guess", "competitive-solvable"], ("no-guess", "opening", False)),
        (["lucky", "weak-solvable", "to-be-solvable"], ("fair", "safe", False)),
        (["weak-guessable"], ("fair", "safe", True)),
    ],
)
def test_the_modes_that_rawvfs_writers_name_are_read(names, wanted):
    assert {meant(rawvf.read(f"Mode: {name}\n{REPLAY}")) for name in names} == {wanted}


def test_a_no_guess_board_denser_than_ours_sets_no_record():
    dense = REPLAY.replace("Mines: 1", "Mode: Classic NG").replace("*00\n000", "**0\n*00")
    assert meant(rawvf.read(dense))[2]


def test_an_evf_from_version_2_is_judged_by_its_board():
    def read(number, record, program="Naval Minesweeper 2.0.0"):
        return meant(binary.read(".evf", evf_from(program, number, record, 0x80)))

    logical, toss_up = won_game(1, recipe=NO_GUESS).record, game_on("...* ....")
    toss_up.apply(event(0, "key open", (0, 0)))
    assert read(1, logical) == ("no-guess", "opening", False)
    assert read(1, toss_up.record) == ("fair", "opening", False)
    assert read(0, logical) == ("classic", "opening", False)
    assert read(0, rawvf.read(REPLAY.replace("(40 8)", "(20 8)"))) == ("classic", "safe", False)
    assert read(1, logical, "Naval Minesweeper (assisted) 2.0.0") == ("classic", "opening", True)


def import_as_version_2_did(home, path):
    record = files.load(path)
    plain = Setup.for_layout(record.layouts[0], "imported")
    game = imports.prepare(replace(record, setup=plain, player=""))
    with closing(History(home, pytest.fail)) as history:
        history.change(lambda db: imports.copies.put(db, game)).result()


def test_importing_again_puts_a_game_right_and_a_poorer_file_does_not_undo_it(cli, tmp_path, home):
    record = won_game(1, recipe=NO_GUESS).record
    poorer = tmp_path / "bare.rawvf"
    poorer.write_text("Board:" + rawvf.write(record).decode().partition("Board:")[2])
    path = write(tmp_path / "a.evf", replace(record, player="Ann"))
    import_as_version_2_did(home, path)
    (before,) = stored(cli)
    assert (before["mode"], before["player"]) == ("classic", None)
    counts = {"imported": 0, "known": 1, "refused": 0}
    assert json.loads(cli("import", "--json", path)[1]) == counts | {"corrected": 1}
    assert json.loads(cli("import", "--json", poorer)[1]) == counts
    assert stored(cli) == [before | {"mode": "no-guess", "player": "Ann"}]
    (home / "history.sqlite").write_bytes(b"ruined" * 999)
    assert stored(cli) == [before | {"mode": "no-guess", "player": "Ann"}]


def test_the_rating_reads_a_game_again_once_it_is_put_right(cli, tmp_path, home):
    def modes():
        with closing(History(home, pytest.fail)) as history:
            return [game.mode for game in StoredPast(history).evidence()]

    import_as_version_2_did(
        home, path := write(tmp_path / "a.evf", won_game(1, recipe=FAIR).record)
    )
    assert modes() == ["classic"]
    cli("import", path)
    assert modes() == ["fair"]


@needs_samples
def test_a_converted_avf_keeps_its_rules_and_its_player(cli, tmp_path):
    cli("convert", SAMPLES / "replays" / "beg_gbk_name.avf", tmp_path / "a.evf")
    report = json.loads(cli("analyze", "--json", tmp_path / "a.evf")[1])
    wanted = {"mode": "classic", "first_click": "safe", "assisted": False, "player": "扫雷者"}
    assert report.items() > wanted.items()
    assert (tmp_path / "a.evf").read_bytes()[8:10] == bytes(2)
