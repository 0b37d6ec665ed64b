import json
import os
import subprocess
from dataclasses import astuple
from random import Random

import ms_toollib
import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from game.errors import UserError
from game.formats import binary, evf, files, mbf, rawvf
from game.play.game import Game
from game.play.recipe import PRESETS, Recipe
from game.play.record import Setup
from game.play.review import review
from game.play.summary import summarise
from game.play.timeline import Timeline
from game.rules.grid import Grid
from tests.boards import (
    SAMPLES,
    cells_of,
    event,
    game_on,
    layout_from,
    layouts,
    needs_samples,
    shown,
)
from tests.desktop import FROM_SOURCE, ROOT

REPLAY = """Width: 3
Height: 2
Mines: 1
Board:
*00
000
Events:
-0.100 lc 3 1 (40 8)
0.000 lr 3 1 (40 8)
0.500 mv (20 20)
1.250 lc (3 20)
1.500 lr (3 20)
"""
GESTURES = [
    "left down, left up",
    "left down, point, left up",
    "right down, right up",
    "right down, left down, left up, right up",
    "left down, right down, right up, left up",
    "right down, point, left down, left up, left down, right up, left up",
    "middle down, middle up",
    "left down, middle down, middle up, key flag, left up",
    "shift left down, left up",
    "left down, let go",
    "key open",
    "key flag",
    "toggle left chords",
    "toggle question marks",
]


def random_game(seed):
    """Every gesture and key, on and off the board, with enough care to last a while."""
    rng = Random(seed)
    game, ms = Game(Setup.of(Recipe(Grid(8, 7), 9, mode=rng.choice(["classic", "fair"])), seed)), 0
    cells, board = cells_of(game.board.grid), game.board
    while not game.over and (ms < 100_000 or game.started_ms is None):
        acts, cell = rng.choice(GESTURES), rng.choice(cells)
        if board.layout and rng.random() < 0.97:
            is_mine = board.layout.mines[board.grid.site(cell)]
            flags = acts.startswith(("right", "shift", "key flag")) or "key flag" in acts
            if is_mine != flags and not board.is_open(cell):
                continue
        for act in acts.split(", "):
            cell = rng.choice([None, *cells]) if act == "point" and rng.random() < 0.2 else cell
            ms += rng.choice([0, 30, 90, 700])
            game.apply(event(ms, act, None if rng.random() < 0.02 else cell))
    return game


def figures(record):
    summary = summarise(Game.replayed(record))
    return astuple(summary)[2:] if summary.result == "unfinished" else astuple(summary)


@needs_samples
def test_every_sample_replay_gives_its_expected_figures(cli):
    expected = json.loads((SAMPLES / "expected.json").read_text())
    _, out, err = cli("analyze", *(SAMPLES / name for name in expected), "--json")
    assert err == ""
    for report, wanted in zip(map(json.loads, out.splitlines()), expected.values(), strict=True):
        del wanted["from"]
        assert {key: report[key] for key in wanted} == wanted, report["file"]


@needs_samples
@pytest.mark.parametrize("name", ["exp.avf", "exp.rmv", "exp_60s.mvf", "exp.evf", "beg.rawvf"])
def test_real_replays_survive_conversion_and_cut_ones_are_refused(tmp_path, name):
    path = SAMPLES / "replays" / name
    record = files.load(path)
    assert figures(binary.read(".evf", evf.write(record))) == figures(record)
    assert figures(rawvf.read(rawvf.write(record).decode())) == figures(record)
    for length in (1, 30, path.stat().st_size // 2):
        (tmp_path / name).write_bytes(path.read_bytes()[:length])
        with pytest.raises(UserError):
            files.load(tmp_path / name)


def test_any_game_survives_rawvf_and_evf():
    for seed in range(150):
        record = random_game(seed).record
        assert figures(rawvf.read(rawvf.write(record).decode())) == figures(record), seed
        assert figures(binary.read(".evf", evf.write(record))) == figures(record), seed


def test_ms_toollib_finds_the_same_result_and_counts_in_our_evf():
    results = set()
    for seed in range(300):
        game = random_game(seed)
        data, ours = evf.write(game.record), summarise(game)
        binary.read(".evf", data)  # In the child first, where an abort does no harm.
        video = ms_toollib.EvfVideo(raw_data=data)
        video.parse()
        video.analyse()
        video.current_time = 1e8
        assert (video.left, video.right, video.double) == (ours.left, ours.right, ours.double), seed
        assert (video.is_completed, video.bbbv) == (ours.result == "won", ours.bbbv), seed
        assert not game.over or video.rtime_ms == ours.time_ms
        results.add(ours.result)
    assert results == {"won", "lost", "unfinished"}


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


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.avf", b"", "empty"),
        ("a.evf", b"\4" * 20, "not a kind of EVF"),
        ("a.rmv", REPLAY.encode(), "not a kind of RMV"),
        ("a.mvf", bytes(5 * 2**20), "over 4 MiB"),
        ("a.rawvf", b" " * 17 * 2**20, "over 16 MiB"),
        ("a.rawvf", b"Lives: 3\n" + REPLAY.encode(), "'lives'"),
        ("a.rawvf", REPLAY.encode() + b"Board:\n00*\n000\n", "swaps boards"),
        ("a.rawvf", REPLAY.encode()[:-5], "cut short"),
        ("a.mbf", b"\2\2\0\2\0\0\0\0", "listed twice"),
        ("a.jpg", b"\xff\xd8\xff\xe0\0\x10JFIF", "not UTF-8 text"),
    ],
    ids=range(10),
)
def test_a_bad_file_gets_one_message_and_the_game_carries_on(launch, tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    driver = launch("*.. ...")
    driver.send(pygame.DROPFILE, file=str(tmp_path / name))
    assert cause in driver.app.notice
    driver.win()
    assert driver.game.result == "won"


def test_what_a_format_cannot_hold_is_refused_by_name():
    def played(layout, *acts):
        game = game_on(layout)
        for act in ("key open", *acts):
            game.apply(event(0, act, (1, 0)))
        return game.record

    for suffix, record, cause in (
        (".evf", played("*... ...*", "undo"), "EVF cannot hold an undo"),
        (".rawvf", played(layout_from("*... ...*", "hex")), "RAWVF cannot hold a hex board"),
        (".mbf", played("*" + "." * 255), "MBF cannot hold a side of over 255"),
        (".evf", layout_from("*."), "only a board"),
    ):
        with pytest.raises(UserError, match=cause):
            files.encode(record, suffix)


def test_convert_writes_every_format_and_overwrites_only_when_told(cli, tmp_path):
    (source := tmp_path / "game.rawvf").write_text(REPLAY)
    for suffix in ("txt", "mbf", "evf", "png", "gif"):
        assert cli("convert", source, tmp_path / f"out.{suffix}")[0] == 0
    assert (tmp_path / "out.txt").read_text() == "*..\n...\n"
    assert (tmp_path / "out.mbf").read_bytes() == b"\3\2\0\1\0\0"
    assert Image.open(tmp_path / "out.png").width >= 120
    film = Image.open(tmp_path / "out.gif")
    first = np.array(film.convert("RGB"), int)
    film.seek(film.n_frames - 1)
    assert film.n_frames > 32
    assert 0.05 < (np.abs(np.array(film.convert("RGB")) - first).sum(axis=2) > 60).mean() < 0.6
    assert "exists already" in cli("convert", tmp_path / "out.evf", source)[2]
    assert source.read_text() == REPLAY
    assert cli("convert", tmp_path / "out.evf", source, "--force")[0] == 0
    assert cli("convert", source, tmp_path / "new" / "out.txt")[0] == 0
    assert (tmp_path / "new" / "out.txt").exists()


def test_seeking_anywhere_gives_the_game_as_it_then_was():
    for seed in range(20):
        timeline, rng = Timeline(random_game(seed).record), Random(seed)
        states = [shown(timeline.game.board)]
        states += [shown(timeline.game.board) for _ in timeline.play_to(len(timeline.acts))]
        for place in rng.choices(range(len(states)), k=20):
            timeline.seek(place)
            assert shown(timeline.game.board) == states[place]


def test_the_review_marks_each_kind_of_moment():
    game = game_on("... *.. ... ..* ...")
    for ms, acts, cell in (
        (0, "key open", (0, 0)),
        (100, "key open", (0, 0)),
        (200, "key flag, key flag", (1, 1)),
        (5200, "key open", (0, 4)),
        (5300, "right down, left down, left up, right up", (0, 0)),
        (5400, "key open", (2, 3)),
    ):
        for act in acts.split(", "):
            game.apply(event(ms, act, cell))
    marks = review(game.record)
    kinds = [
        "wasted click",
        "wrong flag",
        "hesitation",
        "forced guess",
        "wasted click",
        "needless guess",
    ]
    assert [mark.kind for mark in marks] == kinds
    assert [marks[2].words, marks[3].words] == [
        "A hesitation of 5.0 s.",
        "A forced guess, 91% safe.",
    ]


def test_the_viewer_plays_steps_scrubs_and_keeps_out_of_the_records(launch, tmp_path, cli):
    (path := tmp_path / "game.rawvf").write_text(REPLAY)
    driver = launch()
    driver.send(pygame.DROPFILE, file=str(path))
    driver.choose("Slower")
    driver.wait(3)
    assert shown(driver.game.board) == ".10 .10"
    driver.wait(0.4)
    assert driver.game.result == "won"
    assert "3BV/s | 1.33 | Efficiency | 100% | ZiNi | 2 | Openings | 1" in driver.words()
    driver.choose("<", "<")
    assert shown(driver.game.board) == "... ..."
    driver.click_at(driver.scene.controls[0].rect.move(0, 5).center)
    assert shown(driver.game.board) == ".10 .10"
    driver.choose("Share", "EVF", "EVF")
    driver.close()
    assert len(list((tmp_path / "home" / "exports").glob("*.evf"))) == 2
    assert cli("stats", "--json")[1] == ""


def test_a_mark_shows_the_deduction_and_play_goes_on_from_there_assisted(launch):
    driver = launch(PRESETS["expert"].in_mode("no-guess"))
    driver.app.games.again()
    driver.click((15, 8))
    driver.wait(0.5)
    before = shown(driver.game.board)
    driver.lose()
    driver.choose("Review", "< Mark")
    assert "the marked cell" in driver.words()
    assert "good" in [colour for _, colour in driver.scene.stage.outlines]
    driver.choose("Take over")
    assert (shown(driver.game.board), driver.game.assisted, driver.game.sunken()) == (
        before,
        True,
        [],
    )
    driver.win()
    driver.choose("Menu", "History and records", "Games")
    driver.keys("down", "down", "down", "enter")
    driver.wait(1)
    assert driver.scene.caption == "Replay, lost"


def test_a_bad_binary_file_leaves_the_working_folder_alone(tmp_path):
    (tmp_path / "x.evf").write_text("junk")
    words, env = [*FROM_SOURCE, "analyze", "x.evf"], os.environ | {"PYTHONPATH": str(ROOT)}
    assert subprocess.run(words, cwd=tmp_path, env=env, capture_output=True).returncode == 2
    assert [path.name for path in tmp_path.iterdir()] == ["x.evf"]


def test_the_arrows_step_a_replay_wherever_the_mouse_was_left(launch):
    driver = launch("*.... ..... ...*.")
    driver.click((1, 0))
    driver.lose()
    driver.choose("Review", "Faster")
    driver.keys("left")
    assert driver.game.running
