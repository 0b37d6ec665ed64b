"""Figures as players read them."""

from datetime import datetime


def duration(ms: float) -> str:
    if ms < 1_000_000:
        return f"{ms // 10 / 100:.2f} s"
    minutes, seconds = divmod(int(ms) // 1000, 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"


def pace(bbbv_a_second: float | None) -> str:
    return "-" if bbbv_a_second is None else f"{bbbv_a_second:.2f}"


def percent(value: float | None) -> str:
    return "-" if value is None else f"{value:.0f}%"


def day(timestamp: float) -> str:
    return f"{datetime.fromtimestamp(timestamp):%d %b %Y}".lstrip("0")


def moment(timestamp: float) -> str:
    return f"{day(timestamp)} {datetime.fromtimestamp(timestamp):%H:%M}"


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}" + ("" if number == 1 else "es" if thing.endswith("s") else "s")


def safety(risk: float) -> str:
    """Only what is certain may read 0 or 100."""
    return f"{1 - risk if risk in (0, 1) else min(max(1 - risk, 0.01), 0.99):.0%}"
