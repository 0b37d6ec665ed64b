"""The names in imported games, and which of them the player says are theirs.

Each answer is a note of its own, and the latest for a name holds. Notes are only ever added, so a
merge with a backup cannot bring back an earlier answer.
"""

import sqlite3
from typing import Literal, NamedTuple

Claim = Literal["merged", "apart", "other"]
"""The player's own games share the records of those played here, or are kept apart from them."""
_NOTES = "FROM notes WHERE name GLOB 'player *'"
_LATEST = f"SELECT substr(name, 23) AS who, value AS claim, max(name) {_NOTES} GROUP BY who"


def _names(test: str) -> str:
    return f"(SELECT who FROM ({_LATEST}) WHERE claim {test})"


_MERGED, _OWN, _OTHER = _names("= 'merged'"), _names("!= 'other'"), _names("= 'other'")
IS_MERGED = f"(EXISTS {_MERGED} AND ifnull(player, '') IN {_MERGED})"
"""A test of an imported game. Its first half spares the search while no name is merged."""
IS_OWN = f"(origin != 'imported' OR iif(player IS NULL, '' NOT IN {_OTHER}, player IN {_OWN}))"
"""A test of any game. One with no name is the player's until they say otherwise, because version
2.0 kept no names and rated every game."""


class ImportedPlayer(NamedTuple):
    name: str
    """Empty for the games that have none."""
    games: int
    last_played_at: float
    claim: Claim | None
    """None until the player has said."""


def read_all(db: sqlite3.Connection) -> list[ImportedPlayer]:
    """List the names, the one with the most games first."""
    claims = {who: claim for who, claim, _note in db.execute(_LATEST)}
    query = """SELECT ifnull(player, ''), count(*), max(played_at) FROM games INDEXED BY imports
               WHERE origin = 'imported' GROUP BY player ORDER BY 2 DESC, 1"""
    return [ImportedPlayer(name, n, at, claims.get(name)) for name, n, at in db.execute(query)]


def note_claim(db: sqlite3.Connection, name: str, claim: Claim, at: float) -> None:
    """Note an answer after all the others, whatever the clock has done."""
    (last,) = db.execute(f"SELECT CAST(substr(max(name), 8, 14) AS INT) {_NOTES}").fetchone()
    stamp = max(round(1000 * at), (last or 0) + 1)
    db.execute("INSERT INTO notes VALUES (?, ?)", [f"player {stamp:014} {name}", claim])
