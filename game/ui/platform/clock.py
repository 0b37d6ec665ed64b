"""The time by which games are played, which stands still while the computer sleeps."""

import ctypes
import sys
import time
from collections.abc import Callable

_SHORTEST_SLEEP = 2
COUNTS_SLEEP = sys.platform == "win32"
"""Whether `time.perf_counter` runs on through a sleep."""


def seconds_asleep() -> float:
    """Give a figure that grows by the length of each sleep, and otherwise barely moves."""
    if sys.platform == "win32":
        awake = ctypes.c_uint64()
        ctypes.windll.kernel32.QueryUnbiasedInterruptTime(ctypes.byref(awake))
        return time.perf_counter() - awake.value / 1e7
    since_boot = getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC)
    return time.clock_gettime(since_boot) - time.perf_counter()


class Clock:
    def __init__(self, on_waking: Callable[[], None]) -> None:
        self._on_waking = on_waking
        self._asleep, self._left_out = seconds_asleep(), 0.0

    def read(self) -> float:
        now = time.perf_counter()
        before, self._asleep = self._asleep, seconds_asleep()
        if (slept := self._asleep - before) > _SHORTEST_SLEEP:
            self._left_out += slept * COUNTS_SLEEP
            self._on_waking()
        return now - self._left_out
