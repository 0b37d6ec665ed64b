"""Scrolling never spoils a click: pytest tests/ui/screens/patrol/test_aim.py"""

from random import Random

import pygame
import pytest

from game.patrol.leg import AHEAD
from game.patrol.pilot import Pilot
from game.play.events import Act
from tests.patrol.runs import at_leg
from tests.sailing import button_for, in_view, next_order, sail_leg


def aim_and_click(driver, cell, button, rng, seconds=0.2):
    """The hand picks a pixel, and presses it later. It travels there, waits there, or leaps."""
    start, spread = (
        pygame.Vector2(driver.app.devices.pointer),
        driver.screen.stage.camera.shape.width,
    )
    target = pygame.Vector2(driver.at(cell)) + [rng.uniform(-0.25, 0.25) * spread for _ in "xy"]
    habit = rng.choice([(0.1, 0.5, 0.9, 1), (1, 1, 1, 1), (0, 0, 0, 0)])
    for share in habit:
        if share:
            driver.move(tuple(start.lerp(target, share)))
        driver.wait(seconds / len(habit))
    driver.move(tuple(target))
    driver.down(tuple(target), button)
    driver.wait(rng.choice([0.02, 0.08]))
    driver.up(tuple(target), button)


def shots(driver, seed, leg, seconds=0.2):
    """Yield, for each click of a leg, whether it hit and whether the view moved meanwhile."""
    rng, pilot, run = Random(seed), Pilot("rush"), at_leg(leg, seed, "calm")
    driver.app.games.start(run)
    driver.settle()
    sea = driver.screen.stage
    while driver.source.playable:
        driver.wait(rng.choice([0.01, 0.01, 0.01, rng.uniform(0.2, 0.8)]))
        act, spot = next_order(driver, pilot)
        if act not in (Act.KEY_OPEN, Act.KEY_FLAG):
            driver.source.moves.send(act, spot)
        elif in_view(driver, spot.cell):
            origin, first = sea.camera.origin, len(run.record.events)
            aim_and_click(driver, spot.cell, button_for(driver, act, spot.cell), rng, seconds)
            clicked = {event.spot.cell for event in run.record.events[first:]}
            yield clicked == {spot.cell}, sea.camera.origin != origin
        right = sea.scrolling.left + sea.camera.columns
        assert right >= min(sea.ship.place.x + AHEAD + 0.5, run.leg.grid.width)


@pytest.mark.parametrize("motion", ["reduced", "off"])
def test_a_hand_that_aims_hits_its_cell(launch, motion):
    driver = launch(size=(640, 480), motion=motion)
    results = [shot for leg in (1, 3, 5) for shot in shots(driver, leg, leg)]
    assert sum(scrolled for _hit, scrolled in results) > 20
    assert all(hit for hit, _scrolled in results)


def test_the_view_holds_while_a_button_is_down(launch):
    driver = launch(game=at_leg(3, 1, "calm"), size=(640, 480))
    driver.settle()
    sea = driver.screen.stage
    sail_leg(driver, until=lambda: sea.scrolling.moving)
    origin = sea.camera.origin
    driver.down(driver.at(driver.game.leg.ship.cell))
    driver.wait(2)
    assert sea.camera.origin == origin
    driver.up(driver.at(driver.game.leg.ship.cell))
    driver.wait(2)
    assert sea.camera.origin[0] < origin[0] - 3 * sea.camera.shape.width
