"""The time that stamps a game's events."""


class Stopwatch:
    """Milliseconds of play. It starts stopped, and is always told the time."""

    def __init__(self, ms: int = 0) -> None:
        self._banked = ms
        self._since: float | None = None

    def start(self, now: float) -> None:
        if self._since is None:
            self._since = now

    def stop(self, now: float) -> None:
        self._banked, self._since = self.read(now), None

    def read(self, now: float) -> int:
        return self._banked + (0 if self._since is None else round((now - self._since) * 1000))
