"""The combo climbs with each safe move, and drains after a moment without one."""

MOST = 8
_STEP, _GAIN = 1200, 300
"""Heat is counted in milliseconds of draining."""
_GRACE_MS = 900
_FULL = MOST * _STEP - 1


class Combo:
    def __init__(self) -> None:
        self._heat = 0
        self._drains_from_ms: int | None = None
        self.slowness = 1

    def _heat_at(self, ms: float) -> int:
        since = self._drains_from_ms
        drained = 0 if since is None else max(0, int(ms) - since) // self.slowness
        return max(0, self._heat - drained)

    def multiplier(self, ms: float) -> int:
        return 1 + self._heat_at(ms) // _STEP

    def fill(self, ms: float) -> float:
        return self._heat_at(ms) % _STEP / (_STEP - 1)

    def is_draining(self, ms: float) -> bool:
        return 0 < self._heat_at(ms) < self._heat

    def feed(self, ms: int) -> None:
        self._heat = min(_FULL, self._heat_at(ms) + _GAIN)
        self.release(ms)

    def hold(self, ms: int) -> None:
        self._heat, self._drains_from_ms = self._heat_at(ms), None

    def release(self, ms: int) -> None:
        self._drains_from_ms = ms + _GRACE_MS

    def lose(self) -> None:
        self._heat = 0
