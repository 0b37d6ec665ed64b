"""Games into and out of the history's tables."""

import sqlite3
from contextlib import suppress
from functools import lru_cache
from operator import attrgetter, countOf

from msgspec import ValidationError
from msgspec.structs import replace

from game.analysis.summary import Summary
from game.analysis.travel import whole_path
from game.errors import UserError
from game.language import _
from game.play.events import Act
from game.play.record import Record, Setup
from game.rules.measures import Measures, measures_of
from game.rules.zini import zini
from game.storage import copies, first_tries, kinds, removals
from game.storage.database import transaction
from game.storage.packing import pack_events, pack_layout, unpack_events, unpack_layout
from game.storage.schema import DamageError
from game.storage.snapshot import Snapshot

_SUMMED_UP = ("result", "time_ms", "bbbv", "solved", "effective", "flagless", "paused")


class CannotOpenError(UserError):
    """One game cannot be opened, though the history is sound."""


@lru_cache(maxsize=1)
def _layout_figures(measures: Measures) -> dict[str, int | None]:
    return {"openings": measures.openings, "islands": measures.islands, "zini": zini(measures)}


def _path(snapshot: Snapshot) -> float | None:
    record = snapshot.record
    return whole_path(replace(record, events=record.events[: snapshot.events]), snapshot.started_ms)


def _figures(snapshot: Snapshot) -> dict[str, object]:
    measures = measures_of(snapshot.record.layouts[snapshot.layouts - 1])
    summary = Summary.from_tally(snapshot.tally, measures, snapshot.cells)
    return {
        **({} if snapshot.totals else _layout_figures(measures)),
        **{name: getattr(summary, name) for name in _SUMMED_UP},
        **{f"{name}_clicks": getattr(summary, name) for name in ("left", "right", "double")},
        # The time of saving, so that the latest comes back first.
        "on_table": snapshot.in_progress and round(1000 * snapshot.saved_at),
        **{key: getattr(snapshot, key) for key in ("first_result", "log_ms", "events", "layouts")},
        "stars": snapshot.stars,
        "path": None if snapshot.in_progress else _path(snapshot),
        **snapshot.totals,
    }


def save(db: sqlite3.Connection, snapshot: Snapshot) -> bool:
    """Add what the file lacks, and return whether the game is new to it."""
    record, figures = snapshot.record, _figures(snapshot)
    with transaction(db):
        if removals.covers(db, record.id, events=snapshot.events):
            return False
        # A game whose log was lost to damage has no parts, and is written whole again.
        row = db.execute(
            """SELECT id, events * has_log, layouts * has_log FROM (SELECT *,
               EXISTS (SELECT 1 FROM parts WHERE game = id) AS has_log FROM games WHERE uid = ?)""",
            [record.id],
        ).fetchone()
        game, events, layouts = row or (_insert(db, snapshot), 0, 0)
        if not snapshot.in_progress:
            # One large part packs far smaller than the many that autosave left.
            db.execute("DELETE FROM parts WHERE game = ? AND NOT is_layout", [game])
            events = 0
        parts = [
            (game, 1, n, pack_layout(record.layouts[n])) for n in range(layouts, snapshot.layouts)
        ]
        if events < snapshot.events:
            parts.append((game, 0, events, pack_events(record.events[events : snapshot.events])))
        db.executemany("INSERT INTO parts VALUES (?, ?, ?, ?)", parts)
        if record.setup.recipe.mode.name == "daily" and record.setup.origin != "continued":
            from game.storage.dailies import note_lateness  # The launch has no need of it.

            note_lateness(db, game, snapshot)
        could_forfeit = record.setup.origin in ("daily", "late") and not _is_settled(db, game)
        changes = ", ".join(f"{name} = :{name}" for name in figures)
        db.execute(
            f"UPDATE games SET {changes}, assisted = assisted OR :assisted WHERE id = :id",
            figures | {"id": game, "assisted": snapshot.assisted},
        )
        if could_forfeit and _is_settled(db, game):
            first_tries.forfeit_if_shown(db, game, record.setup.seed, record.layouts[0])
        first_tries.demote_if_repeated(db, game)
    return row is None


def _is_settled(db: sqlite3.Connection, game: int) -> bool:
    from game.storage.entries import SETTLED  # The launch has no need of it.

    return bool(db.execute(f"SELECT {SETTLED} FROM games WHERE id = ?", [game]).fetchone()[0])


def _heading(record: Record) -> dict[str, object]:
    """Give the columns that never change."""
    of_setup = {name: getattr(record.setup, name) for name in ("mines", "seed", "origin")}
    player = record.player or None
    return {"uid": record.id, "played_at": record.played_at, "player": player, **of_setup}


def _insert(db: sqlite3.Connection, snapshot: Snapshot) -> int:
    kind = kinds.ensure_kind(db, kinds.row_of(snapshot.record.setup.recipe))
    insert = """INSERT INTO games (uid, kind, played_at, mines, seed, origin, player, assisted)
                VALUES (:uid, :kind, :played_at, :mines, :seed, :origin, :player, 0)"""
    return db.execute(insert, _heading(snapshot.record) | {"kind": kind}).lastrowid or 0


def whole(snapshot: Snapshot) -> copies.StoredGame:
    """Give a game that will not be played on, as it is stored. Its last part is its last layout."""
    record = snapshot.record
    row = _heading(record) | _figures(snapshot) | {"assisted": snapshot.assisted}
    layouts = [(1, n, pack_layout(layout)) for n, layout in enumerate(record.layouts)]
    parts = [(0, 0, pack_events(record.events)), *layouts]
    return copies.StoredGame(kinds.row_of(record.setup.recipe), row, parts)


def _hangs_together(record: Record) -> bool:
    """Say whether the parts fit each other and the kind of board, which no checksum covers."""
    recipe = record.setup.recipe
    if not all(recipe.mode.accepts(recipe.grid, layout) for layout in record.layouts):
        return False
    laid = countOf(map(attrgetter("act"), record.events), Act.LAY)
    return bool(record.layouts) <= laid <= len(record.layouts)


def load(db: sqlite3.Connection, uid: str, trail: bool = True) -> tuple[Record, int]:
    """Give a game's record, and how far its log's clock had run."""
    if (stored := copies.read(db, uid)) is None:
        raise CannotOpenError(_("That game is no longer in the history."))
    lost = CannotOpenError(_("That game's moves were lost to damage. Only its result is left."))
    if not stored.parts:
        raise lost
    if stored.with_whole_log_or_none().parts != stored.parts:
        raise DamageError("a game's log is not whole")
    row, recipe = stored.row, kinds.recipe_from(stored.kind)
    too_new = CannotOpenError(_("That game needs a newer version."))
    if recipe is None:
        raise too_new
    setup = Setup(recipe, row["mines"], row["seed"], row["origin"])
    record = Record(setup, id=uid, played_at=row["played_at"], player=row["player"] or "")
    try:
        for is_layout, _first, data in stored.parts:
            if is_layout:
                grid = recipe.mode.grid_of(recipe.grid, len(record.layouts))
                record.layouts.append(unpack_layout(grid, data))
            else:
                record.events += unpack_events(data, trail)
    except (IndexError, ValidationError) as error:
        raise too_new from error
    except (ValueError, UserError) as error:
        raise lost from error
    if not _hangs_together(record):
        raise lost
    return record, row["log_ms"]


def remove(db: sqlite3.Connection, uid: str) -> None:
    """Remove a game. A board that everyone shares stays known, so it gives no second first try."""
    with transaction(db):
        with suppress(CannotOpenError):
            record, _log_ms = load(db, uid, trail=False)
            if record.setup.origin != "dealt":
                first_tries.note_watched(db, record.layouts[0])
        removals.remove(db, uid)


def in_progress(db: sqlite3.Connection) -> list[str]:
    """List the games that were being played when their window closed, the latest first."""
    query = "SELECT uid FROM games WHERE on_table ORDER BY on_table DESC"
    return [uid for (uid,) in db.execute(query)]
