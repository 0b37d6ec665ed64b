"""A damaged history, repaired from its backup and from what is left."""

import re
import shutil
import sqlite3
import time
from contextlib import closing
from random import Random
from unittest.mock import Mock

import pytest

from game.play.recipe import Recipe
from game.rules.grid import Grid
from game.storage import backup, database, repair
from game.storage.history import History
from tests.homes import RELEASED, begin, copy_history, every_game, opened, stored, win_in
from tests.patrol.runs import finished, save

PAGE = database.PAGE_SIZE


def ruin(path, page, filling=bytes(PAGE)):
    with path.open("r+b") as file:
        file.seek(page * PAGE)
        file.write(filling)


def pages_of(path):
    return range(path.stat().st_size // PAGE)


@pytest.fixture
def played(launch, home, tmp_path_factory):
    """A released version's history, backed up, a high score, and games with logs of pages."""
    if (kept := tmp_path_factory.getbasetemp() / "played").exists():
        return shutil.copytree(kept, home)
    copy_history(home, RELEASED / "history.sqlite")
    with closing(History(home, pytest.fail)) as history:
        run = finished(legs=5)
        run.record.played_at = time.time()  # A game that is brought back is filed by its date.
        save(history, run)
    driver = launch()
    win_in(driver, 3)
    driver.new_game(Recipe(Grid(400, 400), 30_000))
    driver.click((200, 200))
    begin(driver, 2).close()
    shutil.copytree(home, kept)
    return home


@pytest.mark.parametrize("filling", [bytes(PAGE), Random(1).randbytes(PAGE)], ids=["0", "noise"])
def test_with_any_page_ruined_every_game_is_there(played, tmp_path, filling):
    whole = every_game(played)
    assert len(whole) == 39
    for page in pages_of(played / "history.sqlite"):
        home = shutil.copytree(played, tmp_path / str(page))
        ruin(home / "history.sqlite", page, filling)
        said = []
        assert every_game(home, said.append) == whole, page
        assert all("39 games were saved. No other could be found." in words for words in said)
        assert every_game(home, pytest.fail) == whole


def test_with_any_page_of_the_backup_ruined_too_little_is_lost(played, tmp_path):
    whole, rng = every_game(played), Random(0)
    for page in pages_of(played / backup.FILE_NAME)[::3]:
        home = shutil.copytree(played, tmp_path / str(page))
        ruin(home / backup.FILE_NAME, page)
        ruin(home / "history.sqlite", 0, rng.randbytes(PAGE))
        assert every_game(home) == whole, page


def test_with_no_backup_what_can_be_read_is_saved_and_the_rest_is_counted(home, tmp_path):
    copy_history(home, RELEASED / "history.sqlite")
    whole, counts = {game.row["uid"]: game for game in every_game(home)}, []
    for page in pages_of(RELEASED / "history.sqlite"):
        path, said = copy_history(tmp_path / str(page), RELEASED / "history.sqlite"), []
        ruin(path, page)
        games = every_game(path.parent, said.append)
        for game in games:
            true = whole[game.row["uid"]]
            from_its_log = {} if game.parts else {"on_table": 0, "effective": 0, "path": None}
            assert game.row == true.row | from_its_log
            assert (game.kind, game.parts or true.parts) == (true.kind, true.parts)
        lost, bare = len(whole) - len(games), sum(not game.parts for game in games)
        assert (f"{lost} could not be read" in "".join(said)) == bool(lost), said
        assert (f"{bare} lost" in "".join(said)) == bool(bare), said
        counts.append(len(games))
    # Only the one page of kinds and the one page of games hold what nothing else does.
    assert sum(count < len(whole) for count in counts) <= 2


@pytest.mark.parametrize("form", ["--csv", "--json", ""])
def test_a_command_repairs_and_prints_the_whole_answer_once(
    played, tmp_path, monkeypatch, cli, form
):
    words = ["stats", *form.split()]
    whole = cli(*words)[1]
    for page in pages_of(played / "history.sqlite"):
        home = shutil.copytree(played, tmp_path / str(page))
        ruin(home / "history.sqlite", page)
        monkeypatch.setenv("MINESWEEPER_HOME", str(home))
        assert cli(*words)[:2] == (0, whole), page


@pytest.mark.parametrize(
    "harm",
    [
        lambda path: path.unlink(),
        lambda path: path.write_bytes(b""),
        lambda path: path.write_bytes(b"words" * 999),
        lambda path: path.write_bytes(path.read_bytes()[: 5 * PAGE + 77]),
        database.write_first_page,
    ],
    ids=["deleted", "emptied", "overwritten", "cut short", "killed in a repair"],
)
def test_the_window_restores_a_ruined_file_and_resumes_its_game(played, launch, cli, harm):
    whole = stored(cli)
    harm(played / "history.sqlite")
    driver = launch()
    assert re.search("39 games were (saved|missing)", driver.notice)
    assert driver.session.time_ms(driver.now) == 2000
    driver.close()
    assert stored(cli) == whole


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE kinds SET mode = CAST(x'ff' AS TEXT)",
        "DELETE FROM parts WHERE is_layout",
        "UPDATE parts SET data = x'00'",
        "DROP TABLE games",
    ],
)
def test_ruined_rows_are_restored_and_said_once(played, launch, statement):
    whole = every_game(played)
    with opened(played) as db:
        db.execute(statement)
    driver = launch()
    assert "39 games were saved" in driver.notice
    driver.close()
    restored = every_game(played, pytest.fail)
    assert (restored[:-1], restored[-1].parts, launch().notice) == (whole[:-1], whole[-1].parts, "")


def test_the_damaged_file_is_kept(launch, home, cli):
    copy_history(home).write_bytes(b"words" * 999)
    driver = launch()
    assert "0 games were saved. No other could be found." in driver.notice
    assert "history-damaged.sqlite" in driver.notice
    win_in(driver, 2)
    driver.close()
    assert (home / "history-damaged.sqlite").read_bytes() == b"words" * 999
    assert len(stored(cli)) == 1


@pytest.mark.parametrize("page", [0, 2, 3])
def test_two_windows_both_go_on_in_the_repaired_file(played, launch, cli, page):
    first = launch()
    first.ask(lambda _db: first.history._backup.worker.submit(lambda: None).result())
    first.ask(lambda db: db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall())
    ruin(played / "history.sqlite", page)
    second = launch()
    for driver in (second, first, second, first):
        win_in(driver, 1)
    first.close(), second.close()
    assert [row["time_ms"] for row in stored(cli)[39:]] == [1000] * 4
    assert len(list(played.glob("history-damaged*.sqlite"))) == 1


def test_a_window_leaves_a_file_that_was_moved_away(launch, home, cli):
    driver = launch()
    win_in(driver, 1)
    driver.ask(lambda db: db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall())
    try:
        for path in home.glob("history.sqlite*"):
            path.rename(path.with_name(f"moved-{path.name}"))
    except PermissionError:
        pytest.skip("this system does not move an open file")
    win_in(driver, 2)
    driver.close()
    assert stored(cli)[-1]["time_ms"] == 2000


@pytest.mark.parametrize("name", [database.FILE_NAME, backup.FILE_NAME])
def test_both_files_are_checked_daily_and_either_mends_the_other(played, monkeypatch, name):
    def checked_at(hours):
        monkeypatch.setattr(backup.time, "time", lambda: hours * 3600)
        with closing(History(played, lambda _: None)) as history:
            history.check()
            for worker in [history._worker, history._backup.worker] * 2:
                worker.submit(lambda: None).result()
        with opened(played, backup.FILE_NAME) as db:
            query = "SELECT total(value) / 3600 FROM notes WHERE name = 'backed up'"
            return db.execute(query).fetchone()[0]

    whole = every_game(played)
    assert [checked_at(hours) for hours in (21, 29, 46, 47)] == [21, 21, 46, 46]
    with opened(played, name) as db:
        db.execute("UPDATE parts SET data = x'00' WHERE game = 1")
    checked_at(80)
    assert every_game(played, pytest.fail) == whole
    (played / database.FILE_NAME).unlink()
    assert every_game(played) == whole


def test_a_salvage_needs_nothing_that_sqlites_defensive_mode_forbids(home, monkeypatch):
    def forbid(action, name, *_):
        is_forbidden = action == sqlite3.SQLITE_PRAGMA and "schema" in name
        return sqlite3.SQLITE_DENY if is_forbidden else sqlite3.SQLITE_OK

    def defensive(*arguments, connect=sqlite3.connect, **options):
        db = connect(*arguments, **options)
        db.set_authorizer(forbid)
        if hasattr(db, "setconfig"):
            db.setconfig(sqlite3.SQLITE_DBCONFIG_DEFENSIVE)
        return db

    ruin(copy_history(home, RELEASED / "history.sqlite"), 0)
    monkeypatch.setattr(sqlite3, "connect", defensive)
    assert len(every_game(home)) == 35


def test_a_salvage_that_fails_falls_back_on_the_backup(played, monkeypatch):
    whole = every_game(played)
    ruin(played / database.FILE_NAME, 0)
    monkeypatch.setattr(repair, "salvage", Mock(side_effect=sqlite3.OperationalError("no")))
    assert every_game(played) == whole
