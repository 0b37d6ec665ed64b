"""Runs to test with."""

import json
import shutil
from contextlib import closing

from game.patrol.mode import RECIPES, new_run, run_of
from game.patrol.pilot import Lookout, Pilot
from game.patrol.run import Run, choice, signature
from game.play.events import OFF_BOARD, Act, Event, Spot
from game.play.game import Game
from game.play.record import Setup
from game.rules.grid import Cell
from game.rules.view import COVERED
from game.storage import games
from game.storage.history import History
from game.storage.snapshot import Snapshot
from tests.homes import WITH_EVERYTHING

RELEASED_RUNS = json.loads((WITH_EVERYTHING / "runs.json").read_text())


def dealt(seed=0, pace="normal"):
    """Give a run that can set a score, yet is the same each time."""
    return run_of(Setup(RECIPES[pace], RECIPES[pace].mines, seed))


def now(run):
    return run.record.events[-1].ms


def send(run, act, cell=None, after=1):
    spot = Spot.middle_of(Cell(*cell)) if cell else OFF_BOARD
    return run.apply(Event(now(run) + after, act, spot))


def choose(run, key):
    return run.apply(Event(now(run), Act.CHOOSE, choice(key)))


def sail_until(run, is_there, gap_ms=300):
    pilot = Pilot()
    while not (run.over or is_there(run)):
        ms = now(run) + gap_ms
        run.apply(Event(ms, *pilot.choose(Lookout.of(run, ms))))
    return run


def at_leg(number, seed=0, pace="normal", refit=None):
    """Skip to the start of a leg. Such a run does not replay."""
    run = new_run(pace, seed)
    run.legs_done = number - 1
    run.record.layouts *= max(1, number - 1)
    run.lay(0, run.next_layout())
    run._refit(Act.CHOOSE, choice(refit)) if refit else run._begin_leg()
    run.take_happenings()
    assert (run.leg.number, run.phase) == (number, "ready")
    return run


def covered(run, mined):
    """List covered cells, the westernmost first."""
    grid, hidden = run.board.grid, (run.board.cells == COVERED) & (run.leg.layout.mines == mined)
    return sorted(map(grid.cell, hidden.nonzero()[0]))


def finished(seed=0, pace="normal", legs=1, initials="ABC"):
    run = sail_until(dealt(seed, pace), lambda run: run.legs_done == legs)
    send(run, Act.RETIRE)
    run.apply(Event(now(run), Act.SIGN, signature(initials)))
    return run


def save(history, run: Run):
    history.save(Snapshot.of(run, now(run), 1_800_000_000, in_progress=True))


def state(run):
    storm = run.leg.storm and (run.leg.storm.column, run.leg.storm.due_ms)
    water = (run.board.cells.tobytes(), run.leg.fates, run.leg.crates, run.leg.ship.wake, storm)
    return (run.totals(), run.phase, run.hull, run.cargo, run.refits, run.offers, run.tally, water)


def story_of(record):
    """Replay a run, and give how it ended and how it stood in each harbour, as JSON would."""
    run, harbours = Game.of(record.setup), []
    for event in record.events:
        run.follow(record, event)
        if run.legs_done > len(harbours):
            names = ("score", "hull", "cargo", "offers", "tally")
            harbours.append({name: getattr(run, name) for name in names})
    names = ("pace", "result", "score", "hull", "refits", "initials")
    story = {name: getattr(run, name) for name in names}
    story |= {"uid": record.id, "legs": run.legs_done, "time_ms": run.time_ms(now(run))}
    return json.loads(json.dumps(story | {"harbours": harbours}))


def released_records(home):
    """Copy the folder that version 2.0.0 wrote, and load its runs."""
    shutil.copytree(WITH_EVERYTHING, home)
    with closing(History(home, print)) as history:
        return [history.ask(games.load, run["uid"]).result()[0] for run in RELEASED_RUNS]
