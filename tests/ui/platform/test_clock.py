import pygame
import pytest

from game.ui import launch
from game.ui.platform import clock


@pytest.mark.parametrize("counts_sleep", [True, False])
def test_a_sleep_is_left_out_of_the_time_and_announced(monkeypatch, counts_sleep):
    times, wakings = {"counter": 100.0, "asleep": 7.0}, []
    monkeypatch.setattr(clock, "COUNTS_SLEEP", counts_sleep)
    monkeypatch.setattr(clock.time, "perf_counter", lambda: times["counter"])
    monkeypatch.setattr(clock, "seconds_asleep", lambda: times["asleep"])
    read = clock.Clock(lambda: wakings.append(1)).read
    times["counter"] += 30
    assert (read(), wakings) == (130, [])
    times.update(counter=131 + 600 * counts_sleep, asleep=607)
    assert (read(), read(), wakings) == (131, 131, [1])


def test_this_system_reports_no_sleep_while_awake():
    assert clock.seconds_asleep() == pytest.approx(clock.seconds_asleep(), abs=1)


def test_waking_pauses_the_game(request):
    driver = request.getfixturevalue("launch")("*.... ..... ...*.")
    driver.click((1, 0))
    pygame.event.clear()
    launch._pause()
    for event in pygame.event.get():
        driver.send(event.type)
    assert driver.session.paused
