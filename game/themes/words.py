"""The `[words]` of a pack, which replace whole messages of the game."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches
from functools import cache
from itertools import chain

from game.errors import UserError
from game.language import EVERY_LANGUAGE, LANGUAGES, Words, _, code_for, messages

MAX_LETTERS = 400
_MOST_GUESSES = 20
"""A guess compares a key with every message."""
_VALUE = re.compile(r"\{(\w+)[^{}]*\}")
_HEADING = re.compile(r"""\s*\[+\s*["']?(\w*)""")
_UNSHOWN = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_SEA_WORDS = r"""
    ship\w* sea sail\w* hull sunk sank \w*sink\w* harbour port patrol convoy voyage \w*water captain
    admiral commodore commander lieutenant cadet midshipman ashore anchor\w* sonar lighthouse
    reef tide \w*boat fleet crew naval gale coast shallows strait narrows bow afloat aboard dock\w*
    logbook wave island corvette ironclad sweeper surveyor refit merchant minelayer deck skerr\w+
    \w*quay roads bay cape \w+haven \w+wick paravane hydrophone dan.layer dredger grapnel sextant
    fender salvo lagoon ocean shore brinemouth wrackham saltmarrow kettle.sound tempest.sound helm
    copper.reach keel pilot she her astern wreck aground sandbar flotsam regatta coral torpedo
    leviathan neptune landfall escort furled reckoning riband fish full.ahead full.steam three.bells
    bottle fair.winds silent.running half.glass safe.passage the.flats battery.point minehunter
    choppy ropes morning.watch night.watch gun.drill uncharted \w*buoy channel bearings
"""
"""Patterns for the words and names by which a message is known to speak of the sea."""


@cache
def sea_messages() -> list[str]:
    """List the messages that speak of the sea, the shortest first."""
    of_the_sea = re.compile(rf"\b({'|'.join(_SEA_WORDS.split())})s?\b", re.IGNORECASE)
    return sorted((m for m in messages() if of_the_sea.search(_VALUE.sub("", m))), key=len)


def _left_out(entry: str, why: object) -> str:
    return _("theme.toml: {entry!r} under [words] is left out; {why}", entry=entry[:60], why=why)


def _plain(message: str, text: object) -> str:
    """Check a message's replacement, and give each value in it the message's own format.

    No other braces get through, so a pack's text can never look inside a value.
    """
    line = " ".join(text.split()) if isinstance(text, str) else ""
    if not 0 < len(line) <= MAX_LETTERS or _UNSHOWN.search(line):
        raise UserError(_("give it a text in quotes, of at most {most} letters", most=MAX_LETTERS))
    values = {found[1]: found[0] for found in _VALUE.finditer(message)}
    if re.search("[{}]", _VALUE.sub(lambda found: found[0] * (found[1] not in values), line)):
        raise UserError(_("braces may hold only the values that the message itself has"))
    return _VALUE.sub(lambda found: values[found[1]], line)


def read_words(tables: list[object], warnings: list[str]) -> Words:
    """Sort `[words]` tables by language. Each bad entry gives a warning, and is left out."""
    entries: list[tuple[str, str, object]] = []
    items = (each.items() if isinstance(each, dict) else [("words", None)] for each in tables)
    for key, value in chain.from_iterable(items):
        if not isinstance(value, dict):
            entries.append((EVERY_LANGUAGE, key, value))
        elif code := key if key == EVERY_LANGUAGE else code_for(key):
            entries += [(code, *entry) for entry in value.items()]
        else:
            why = _("the languages are {codes}", codes=", ".join(LANGUAGES))
            warnings.append(_left_out(key, why))
    words: Words = {}
    for code, key, value in entries:
        message = key.strip().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
        try:
            forms = [
                _plain(message, each) for each in (isinstance(value, list) and value) or [value]
            ]
            words.setdefault(code, {})[message] = forms
        except UserError as error:
            warnings.append(_left_out(key, error))
    return words


def without_broken_words(lines: list[str], warnings: list[str]) -> list[str]:
    """Blank the entries under `[words]` that are not TOML, so that the rest of the file loads."""
    kept = list(lines)
    starts = [n for n, line in enumerate(lines) if "=" in line or _HEADING.match(line)]
    seen: set[str] | None = None
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=False):
        if heading := _HEADING.match(lines[start]):
            seen = set() if heading[1].lower() == "words" else None
        if seen is None:
            continue
        good = start + bool(heading)
        # An entry may run over several lines, or have a stray line after it.
        for last in () if heading else (end, start + 1):
            with suppress(ValueError, RecursionError):
                if seen.isdisjoint(entry := tomllib.loads("\n".join(lines[start:last]))):
                    seen.update(entry)
                    good = last
                    break
        for n in range(good, end):
            if (line := lines[n].strip()) and not line.startswith("#"):
                warnings.append(_left_out(line, _('write it once, like "Sunk!" = "Stung!"')))
                kept[n] = ""
    return kept


def merged(stack: list[Words]) -> Words:
    """Lay the words of packs over one another, the topmost first."""
    words: Words = {}
    for own in reversed(stack):
        shared = own.get(EVERY_LANGUAGE, {})
        for code in words.keys() | own.keys():
            below = {m: forms for m, forms in words.get(code, {}).items() if m not in shared}
            words[code] = below | own.get(code, {})
    return words


def unknown_messages(words: Words) -> Iterator[str]:
    """Warn of each entry that replaces nothing, with the message that was probably meant."""
    known = messages() if words else {}
    unknown = dict.fromkeys(m for table in words.values() for m in table if m not in known)
    by_lower_case = {message.lower(): message for message in known}
    for number, message in enumerate(unknown):
        among = by_lower_case if number < _MOST_GUESSES else ()
        close = get_close_matches(message[:MAX_LETTERS].lower(), among, 1, 0.7)
        meant = close and _("did you mean {name!r}?", name=by_lower_case[close[0]])
        yield _left_out(message, meant or _("the game has no such message"))
