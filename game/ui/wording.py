"""Figures as players read them."""


def duration(ms: int) -> str:
    if ms < 1_000_000:
        return f"{ms // 10 / 100:.2f} s"
    minutes, seconds = divmod(ms // 1000, 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"


def pace(bbbv_a_second: float | None) -> str:
    return "-" if bbbv_a_second is None else f"{bbbv_a_second:.2f}"


def percent(value: float | None) -> str:
    return "-" if value is None else f"{value:.0f}%"
