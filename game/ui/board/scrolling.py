"""When a view that follows a ship may move, so that it never spoils a click.

It glides only while the hand rests, creeps under a moving hand only when it must, and holds while
a button is down. What little it has moved since the player took aim is taken off the press.
"""

import math
from collections import deque

AIM_SECONDS = 0.2
"""A press is meant for what the eye saw this long before."""
_REST_SECONDS = 0.45
_TREMOR = 0.12
"""In cells. A hand that lies on the mouse moves it this much."""
_CREEP, _HASTE = 1.0, 2.3
"""Under a moving hand, the view covers less than half a cell in the time that it takes to aim."""
_GLIDE, _GATHERING, _BRAKING = 10.0, 26.0, 5.0


class Scrolling:
    """All is in columns and seconds."""

    def __init__(self, left: float, jumps: bool = False) -> None:
        self.left, self._jumps = left, jumps
        self._needed, self._goal, self._speed = left, left, 0.0
        self._hand, self._stirred = (math.inf, math.inf), -math.inf
        self._past = deque([(-math.inf, left)])

    @property
    def moving(self) -> bool:
        return self.left < self._goal

    def point(self, hand: tuple[float, float], now: float) -> None:
        if math.dist(hand, self._hand) > _TREMOR:
            self._hand = hand
            self.stir(now)

    def stir(self, now: float) -> None:
        self._stirred = now

    def drift(self, now: float) -> float:
        """How far the view has moved since a press made now was aimed."""
        seen = [left for at, left in self._past if at <= now - AIM_SECONDS]
        return self.left - (seen[-1] if seen else self._past[0][1])

    def follow(self, needed: float, wanted: float) -> None:
        """Once short of `needed`, it goes on to `wanted`, so that it is mostly still."""
        self._needed = needed
        if self.left < needed or self.moving:
            self._goal = wanted

    def advance(self, now: float, seconds: float, held: bool) -> None:
        gap, short = max(0.0, self._goal - self.left), self._needed - self.left
        if held:
            self.stir(now)
            self._speed = 0
        elif now - self._stirred < _REST_SECONDS:
            self._speed = min(_CREEP + short / 3, _HASTE) if short > 0 else 0
        elif self._jumps:
            self.left, self._speed = self.left + gap, 0
        else:
            self._speed = min(self._speed + _GATHERING * seconds, _GLIDE, _CREEP + _BRAKING * gap)
        self.left = max(self.left, min(self.left + self._speed * seconds, self._goal))
        if not self.moving:
            self._speed = 0
        if self.left != self._past[-1][1]:
            self._past.append((now, self.left))
        while len(self._past) > 1 and self._past[1][0] <= now - AIM_SECONDS:
            self._past.popleft()
