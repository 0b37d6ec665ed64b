"""The bot's win rate, through the command line, on both cores."""

import json
import subprocess

from benchmarks.report import fresh_seed, row
from tests.desktop import FROM_SOURCE


def play(games, *options):
    """The share won and the time for a game."""
    words = [*FROM_SOURCE, "bot", *options, "--games", str(games // 2), "--json", "--seed"]
    halves = [
        subprocess.Popen([*words, str(fresh_seed())], stdout=subprocess.PIPE) for _ in range(2)
    ]
    results = [json.loads(half.communicate()[0]) for half in halves]
    return 100 * sum(r["wins"] for r in results) / games, sum(r["ms_a_game"] for r in results) / 2


def run(_desktop):
    won, ms = play(10_000, "--level", "expert")
    row("Bot, 10,000 Expert games from an opening", won, "% won", least=52.5)
    row("Bot, one Expert game", ms, most=100)
