"""The player's progress with the puzzles, read from the games themselves."""

import sqlite3
from collections import Counter
from contextlib import suppress

from game.errors import UserError
from game.puzzles.book import id_of
from game.puzzles.mode import TOP_MARK
from game.puzzles.progress import Endless, PuzzleProgress, Slot
from game.storage.history import History

_GAMES = """
    SELECT uid, seed, grade, grid, origin, result, stars,
        EXISTS (SELECT 1 FROM parts WHERE game = games.id)
    FROM kinds CROSS JOIN games ON kind = kinds.id
    WHERE mode = 'puzzle' AND origin NOT IN ('imported', 'continued') AND uid != ?
    ORDER BY games.id"""


def progress(db: sqlite3.Connection, without: str = "") -> PuzzleProgress:
    """Read the progress, leaving out one game. An endless puzzle counts only at the first try."""
    marks: dict[int, int] = {}
    waiting: dict[Slot, str] = {}
    solved, flawless, slot = Counter[Endless](), Counter[Endless](), None
    for uid, seed, grade, grid, origin, result, stars, has_log in db.execute(_GAMES, [without]):
        if not (grade or id_of(seed, grade)):
            continue
        slot = (grade, grid) if grade else seed
        waiting.pop(slot, None)
        if result == "unfinished" and has_log:
            waiting[slot] = uid
        elif result == "won" and not grade:
            marks[seed] = max(marks.get(seed, 0), stars or 1)
        elif result == "won" and origin == "dealt":
            solved[grade, grid] += 1
            flawless[grade, grid] += stars == TOP_MARK
    return PuzzleProgress(marks, solved, flawless, waiting, slot)


def read(history: History) -> PuzzleProgress:
    """Wait for the progress. With no history to read, every puzzle can still be played."""
    with suppress(UserError):
        return history.ask(progress).result()
    return PuzzleProgress()
