"""The combo climbs with each safe move, and drains after a moment without one."""

from typing import NamedTuple


class ComboRules(NamedTuple):
    """The combo's numbers. Its heat is counted in milliseconds of draining."""

    most: int
    step_ms: int
    gain_ms: int
    grace_ms: int


class Combo:
    def __init__(self, rules: ComboRules) -> None:
        self._rules, self._heat = rules, 0
        self._drains_from_ms: int | None = None
        self.slowness = 1

    def _heat_at(self, ms: float) -> int:
        since = self._drains_from_ms
        drained = 0 if since is None else max(0, int(ms) - since) // self.slowness
        return max(0, self._heat - drained)

    def multiplier(self, ms: float) -> int:
        return 1 + self._heat_at(ms) // self._rules.step_ms

    def fill(self, ms: float) -> float:
        return self._heat_at(ms) % self._rules.step_ms / (self._rules.step_ms - 1)

    def is_draining(self, ms: float) -> bool:
        return 0 < self._heat_at(ms) < self._heat

    def feed(self, ms: int) -> None:
        rules = self._rules
        self._heat = min(rules.most * rules.step_ms - 1, self._heat_at(ms) + rules.gain_ms)
        self.release(ms)

    def hold(self, ms: int) -> None:
        self._heat, self._drains_from_ms = self._heat_at(ms), None

    def release(self, ms: int) -> None:
        self._drains_from_ms = ms + self._rules.grace_ms

    def lose(self) -> None:
        self._heat = 0
