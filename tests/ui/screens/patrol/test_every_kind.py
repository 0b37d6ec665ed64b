"""Each device can play each kind of leg."""

import pytest

from game.patrol.mode import MODES
from game.patrol.tasks import Rescue, Shelling
from game.play.events import Act
from game.rules.view import COVERED, FLAG
from tests.patrol.runs import covered, on_kind, sail_until, send
from tests.sailing import carry_out, show_run


def come_to_twist(run):
    """Sail until there is something to do that is the kind's own, and give those cells."""
    leg, view = run.leg, run.board.view()
    if view.landmarks:
        mark = min(map(leg.grid.cell, view.landmarks))
        sail_until(run, lambda run: leg.ship.cell.x >= mark.x - 4)
        for site in view.counted_by(leg.grid.site(mark)):
            if leg.layout.mines[site] and run.board.cells[site] != FLAG:
                send(run, Act.KEY_FLAG, leg.grid.cell(site))
        return [mark]
    if isinstance(leg.task, Shelling):
        sail_until(run, lambda run: leg.task.to_settle(leg))
    elif isinstance(leg.task, Rescue):
        sail_until(run, lambda run: leg.bound_for.x <= leg.ship.cell.x + 6)
        return [leg.bound_for]
    return leg.task.to_settle(leg)[:1]


def is_played(driver, cell, device):
    """Flag a mine, open a safe cell or chord a landmark, and say whether that was done."""
    board, site = driver.game.board, driver.game.board.grid.site(cell)
    is_mine, to_open = board.layout.mines[site], board.opened_by_chord(cell) or [site]
    was_undone = (board.cells[to_open] == COVERED).all()
    carry_out(driver, Act.KEY_FLAG if is_mine else Act.KEY_OPEN, cell, device)
    shown = board.cells[to_open]
    return was_undone and (shown == FLAG if is_mine else shown < FLAG).all()


@pytest.mark.parametrize("device", ["mouse", "keys", "gamepad"])
def test_a_device_opens_flags_and_reaches_the_twist_of_every_kind(launch, device):
    driver = launch(size=(640, 480), motion="off")
    for kind in MODES[2].rules.kinds:
        run = on_kind(kind, seed=5, pace="calm")
        cells, leg = list(come_to_twist(run)), run.leg
        show_run(driver, run)
        driver.source.set_paused(False)
        for cell in cells:
            assert is_played(driver, cell, device), (kind, cell)
        for mined in (True, False):
            cell = next(cell for cell in covered(run, mined) if cell.x > leg.ship.cell.x)
            assert is_played(driver, cell, device), (kind, cell)
        assert run.hull == 3, kind
