"""Whole commands on small and large inputs, from source and as the executable."""

from statistics import median

from benchmarks.programs import EXECUTABLE, ONE_FILE
from benchmarks.report import fresh_home, fresh_seed, row
from benchmarks.solver import command_ms
from game.formats import board_text
from game.play.recipe import PRESETS, Recipe
from game.play.record import Setup
from game.rules.board import Board
from game.rules.grid import Grid
from tests.desktop import FROM_SOURCE


def write_boards(folder):
    for name, recipe in (
        ("expert", PRESETS["expert"]),
        ("million", Recipe(Grid(1000, 1000), 50_000)),
    ):
        layout, _ = Setup.of(recipe, fresh_seed()).deal(recipe.grid.centre)
        board = Board.over(layout)
        board.open(layout.start)
        (folder / f"{name}-layout").write_text(board_text.write(layout))
        (folder / f"{name}-position").write_text(board_text.write(board.view()))


def run(_desktop):
    folder = fresh_home()
    write_boards(folder)
    commands = {
        "`--help`": ["--help"],
        "`generate`, Expert": ["generate", "--level", "expert"],
        "`generate`, 2000x2000": ["generate", "--size", "2000x2000"],
        "`generate`, an Expert convoy": ["generate", "--level", "expert", "--mode", "convoy"],
        "`analyze`, an Expert position": ["analyze", folder / "expert-position", "--json"],
        "`analyze`, a 1000x1000 position": ["analyze", folder / "million-position", "--json"],
        "`analyze`, a 1000x1000 layout": ["analyze", folder / "million-layout"],
        "`convert`, 1000x1000 to PNG": [
            "convert",
            folder / "million-layout",
            folder / "a.png",
            "--force",
        ],
        "`theme check`": ["theme", "check", "sonar"],
    }
    for name, words in commands.items():
        source, *frozen = (
            median(command_ms(*program, *words) for _ in range(3))
            for program in [FROM_SOURCE] + [[EXECUTABLE]] * EXECUTABLE.exists()
        )
        row(name, source, peers={"executable": frozen[0]} if frozen else None)
    if EXECUTABLE.exists():
        size = sum(path.lstat().st_size for path in EXECUTABLE.parent.rglob("*"))
        row("Size of the one-folder build", size / 2**20, "MiB", most=115)
    if ONE_FILE.exists():
        row("Size of the one-file build", ONE_FILE.stat().st_size / 2**20, "MiB", most=45)
