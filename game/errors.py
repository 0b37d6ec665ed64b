"""The one error that is shown to people as it stands."""


class UserError(Exception):
    """Something the player can put right. The message is one line that names the cause."""
