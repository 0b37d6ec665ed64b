"""The player's history, for the length of one command."""

from contextlib import closing

from game.cli import complain
from game.errors import UserError
from game.places import user_folder
from game.storage.history import History


def opened_history() -> closing[History]:
    return closing(History(user_folder(), lambda warning: complain(UserError(warning))))
