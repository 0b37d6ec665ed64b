"""Where simulated players settle on the Voyage, and how the hex levels match the square ones."""

from statistics import mean, median

from benchmarks.bot import play
from benchmarks.report import fresh_seed
from tests.simulated_players import PLAYERS, sail

RUNS = 20


def report(name, players, first):
    boards = [leg for _ in range(RUNS) for leg in list(sail(players, fresh_seed()))[first:]]
    won = [game.time_ms(0) / 1000 for _, game in boards if game.result == "won"]
    share, cells = (
        100 * len(won) / len(boards),
        mean(plan.recipe.grid.cell_count for plan, _ in boards),
    )
    density = mean(plan.recipe.mines / plan.recipe.grid.cell_count for plan, _ in boards)
    where = f"{cells:.0f} cells, {density:.0%} mines"
    where += f", rating {mean(plan.rating for plan, _ in boards):.0f}"
    met = "yes" if 65 <= share <= 85 else "**no**"
    print(
        f"| Voyage, {name}: {where} | {share:.0f}% won in {median(won):.0f} s | | 65-85% | {met} |",
        flush=True,
    )


def run(_desktop):
    for name, player in PLAYERS.items():
        report(name, [player] * 30, 15)
    report("casual turned keen", [PLAYERS["casual"]] * 15 + [PLAYERS["keen"]] * 30, 30)
    for level, games in (("beginner", 4000), ("intermediate", 2000), ("expert", 2000)):
        hexes, squares = (
            play(games, "--level", level, "--grid", grid)[0] for grid in ("hex", "square")
        )
        print(f"| Bot, hex {level} | {hexes:.1f}% won | square {squares:.1f}% | | |", flush=True)
