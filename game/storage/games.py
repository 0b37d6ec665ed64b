"""Games into and out of the history's tables."""

import sqlite3
import zlib
from functools import lru_cache
from typing import Any

from game.errors import UserError
from game.play.events import Act
from game.play.game import Result
from game.play.recipe import Recipe
from game.play.record import Record, Setup
from game.play.summary import Summary
from game.rules.grid import Grid
from game.rules.measures import Measures, measures_of
from game.rules.zini import zini
from game.storage.database import transaction
from game.storage.packing import pack_events, pack_layout, unpack_events, unpack_layout
from game.storage.snapshot import Snapshot

KIND_COLUMNS = "grid, width, height, kinds.mines, density, mode, grade, first_click"


class DamagedLogError(UserError):
    def __init__(self) -> None:
        super().__init__("A saved game's log is damaged, and cannot be opened.")


def recipe_from_row(row: tuple[Any, ...]) -> Recipe:
    tiling, width, height, mines, density, mode, grade, first_click = row
    return Recipe(Grid(width, height, tiling), mines, first_click, mode, grade, density)


def _kind_row(recipe: Recipe) -> tuple[object, ...]:
    grid = recipe.grid
    rules = (recipe.mode, recipe.grade, recipe.first_click)
    return grid.tiling, grid.width, grid.height, recipe.mines, recipe.density, *rules


def kind_id(db: sqlite3.Connection, recipe: Recipe) -> int | None:
    query = f"SELECT id FROM kinds WHERE ({KIND_COLUMNS}) IS (?, ?, ?, ?, ?, ?, ?, ?)"
    row = db.execute(query, _kind_row(recipe)).fetchone()
    return row[0] if row else None


@lru_cache(maxsize=1)
def _layout_figures(measures: Measures) -> dict[str, int | None]:
    return {"openings": measures.openings, "islands": measures.islands, "zini": zini(measures)}


def _figures(snapshot: Snapshot) -> dict[str, object]:
    measures = measures_of(snapshot.record.layouts[snapshot.layouts - 1])
    summary = Summary.from_tally(snapshot.tally, measures, snapshot.cells)
    return {
        **_layout_figures(measures),
        **{name: getattr(summary, name) for name in ("result", "time_ms", "bbbv", "solved")},
        **{f"{name}_clicks": getattr(summary, name) for name in ("left", "right", "double")},
        **{name: getattr(snapshot, name) for name in ("first_result", "assisted")},
        # The time of saving, so that the latest comes back first.
        "on_table": snapshot.on_table and round(1000 * snapshot.played_at) + summary.time_ms,
        **{name: getattr(snapshot, name) for name in ("log_ms", "events", "layouts")},
    }


def save(db: sqlite3.Connection, snapshot: Snapshot) -> None:
    """Add what the file lacks. Saving the same snapshot twice changes nothing."""
    record, figures = snapshot.record, _figures(snapshot)
    with transaction(db):
        row = db.execute(
            "SELECT id, events, layouts FROM games WHERE uid = ?", [record.id]
        ).fetchone()
        game, events, layouts = row or (_insert(db, snapshot), 0, 0)
        if not snapshot.on_table:
            # One large part packs far smaller than the many that autosave left.
            db.execute("DELETE FROM parts WHERE game = ? AND NOT is_layout", [game])
            events = 0
        parts = [
            (game, 1, n, pack_layout(record.layouts[n])) for n in range(layouts, snapshot.layouts)
        ]
        if events < snapshot.events:
            parts.append((game, 0, events, pack_events(record.events[events : snapshot.events])))
        db.executemany("INSERT INTO parts VALUES (?, ?, ?, ?)", parts)
        if record.setup.counts_once and (first := daily_try(db, record.setup.seed)):
            # Another window may have begun the same board.
            figures["assisted"] = snapshot.assisted or first[0] != record.id
        changes = ", ".join(f"{name} = :{name}" for name in figures)
        db.execute(f"UPDATE games SET {changes} WHERE id = :id", figures | {"id": game})


def _insert(db: sqlite3.Connection, snapshot: Snapshot) -> int | None:
    setup = snapshot.record.setup
    new_kind = "INSERT INTO kinds VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)"
    kind = kind_id(db, setup.recipe) or db.execute(new_kind, _kind_row(setup.recipe)).lastrowid
    return db.execute(
        "INSERT INTO games (uid, kind, played_at, mines, seed, origin) VALUES (?, ?, ?, ?, ?, ?)",
        (snapshot.record.id, kind, snapshot.played_at, setup.mines, setup.seed, setup.origin),
    ).lastrowid


def load(db: sqlite3.Connection, uid: str) -> tuple[Record, int]:
    """A game's record, and how far its log's clock had run."""
    row = db.execute(
        f"""SELECT games.id, log_ms, games.mines, seed, origin, {KIND_COLUMNS}
            FROM games JOIN kinds ON kinds.id = kind WHERE uid = ?""",
        [uid],
    ).fetchone()
    if row is None:
        raise UserError("That game is no longer in the history.")
    game, log_ms, mines, seed, origin = row[:5]
    query = "SELECT is_layout, data FROM parts WHERE game = ? ORDER BY is_layout, first"
    parts = db.execute(query, [game]).fetchall()
    try:
        record = Record(Setup(recipe_from_row(row[5:]), mines, seed, origin), id=uid)
        for is_layout, data in parts:
            if is_layout:
                record.layouts.append(unpack_layout(record.setup.recipe.grid, data))
            else:
                record.events += unpack_events(data)
    except (zlib.error, ValueError, TypeError, IndexError, UserError) as error:
        raise DamagedLogError from error
    if not 0 < len(record.layouts) == sum(event.act is Act.LAY for event in record.events):
        raise DamagedLogError
    return record, log_ms


def take_off_table(db: sqlite3.Connection, uid: str) -> None:
    db.execute("UPDATE games SET on_table = 0 WHERE uid = ?", [uid])


def left_on_table(db: sqlite3.Connection) -> list[str]:
    """The games that were in progress when their window closed, the latest first."""
    return [
        uid for (uid,) in db.execute("SELECT uid FROM games WHERE on_table ORDER BY on_table DESC")
    ]


def erase(db: sqlite3.Connection) -> None:
    with transaction(db):
        for table in ("parts", "games", "kinds", "notes"):
            db.execute(f"DELETE FROM {table}")
    # Otherwise the rows would linger in free pages and in the journal.
    db.execute("VACUUM")
    db.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def daily_try(db: sqlite3.Connection, seed: int) -> tuple[str, Result] | None:
    """The first try at a day's board, and how it stands."""
    query = "SELECT uid, result FROM games WHERE origin = 'daily' AND seed = ? ORDER BY id"
    found: tuple[str, Result] | None = db.execute(query, [seed]).fetchone()
    return found
