"""Every catalogue is complete and safe to format, and no text on screen escapes them."""

import ast
import re
import runpy
from datetime import date
from gettext import NullTranslations
from pathlib import Path
from string import Formatter, ascii_letters

import pytest
from babel.messages import Catalog

from game import language, wording
from game.language import LANGUAGES
from game.places import ASSETS
from game.themes.library import load_theme
from game.ui.screens.themes.titles import BUILT_IN
from tests.lettering_log import note_drawn
from tests.test_language import SOURCES, calls, is_literal
from tests.tour import furnish, tour

TOOL = runpy.run_path(str(Path(__file__).parents[1] / "build" / "messages.py"))
TRANSLATED = [code for code in LANGUAGES if code != "en"]
ADVICE = "Run `python build/messages.py`, then translate these"


@pytest.fixture(scope="module")
def template():
    return TOOL["in_source"]()


def slots(text):
    return {tuple(slot) for _, *slot in Formatter().parse(text) if slot[0] is not None}


def faults_in(catalogue, template):
    for wanted in filter(lambda message: message.id, template):
        found = catalogue.get(wanted.id, wanted.context)
        english = wanted.id if wanted.pluralizable else [wanted.id]
        if not found or found.fuzzy or found.id != wanted.id:
            yield f"missing: {english[0]}"
            continue
        forms = found.string if wanted.pluralizable else [found.string]
        if not all(forms) or (wanted.pluralizable and len(forms) != catalogue.num_plurals):
            yield f"missing: {english[0]}"
        elif any(slots(form) not in map(slots, english) for form in forms):
            yield f"changed placeholder: {english[0]}"
    for message in catalogue:
        if message.id and not template.get(message.id, message.context):
            yield f"no longer used: {message.id}"


@pytest.mark.parametrize("code", TRANSLATED)
def test_each_catalogue_has_every_message_with_its_placeholders(code, template):
    catalogue = TOOL["read"](TOOL["FOLDER"] / f"{code}.po")
    assert list(faults_in(catalogue, template)) == [], ADVICE


@pytest.mark.parametrize(
    ("english", "german", "fault"),
    [
        ("Leg {leg}", "", "missing"),
        ("Leg {leg}", "Etappe {etappe}", "changed placeholder"),
        ("Leg {leg}", "Etappe {leg.__class__}", "changed placeholder"),
        ("{time:.2f} s", "{time} s", "changed placeholder"),
        (("{n} mine", "{n} mines"), ("{n} Mine", ""), "missing"),
        (("{n} mine", "{n} mines"), ("{n} Mine", "Minen"), "changed placeholder"),
    ],
)
def test_the_check_finds_each_fault(english, german, fault):
    template, catalogue = Catalog(), Catalog("de")
    template.add(english)
    catalogue.add(english, german)
    assert [each.partition(":")[0] for each in faults_in(catalogue, template)] == [fault]


def test_babel_finds_every_marked_message(template):
    found = {each.id[0] if each.pluralizable else each.id for each in template}
    for path in SOURCES:
        for call in calls(ast.parse(path.read_text("utf-8")), "_", "N_", "ngettext", "pgettext"):
            message = call.args[call.func.id == "pgettext"]
            assert not is_literal(message) or message.value in found, path


@pytest.fixture
def speak():
    yield language.use
    language.use("en")


@pytest.mark.parametrize("code", TRANSLATED)
def test_each_term_has_its_word_from_the_glossary_and_shares_it_with_no_other(code, speak):
    lines = (TOOL["FOLDER"] / "glossary.md").read_text("utf-8").splitlines()
    head, *rows = (line.strip("| ").split(" | ") for line in lines if line.startswith("| "))
    words = {row[0]: row[head.index(code)] for row in rows if row != head and row[0][0].isupper()}
    speak(code)
    assert {term: language._(term) for term in words} == words
    assert len(set(words.values())) == len(words) > 30


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_month_and_weekday_has_a_name_of_its_own(code, speak):
    speak(code)
    firsts = [date(2027, month, 1) for month in range(1, 13)]
    assert len(set(map(wording.day, firsts))) == len(set(map(wording.month, firsts))) == 12
    assert len(set(map(wording.weekday, range(7)))) == 7


@pytest.mark.parametrize(
    ("code", "count", "decimal", "day"),
    [
        ("en", "12,345", "3.14", "4 Jan 2027"),
        ("de", "12.345", "3,14", "4. Jan. 2027"),
        ("ru", "12\N{NO-BREAK SPACE}345", "3,14", "4 янв. 2027"),
        ("ja", "12,345", "3.14", "2027年1月4日"),
    ],
)
def test_numbers_and_dates_follow_the_language(code, count, decimal, day, speak):
    speak(code)
    assert (wording.count(12345), wording.decimal(3.14159)) == (count, decimal)
    assert wording.duration(3140).startswith(decimal)
    assert wording.day(date(2027, 1, 4)) == day


def test_russian_has_its_three_plural_forms(speak):
    speak("ru")
    words = [language.ngettext("{n:,} mine", "{n:,} mines", n) for n in (21, 3, 11)]
    assert [each.split()[1] for each in words] == ["мина", "мины", "мин"]


class Disguise(NullTranslations):
    """It turns each marked letter into a Cyrillic one, so that unmarked text stands out."""

    LETTERS = str.maketrans(ascii_letters, "".join(chr(0x410 + n) for n in range(52)))

    def gettext(self, message):
        parts = re.split(r"({[^}]*})", message.replace("1.5", "1-5"))
        parts[::2] = [part.translate(self.LETTERS) for part in parts[::2]]
        return "".join(parts)

    def pgettext(self, context, message):
        return {"decimal mark": "·", "thousands separator": "'"}.get(context) or self.gettext(
            message
        )

    def ngettext(self, singular, plural, n):
        return self.gettext(singular if n == 1 else plural)


NEVER_TRANSLATED = re.compile(
    r"English|Deutsch|Français|Español|Language, Sprache, Langue, Idioma"
    r"|[LR][BT]|Select|Start|AAA"  # These are on the gamepad, or are the player's initials.
    r"|\S*[/\\]\S*|missing.avf|torn|theme.toml"  # These name files.
    r"|Invalid statement \(at line 1, column 1\)"  # These are the TOML library's own words.
)


def test_the_built_in_themes_have_their_words_marked():
    manifests = [load_theme(folder.name).packs[0].manifest for folder in ASSETS.glob("themes/*")]
    manifests.append(load_theme("classic").packs[0].manifest)
    assert {text for each in manifests for text in (each.name, each.description)} == set(BUILT_IN)


def test_no_text_on_screen_is_unmarked(launch, home, monkeypatch):
    furnish(home)
    monkeypatch.setattr(Path, "home", lambda: home.parent / "nobody")
    Path.home().mkdir()
    monkeypatch.setattr(language, "_catalogue_of", lambda code: Disguise())
    drawn, unmarked = note_drawn(monkeypatch), set()
    for screen in tour(launch(size=(1280, 720), motion="off")):
        for text in drawn:
            if re.search(r"[A-Za-z]{2}|\d[.,]\d", NEVER_TRANSLATED.sub("", text)):
                unmarked.add(f"{screen}: {text}")
        drawn.clear()
    assert not unmarked, "\n".join(sorted(unmarked))
