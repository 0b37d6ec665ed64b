"""Marking the text that players read, so that gettext can translate it.

Mark whole sentences, and name each value that goes into one: `_("Lesson {number}", number=2)`.
"""

from gettext import NullTranslations

_catalogue = NullTranslations()


def _(message: str, /, **values: object) -> str:
    """Translate a message and fill in its values."""
    text = message and _catalogue.gettext(message)  # The empty message is a catalogue's header.
    return text.format(**values) if values else text


def ngettext(singular: str, plural: str, n: int, /, **values: object) -> str:
    """Translate a message whose form depends on a count, which it shows as {n}."""
    return _catalogue.ngettext(singular, plural, n).format(n=n, **values)


def N_(message: str) -> str:  # noqa: N802
    """Mark a message in a table. Pass it through `_` where it is shown."""
    return message
