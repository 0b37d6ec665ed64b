"""What is kept between runs."""

import sqlite3

from game.errors import UserError

if sqlite3.sqlite_version_info < (3, 35):
    # This is in English, as it comes before the settings have named a language.
    _TOO_OLD = f"the game needs SQLite 3.35 or later, and this Python has {sqlite3.sqlite_version}"
    raise UserError(_TOO_OLD)
