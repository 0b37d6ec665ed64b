"""What is drawn of a leg."""

import itertools

import numpy as np
import pygame
import pytest

from game.play.session import Session
from game.rules.grid import Cell
from game.themes.check import LEAST_CONTRAST, contrast
from tests.patrol.runs import at_leg, now, sail_until
from tests.sailing import hit_mine, sail_leg
from tests.ui.screens.patrol.test_clear_sea import still_matters

THEMES = ["classic", "steel", "sonar", "heat", "high-contrast", "icebreaker"]


def begin(launch, leg, pace="normal", **options):
    driver = launch(game=at_leg(leg, 2, pace, rules=1), **({"size": (800, 600)} | options))
    driver.settle()
    return driver


def into_the_night(launch, pace, **options):
    """Only the last moves are made in the window, as each one draws the whole night again."""
    run = sail_until(at_leg(6, 2, pace, rules=1), lambda run: run.leg.progress > 0.22)
    driver = launch(motion="off", **options)
    driver.app.games._take_up(Session(run, now(run)))
    driver.session.resume(driver.now)
    driver.settle()
    sail_leg(driver, until=lambda: run.leg.progress > 0.25, style="sweep")
    return driver


@pytest.mark.parametrize("leg", [1, 5, 6])
def test_drawing_in_parts_leaves_no_trace(launch, leg):
    driver = begin(launch, leg)
    for share in (0.1, 0.2, 0.3):
        sail_leg(driver, until=lambda share=share: driver.game.leg.progress > share)
        in_parts = driver.pixels()
        driver.screen.draw(driver.surface)
        assert driver.pixels() == in_parts


@pytest.mark.parametrize("theme", THEMES)
def test_night_hides_only_what_the_rules_do_not_count_on(launch, theme):
    driver = into_the_night(launch, "calm", theme=theme, size=(1280, 720))
    driver.wait(3)
    leg, camera = driver.game.leg, driver.screen.stage.camera
    lit, dark, ship = [], [], driver.screen.stage.ship.area(camera)
    for cell in (Cell(x, y) for x in range(leg.grid.width) for y in range(leg.grid.height)):
        rect = camera.rect_of(cell).inflate(-8, -8)
        if 0 < leg.board.shows(cell) < 9 and camera.view.contains(rect):
            pixels = pygame.surfarray.array3d(driver.surface.subsurface(rect))
            ratio = contrast(pixels, np.median(pixels, axis=(0, 1))).max()
            if cell.x in leg.in_sight:
                lit += [ratio] * still_matters(leg, cell)
            elif cell.x < leg.in_sight.start - 2 and not rect.colliderect(ship):
                dark.append(ratio)
    assert min(lit) > LEAST_CONTRAST
    assert max(dark) < 1.3


@pytest.mark.parametrize("theme", THEMES)
def test_the_last_settled_numbers_can_be_read_at_night(launch, theme):
    driver = into_the_night(launch, "normal", theme=theme, size=(1024, 760))
    leg, camera = driver.game.leg, driver.screen.stage.camera
    while leg.lead > 3:
        driver.wait(0.2)
    ratios = []
    for cell in (Cell(leg.settled - 1, y) for y in range(leg.grid.height)):
        if still_matters(leg, cell):
            area = driver.surface.subsurface(camera.rect_of(cell).inflate(-8, -8))
            pixels = pygame.surfarray.array3d(area)
            ratios.append(contrast(pixels, np.median(pixels, axis=(0, 1))).max())
    assert min(ratios) > LEAST_CONTRAST


def test_lightning_flashes_less_than_three_times_a_second(launch):
    driver = begin(launch, 2)
    sail_leg(driver, until=lambda: driver.game.leg.ship.cell.x > 14)
    while driver.game.leg.lead > 3:
        driver.wait(1)
    driver.game.leg.storm.hold(driver.session.log_ms(driver.now), 60_000)
    driver.wait(3)
    sea, flashes, before = driver.screen.stage, [], 0
    storm = sea.scene.move_to(width=sea.camera.x_of(sea.leg.settled))
    for _ in range(600):
        driver.frame()
        bright = (pygame.surfarray.array_red(driver.surface.subsurface(storm)) > 225).sum()
        flashes += [driver.now] * int(bright > before + 60)
        before = bright
    assert flashes
    assert all(later - first > 1 for first, later in itertools.pairwise(flashes))


@pytest.mark.parametrize("motion", ["full", "reduced", "off"])
def test_a_calm_sea_comes_to_rest(launch, motion):
    driver = begin(launch, 1, "calm", motion=motion)
    sail_leg(driver, until=lambda: driver.game.leg.progress > 0.3)
    hit_mine(driver)
    assert bool(driver.screen.stage.effects.particles.moving) == (motion == "full")
    driver.wait(5)
    assert not driver.app.animating
