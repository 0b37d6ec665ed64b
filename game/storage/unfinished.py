"""The Patrol runs and daily boards that wait to be continued.

They are read from the games themselves, so they wait through anything that the history survives.
"""

import sqlite3
from typing import Literal, NamedTuple

from game.play.recipe import Recipe
from game.play.record import Setup
from game.storage.kinds import kind_at

Place = Literal["run", "daily run", "daily board"]
"""Each keeps its own games, which nothing played in another can push aside."""
_GIVEN_UP = "'given up ' || game.uid || ' ' || game.events"
_CANDIDATES = f"""
    SELECT uid, kind, origin, seed, legs, score FROM games AS game
    WHERE kind IN (SELECT id FROM kinds WHERE mode GLOB 'patrol*' OR mode = 'daily')
    AND result = 'unfinished' AND origin NOT IN ('imported', 'continued')
    AND EXISTS (SELECT 1 FROM parts WHERE parts.game = game.id)
    AND NOT EXISTS (SELECT 1 FROM notes WHERE name = {_GIVEN_UP})
    AND NOT EXISTS (
        SELECT 1 FROM games AS later WHERE later.kind = game.kind AND later.id > game.id AND CASE
            -- Version 2.0 left a run unfinished when it was started again in its first leg.
            WHEN game.legs = 0 AND game.origin IN ('dealt', 'seeded') THEN later.origin = 'dealt'
            -- A retry takes the place of the last one, and a cleared board needs no more tries.
            WHEN game.legs IS NULL THEN later.seed = game.seed AND (later.result = 'won'
                OR game.origin = 'retried' AND later.origin = 'retried')
        END)
    ORDER BY id DESC"""


class Waiting(NamedTuple):
    uid: str
    place: Place
    recipe: Recipe
    seed: int
    legs: int
    score: int


def _place(recipe: Recipe, origin: str) -> Place | None:
    if recipe.mode.name == "patrol":
        return "run" if origin in ("dealt", "seeded") else "daily run"
    return "daily board" if recipe.mode.name == "daily" else None


def place_of(setup: Setup) -> Place | None:
    """Say where a game waits. Any other is only in the history once the next has begun."""
    return None if setup.origin == "continued" else _place(setup.recipe, setup.origin)


def waiting(db: sqlite3.Connection) -> list[Waiting]:
    """List the games that wait, the latest first."""
    return [
        Waiting(uid, place, recipe, seed, legs or 0, score or 0)
        for uid, kind, origin, seed, legs, score in db.execute(_CANDIDATES).fetchall()
        if (recipe := kind_at(db, kind).recipe) and (place := _place(recipe, origin))
    ]


def last_played(db: sqlite3.Connection) -> Recipe | None:
    """Give the kind of the latest game that was begun here."""
    latest = "SELECT kind FROM games WHERE origin != 'imported' ORDER BY id DESC LIMIT 1"
    return next((kind_at(db, kind).recipe for (kind,) in db.execute(latest).fetchall()), None)


def latest_in(games: list[Waiting], *places: Place) -> list[Waiting]:
    """Give the first of these games in each place that has one."""
    firsts = (next((game for game in games if game.place == place), None) for place in places)
    return [game for game in firsts if game]


def give_up(db: sqlite3.Connection, uid: str, events: int) -> None:
    """Stop a board from waiting. It stays unfinished, and waits again if it is played on."""
    db.execute("INSERT OR IGNORE INTO notes VALUES (?, '')", [f"given up {uid} {events}"])
