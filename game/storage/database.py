"""Opening, checking and copying whole SQLite files."""

import re
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from game.storage.schema import DamageError, migrate, version_of

FILE_NAME = "history.sqlite"
PAGE_SIZE = 4096
PATIENCE = 0.4
"""Seconds to wait for another program's lock. Our own windows hold one for milliseconds."""
ERRORS = (sqlite3.Error, UnicodeDecodeError)
"""Python raises the second where SQLite's message, or a column's name, holds garbled bytes."""
_COUNTS = "mines, events, layouts, log_ms, time_ms, bbbv, solved, left_clicks, right_clicks"
_COUNTS += ", double_clicks, coalesce(max(score, -score), 0)"
_RESULTS = "('won', 'lost', 'unfinished')"
GARBLED_GAME = f"""(
    min({_COUNTS}) >= 0 AND max({_COUNTS}) < 1e13 AND played_at BETWEEN 0 AND 3e10
    AND result IN {_RESULTS} AND coalesce(first_result, result) IN {_RESULTS}
    AND typeof(uid) = 'text' AND typeof(origin) = 'text'
) IS NOT 1"""
"""A row has no checksum, so damage shows only in a value that no game could have. In SQLite, any
text is greater than any number."""


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    """Take the write lock first, so that what is read within still holds at the commit."""
    if db.in_transaction:
        yield
        return
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


def check_writable(db: sqlite3.Connection) -> None:
    """Raise at once if the file is locked or read-only, before any long work is begun."""
    db.execute("BEGIN IMMEDIATE")
    try:
        db.execute("PRAGMA application_id = 0")
    finally:
        db.rollback()


def code_of(error: BaseException | None) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: Exception) -> bool:
    signs = ("no such table", "no such column", "no such index", "Could not decode", "unsupported")
    garbled = isinstance(error, DamageError | UnicodeDecodeError) or str(error).startswith(signs)
    return garbled or code_of(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


@contextmanager
def despite_damage() -> Iterator[None]:
    """Go on after damage, but not after a full disk or a lock, which must not pass for it."""
    try:
        yield
    except ERRORS as error:
        if not is_damage(error):
            raise


def open_file(path: Path, mode: str = "mode=rwc") -> sqlite3.Connection:
    return sqlite3.connect(address_of(path, mode), timeout=PATIENCE, isolation_level=None, uri=True)


def address_of(path: Path, mode: str) -> str:
    """Give a file's address as SQLite reads it.

    `Path.as_uri` would not do: it makes a Windows server's name the host, which SQLite refuses,
    and from Python 3.14 it imports the network's modules.
    """
    place = re.sub("[%?#]", lambda sign: f"%{ord(sign[0]):X}", path.absolute().as_posix())
    return f"file:///{place.removeprefix('/')}?{mode}"


def make_ready(db: sqlite3.Connection) -> sqlite3.Connection:
    """Bring it up to date, and set it so that a commit survives a kill and readers block nobody."""
    migrate(db).execute("PRAGMA journal_mode = WAL")
    db.execute("PRAGMA synchronous = NORMAL")
    return db


def scratch() -> sqlite3.Connection:
    """Make a private database, which stays in memory unless it grows past 256 MiB."""
    db = sqlite3.connect("", isolation_level=None, uri=True)
    db.execute("PRAGMA cache_size = -262144")
    return db


def is_file(db: sqlite3.Connection) -> bool:
    """Tell a database that lasts from a scratch one."""
    return bool(db.execute("SELECT file != '' FROM pragma_database_list").fetchone()[0])


def unpacked(data: object) -> bytes:
    """Give a part's bytes, or none if it fails its checksum."""
    with suppress(zlib.error):
        return zlib.decompress(data) if isinstance(data, bytes) else b""
    return b""


def check(db: sqlite3.Connection) -> None:
    """Raise if anything in the file is damaged. SQLite's own check does not look inside a log."""
    if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise DamageError("it fails SQLite's check")
    db.create_function("unpacks", 1, lambda data: bool(unpacked(data)))
    if db.execute("SELECT 1 FROM parts WHERE NOT unpacks(data)").fetchone():
        raise DamageError("a game's log fails its checksum")
    for table in ("kinds", "games LIMIT 1", "notes LIMIT 1"):
        db.execute(f"SELECT * FROM {table}").fetchall()
    with closing(migrate(scratch(), version_of(db))) as sound:
        for (table,) in sound.execute("SELECT name FROM sqlite_master WHERE type = 'table'"):
            query = f"SELECT * FROM {table} LIMIT 0"
            if db.execute(query).description != sound.execute(query).description:
                raise DamageError("a table's columns are garbled")
    if db.execute(f"SELECT 1 FROM games WHERE {GARBLED_GAME}").fetchone():
        raise DamageError("a game's figures are garbled")


def checked_copy_of(path: Path) -> sqlite3.Connection:
    """Read a file into a scratch database, even where nothing can be written beside it."""
    copy = scratch()
    try:
        with closing(open_file(path, "mode=ro")) as source:
            copy_pages(source, copy)
    except sqlite3.OperationalError:
        with closing(open_file(path, "immutable=1")) as source:
            copy_pages(source, copy)
    check(migrate(copy))
    return copy


def copy_pages(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    def give_up_if_locked(status: int, *_: int) -> None:
        """Raise if the file is locked, as Python would try again for ever."""
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise sqlite3.OperationalError("database is locked")

    source.backup(target, progress=give_up_if_locked)


def overwrite(path: Path, source: sqlite3.Connection) -> None:
    """Replace a file's contents in one transaction, so that other windows see them at once."""
    with despite_damage(), closing(open_file(path)) as target:
        return copy_pages(source, target)
    write_first_page(path)
    with closing(open_file(path)) as target:
        return copy_pages(source, target)


def write_first_page(path: Path, table: str = "page (unused)") -> None:
    """Make SQLite accept a file whose header is ruined. The negative version marks it as such."""
    with closing(sqlite3.connect(":memory:")) as blank:
        blank.executescript(f"CREATE TABLE {table}; PRAGMA user_version = -1")
        page = bytearray(blank.serialize()[:PAGE_SIZE])
    # With a page count of zero in the header, SQLite goes by the file's length.
    page[28:32] = bytes(4)
    with path.open("r+b") as file:
        file.write(page)
        file.truncate(max(2 * PAGE_SIZE, file.seek(0, 2)))
