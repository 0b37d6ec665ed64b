"""How much a player has played."""

import sqlite3


def wins_up_to(db: sqlite3.Connection, most: int) -> int:
    """Count the wins with no help against the clock, and stop counting at `most`."""
    wins = "SELECT 1 FROM games WHERE result = 'won' AND NOT assisted AND stars IS NULL LIMIT ?"
    return int(db.execute(f"SELECT count(*) FROM ({wins})", [most]).fetchone()[0])
