import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import language
from game.language import _, ngettext
from game.themes.manifest import read_manifest
from game.themes.starter import _FIRST_WORDS
from game.themes.words import merged, read_words, sea_messages, unknown_messages
from tests.packs import folder

TO_PORT = ("{n} board to {port}.", "{n} boards to {port}.")


def wear(text):
    words = read_manifest(f'name = "P"\n{text}'.encode(), warnings := []).words
    language.use_words(words)
    return [*warnings, *unknown_messages(words)]


def test_a_languages_own_words_come_first_and_have_its_plural_forms():
    text = f"""
        [Words]
        Hull = "Wings"
        "{TO_PORT[1]}" = ["{{n}} bed", "{{n}} beds to {{port}}"]
        [words.ru-RU]
        Hull = "Крылья"
        "{TO_PORT[0]}" = ["{{n}} грядка", "{{n}} грядки", "{{n}} грядок"]
    """
    assert wear(text) == []

    def shown():
        return [_("Hull"), *(ngettext(*TO_PORT, n, port="X") for n in (1, 3, 21))]

    assert shown() == ["Wings", "1 bed", "3 beds to X", "21 beds to X"]
    language.use("ru")
    assert shown() == ["Крылья", "1 грядка", "3 грядки", "21 грядка"]


@pytest.mark.parametrize(
    ("entry", "named"),
    [
        ('"sunk" = "Stung!"', "'Sunk!'?"),
        ('Sunk! = "Stung!"', "Sunk! ="),
        ('"Sunk!" = "Stung!', "Sunk!"),
        ('"Sunk!" = ["Stung!"', "Sunk!"),
        ('"Sunk!" = 3', "Sunk!"),
        ('"Sunk!" = ""', "Sunk!"),
        ('"Sunk!" = "\\u0000"', "Sunk!"),
        ('"Sunk!" = "{by}"', "Sunk!"),
        ("Stung!", "Stung!"),
        ('Hull = "Again"', "Again"),
        ('elvish."Sunk!" = "Ai!"', "elvish"),
    ],
)
def test_a_bad_entry_is_named_and_costs_only_itself(entry, named):
    (warning,) = wear(f'[words]\nHull = "Wings"\n{entry}\nCadet = [\n"Grub",\n]')
    assert named in warning
    assert (_("Hull"), _("Sunk!"), _("Cadet")) == ("Wings", "Sunk!", "Grub")


@settings(max_examples=100)
@given(
    st.lists(st.sampled_from(["{", "}", "{port", "n", ".__class__", "[0]", ":>999", "!r", "%s"]))
)
def test_a_packs_text_stays_text(pieces):
    language.use_words(read_words([{TO_PORT[1]: "".join(pieces)}], []))
    shown = ngettext(*TO_PORT, 2, port="X")
    assert "<class" not in shown
    assert len(shown) <= max(20, len("".join(pieces)))


def test_a_packs_words_beat_all_those_below_it():
    below = {"de": {"Hull": ["Fell"], "Cadet": ["Made"]}}
    words = merged([{"all": {"Hull": ["Wings"]}}, below])
    assert words == {"all": {"Hull": ["Wings"]}, "de": {"Cadet": ["Made"]}}


def test_the_suggested_messages_are_the_games():
    assert {*_FIRST_WORDS, "Sub-lieutenant"} <= set(sea_messages())


def test_the_screen_follows_the_words_of_the_theme(launch, home):
    pack = folder(home / "themes/bee", {"theme.toml": 'name = "B"\n[words]\nPatrol = "Forage"'})
    driver = launch(theme="bee")
    driver.app.go.menu()
    driver.settle()
    assert "Forage" in driver.words()
    folder(pack, {"theme.toml": 'name = "B"'})
    driver.wait(1.5)
    assert "Patrol" in driver.words()
