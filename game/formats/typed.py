"""This tidies lines as people type and paste them, for every text format."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from game.errors import UserError
from game.language import _

_SWAPS = {
    **dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\xad\x1a", ""),  # None of these can be seen.
    "\N{HORIZONTAL ELLIPSIS}": "...",
    "\N{FULLWIDTH COLON}": ":",
    "\N{MINUS SIGN}": "-",
    "\\*": "*",  # Markdown would take a bare star for emphasis.
}
_QUOTES = "`\"'\u2018\u2019\u201c\u201d\u201e\xab\xbb"
_MARGIN = " \t\xa0" + _QUOTES
_FENCE = re.compile(r"(```|~~~)[`~]* ?(text|txt|plain|plaintext)?|\[/?code\]", re.IGNORECASE)


def bare_lines(text: str) -> list[str]:
    """Strip the fences, quote marks and margins of a chat. Every line keeps its place."""
    for typed, meant in _SWAPS.items():
        if typed[0] in text:
            text = text.replace(typed, meant)
    lines = (line.lstrip("> \t\xa0").strip() for line in text.splitlines())
    return ["" if _FENCE.fullmatch(line) else line.strip(_MARGIN) for line in lines]


def key_and_value(line: str) -> tuple[str, str]:
    """Split `key: value` or `key = value`, in lower case. Any other line has an empty value."""
    key, *rest = re.split("[:=]", line.lower(), maxsplit=1)
    return key.strip(_MARGIN), bare_value("".join(rest))


def bare_value(text: str) -> str:
    return text.partition("#")[0].strip(_MARGIN + ",;|")


def fault_at(number: int, problem: str) -> UserError:
    return UserError(_("line {n}: {problem}", n=number, problem=problem))


@contextmanager
def on_line(number: int) -> Iterator[None]:
    try:
        yield
    except UserError as error:
        raise fault_at(number, str(error)) from error
