"""Slow work, done away from the frame loop."""

import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Thread
from typing import Any, Generic, TypeVar

import pygame

WAKE = pygame.event.custom_type()
_UNNOTICED_SECONDS = 0.012
"""With the drawing that follows, a frame that waits this long still ends within 33 ms."""
_TURN_SECONDS = 0.0002
"""A frame gives up the interpreter dozens of times, and a busy job keeps it this long each time."""
_Result = TypeVar("_Result")


def wake_loop() -> None:
    with suppress(pygame.error):  # The window may have closed meanwhile.
        pygame.event.post(pygame.Event(WAKE))


class Job(Generic[_Result]):
    def __init__(self, work: Callable[[], _Result], then: Callable[[_Result], object]) -> None:
        self._then: Callable[[_Result], object] | None = then
        self._outcome: list[_Result] | Exception | None = None
        self._thread = Thread(target=self._run, args=[work], daemon=True)
        self._thread.start()

    def _run(self, work: Callable[[], _Result]) -> None:
        try:
            self._outcome = [work()]
        except Exception as error:
            self._outcome = error
        wake_loop()

    def wait(self, seconds: float | None = None) -> None:
        self._thread.join(seconds)

    def is_slow(self) -> bool:
        """Wait for as long as nobody would notice, and deliver if that was enough."""
        self.wait(_UNNOTICED_SECONDS)
        self.deliver()
        return self.pending

    def forget(self) -> None:
        """Its answer is no longer wanted."""
        self._then = None

    @property
    def pending(self) -> bool:
        return self._then is not None

    def deliver(self) -> None:
        """Hand over the answer or the error, once, if there is one yet."""
        then, outcome = self._then, self._outcome
        if then and outcome is not None:
            self._then = None
            if isinstance(outcome, Exception):
                raise outcome
            then(outcome[0])


class Jobs:
    def __init__(self) -> None:
        sys.setswitchinterval(_TURN_SECONDS)
        self.running: list[Job[Any]] = []

    def start(self, work: Callable[[], _Result], then: Callable[[_Result], object]) -> Job[_Result]:
        """`then` is called on the main thread."""
        self.running.append(job := Job(work, then))
        return job

    def deliver(self) -> None:
        for job in self.running[:]:
            job.deliver()
        self.running = [job for job in self.running if job.pending]
