"""This tells whether a convoy's route is too easy, even for a player who knows the mines."""

from game.deal.bitboard import Bitboard


def spread(board: Bitboard, cells: int, through: int) -> int:
    """Add to the cells all of `through` that is joined to them."""
    while (wider := cells | board.grow(cells) & through) != cells:
        cells = wider
    return cells


def is_short(board: Bitboard, mines: int, start: int, goal: int) -> bool:
    """Tell whether two clicks or chords after the first click, or fewer, can open a channel."""
    grow = board.grow
    safe, blank = board.inside & ~mines, board.inside & ~grow(mines)

    def openers(cells: int) -> int:
        """Find where a click opens one of these cells: on it, or in an opening beside it."""
        return spread(board, cells, blank)

    def opened(clicks: int) -> int:
        return clicks | grow(spread(board, clicks & blank, blank)) & safe

    first_clicks = openers(grow(opened(start)) & safe)
    last_clicks = openers(goal)
    if opened(last_clicks) & grow(opened(first_clicks)):
        return True
    # The other way is to open a number out at sea, and chord it to reach both ends at once.
    return bool(grow(first_clicks) & grow(last_clicks) & safe)
