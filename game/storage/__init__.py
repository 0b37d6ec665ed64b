"""What is kept between runs."""

import sqlite3

from game.errors import UserError

if sqlite3.sqlite_version_info < (3, 35):
    raise UserError(
        f"this Python has SQLite {sqlite3.sqlite_version}, and the game needs 3.35 or later; "
        "use a newer Python, or the game's download"
    )
