"""Sharing out an area, and finding the way from one part to the next."""

from pygame import FRect


def columns(area: FRect, count: int, gap: float = 8) -> list[FRect]:
    width = (area.width - gap * (count - 1)) / count
    return [FRect(area.x + n * (width + gap), area.y, width, area.height) for n in range(count)]


def rows(area: FRect, count: int, gap: float = 8) -> list[FRect]:
    height = (area.height - gap * (count - 1)) / count
    return [FRect(area.x, area.y + n * (height + gap), area.width, height) for n in range(count)]


def grid_of(area: FRect, across: int, down: int, gap: float = 8) -> list[FRect]:
    return [cell for row in rows(area, down, gap) for cell in columns(row, across, gap)]


def cut_top(area: FRect, height: float, gap: float = 8) -> FRect:
    """Take a strip off the area, which is left smaller."""
    strip = FRect(area.topleft, (area.width, height))
    area.update(area.x, area.y + height + gap, area.width, area.height - height - gap)
    return strip


def cut_bottom(area: FRect, height: float, gap: float = 8) -> FRect:
    strip = FRect(area.x, area.bottom - height, area.width, height)
    area.height -= height + gap
    return strip


def cut_left(area: FRect, width: float, gap: float = 8) -> FRect:
    strip = FRect(area.topleft, (width, area.height))
    area.update(area.x + width + gap, area.y, area.width - width - gap, area.height)
    return strip


def cut_right(area: FRect, width: float, gap: float = 8) -> FRect:
    strip = FRect(area.right - width, area.y, width, area.height)
    area.width -= width + gap
    return strip


def next_along(areas: list[FRect], here: FRect, dx: int, dy: int) -> int:
    """Give the index of the next area that way or, past the edge, of the one on the far side."""

    def remoteness(there: FRect) -> tuple[bool, float]:
        gap_x = max(there.left - here.right, here.left - there.right, 0)
        gap_y = max(there.top - here.bottom, here.top - there.bottom, 0)
        ahead = (there.centerx - here.centerx) * dx + (there.centery - here.centery) * dy
        along, aside = (gap_x, gap_y) if dx else (gap_y, gap_x)
        if ahead > 0 and along > 0:
            return False, along + aside * (20 if dx else 0.02)
        return True, ahead + 20 * aside

    return min(range(len(areas)), key=lambda index: remoteness(areas[index]))
