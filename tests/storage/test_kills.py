"""Real kills at random moments: pytest tests/storage/test_kills.py --kills 40"""

import shutil
import subprocess
import sys
import time
from collections import Counter
from contextlib import ExitStack, closing
from random import Random

import pytest

from game.analysis.summary import summarise
from game.importing import Import
from game.play.game import Game
from game.storage import games, schema, statistics
from game.storage.history import History
from tests.desktop import ROOT
from tests.homes import RELEASED, WITH_PATROL, clone_games, copy_history, every_game, opened
from tests.replays import write_wins


def test_kills_of_two_windows_lose_at_most_the_last_second(home, request):
    rng, claimed = Random(0), {}
    for turn in range(request.config.getoption("--kills") // 2):
        with ExitStack() as running:
            words = [[sys.executable, "-m", "tests.killed_player", f"{turn} {n}"] for n in (0, 1)]
            players = [
                running.enter_context(subprocess.Popen(w, cwd=ROOT, stdout=subprocess.PIPE))
                for w in words
            ]
            outputs = [player.stdout.readline() for player in players]
            for n, player in enumerate(players):
                time.sleep(rng.uniform(0.6, 1.6))
                player.kill()
                outputs[n] += player.stdout.read()
        played = set()
        for output in outputs:
            clicks = [line.split() for line in output.decode().split("\n")[:-1]]
            played |= {uid for uid, _, _ in clicks}
            for uid, events, at in clicks:
                if float(at) < float(clicks[-1][2]) - 1:
                    claimed[uid] = int(events)
        said = []
        assert {game.row["uid"] for game in every_game(home, said.append)} >= claimed.keys()
        assert said == []
        with closing(History(home, said.append)) as history:
            for entry in history.ask(statistics.latest, None, 0, 10**6).result():
                if entry.uid in played:
                    record, _ = history.ask(games.load, entry.uid).result()
                    assert len(record.events) >= claimed.get(entry.uid, 0)
                    assert summarise(Game.replayed(record)).solved == entry.summary.solved
    assert claimed


def test_a_killed_patrol_resumes_within_a_second_of_where_it_was(home, request):
    rng, words = Random(0), [sys.executable, "-m", "tests.patrol.killed_pilot", home]
    for _turn in range(request.config.getoption("--kills")):
        with subprocess.Popen(words, cwd=ROOT, stdout=subprocess.PIPE) as pilot:
            output = pilot.stdout.readline()
            time.sleep(rng.uniform(1.1, 1.6))
            pilot.kill()
            moves = [line.split() for line in (output + pilot.stdout.read()).split(b"\n")[:-1]]
        due = [move for move in moves if float(move[2]) < float(moves[-1][2]) - 1]
        with closing(History(home, pytest.fail)) as history:
            entries = {e.uid: e for e in history.ask(statistics.latest, None, 0, 99).result()}
            for uid, events in {uid.decode(): int(events) for uid, events, _ in due}.items():
                run = Game.replayed(history.ask(games.load, uid).result()[0])
                assert len(run.record.events) >= events
                assert (run.score, run.legs_done) == (entries[uid].score, entries[uid].legs)
    assert max(entry.legs for entry in entries.values()) > 0


_OPENS = """
import sys, pathlib
from game.storage import database, repair
from game.storage.history import History
print(flush=True)
History(pathlib.Path(sys.argv[1]), print).ask(database.check).result()
"""


def test_a_kill_during_a_migration_or_a_repair_loses_nothing(tmp_path, request):
    rng = Random(0)
    for turn in range(request.config.getoption("--kills")):
        path = copy_history(tmp_path / str(turn), RELEASED / "history.sqlite")
        with opened(path.parent) as db:
            clone_games(db, 500)
        with path.open("r+b") as file:
            file.write(bytes(100 * (turn % 2)))
        words = [sys.executable, "-c", _OPENS, path.parent]
        with subprocess.Popen(words, cwd=ROOT, stdout=subprocess.PIPE) as opener:
            opener.stdout.readline()
            time.sleep(rng.uniform(0, 0.2 if turn % 2 else 0.03))
            opener.kill()
        assert len(every_game(path.parent)) == 535


def _killed_at(step, home, *replays):
    """Give the count of games imported by the kill, or else the steps to migrate and in all."""
    words = [sys.executable, "-m", "tests.storage.killed_at_step", str(step), home, *replays]
    child = subprocess.run(words, cwd=ROOT, capture_output=True, text=True, check=False)
    assert (bool(child.returncode), child.stderr) == (bool(step), "")
    return [int(number) for number in child.stdout.split()]


@pytest.mark.parametrize("version", [1, 2])
def test_a_kill_inside_a_migration_changes_no_game(tmp_path, request, version):
    source, said = {1: RELEASED, 2: WITH_PATROL}[version] / "history.sqlite", []
    migrated, steps = _killed_at(0, whole := copy_history(tmp_path / "whole", source).parent)
    expected, left_at = every_game(whole), Counter()
    rng = Random(request.config.getoption("--seed"))
    count = request.config.getoption("--kills") // 4 or 1
    # After the schema's own steps come the older games' figures and the backup.
    after = range(migrated, steps * 9 // 10)
    for step in rng.sample(range(1, migrated), count) + rng.sample(after, count):
        _killed_at(step, home := copy_history(tmp_path / str(step), source).parent)
        with opened(shutil.copytree(home, tmp_path / f"{step} as left")) as db:
            left_at[schema.version_of(db)] += 1
        assert (every_game(home, said.append), said) == (expected, [])
    print("Kills by the schema that they left:", dict(left_at))
    assert min(left_at) < schema.VERSION


def test_a_killed_import_keeps_what_it_counted_and_can_be_done_again(tmp_path, request):
    replays, said, kept = write_wins(tmp_path / "replays", 45), [], Counter()
    _migrated, steps = _killed_at(0, tmp_path / "whole", *replays)
    expected = every_game(tmp_path / "whole")
    rng = Random(request.config.getoption("--seed"))
    # The backup's thread takes a few steps more or fewer each time.
    for step in rng.sample(range(1, steps * 9 // 10), request.config.getoption("--kills")):
        (counted,) = _killed_at(step, home := tmp_path / str(step), *replays)
        found = every_game(home, said.append)
        assert found == expected[: max(counted, len(found))]
        with closing(History(home, said.append)) as history:
            (again := Import([*replays])).run(history)
        assert (again.known, every_game(home), said) == (len(found), expected, [])
        kept[len(found)] += 1
    print("Kills by the games that they left:", dict(kept))
    assert min(kept) < len(expected) == len(replays)
