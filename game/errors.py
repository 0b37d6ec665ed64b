"""The one error that is shown to people as it stands."""


class UserError(Exception):
    """Something the player can put right. The message is one line that names the cause."""


def printable(text: str) -> str:
    """One line, with nothing in it that could drive a terminal or stop a font."""
    return "".join(letter if letter.isprintable() else " " for letter in text)
