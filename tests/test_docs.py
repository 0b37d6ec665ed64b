"""The manual's links, files, commands and names are the game's own."""

import re
import shlex
from pathlib import Path

import pytest

from game.cli.arguments import parse

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def quoted(page):
    return set(re.findall(r"`([^`\n]+)`", page.read_text("utf-8")))


def test_every_source_file_that_a_page_names_exists():
    folders = ("game", "build", "tests", "benchmarks")
    files = [path.as_posix() for folder in folders for path in (ROOT / folder).rglob("*.py")]
    words = {word for page in PAGES for text in quoted(page) for word in text.split()}
    named = {word for word in words if re.fullmatch(r"[\w/]+\.py", word)}
    missing = {name for name in named if not any(file.endswith(f"/{name}") for file in files)}
    assert missing == {"game/activities/sprint.py"}, "only the example of a new mode is made up"


def test_the_architecture_names_every_folder():
    folders = [*ROOT.glob("game/*/__init__.py"), *ROOT.glob("game/ui/*/__init__.py")]
    names = {f"{path.parent.name}/" for path in folders}
    assert names - quoted(ROOT / "docs/architecture.md") == set()


def test_the_examples_of_commands_run(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = "".join(page.read_text("utf-8") for page in PAGES)
    examples = re.findall(r"^    minesweeper ([^>\[\n]+)(?:> (\S+))?$", text, re.MULTILINE)
    assert examples
    for line, saved_as in examples:
        words = shlex.split(line)
        if parse(words).command == "play":
            continue  # It would open a window, so its options are only parsed.
        status, output, errors = cli(*words)
        assert (status, errors) == (0, ""), line
        if saved_as:
            Path(saved_as).write_text(output, "utf-8")


def test_the_reference_has_every_key_of_stats_and_every_medal(cli):
    columns = cli("stats", "--csv")[1].strip().split(",")
    medals = re.findall(r'"id": ?"(\w+)"', cli("stats", "--medals", "--json")[1])
    assert medals
    assert {*columns, *medals} - quoted(ROOT / "docs/commands.md") == set()
