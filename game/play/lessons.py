"""The first lesson: six tiny boards, each set up so that one idea clears it."""

from typing import NamedTuple

from game.play.events import Act, Event, Spot
from game.play.game import Game
from game.play.record import Setup
from game.rules.grid import Cell, Grid
from game.rules.layout import Layout


class Lesson(NamedTuple):
    title: str
    idea: str
    diagram: str
    """`o` is open and `F` flagged to begin with; `.` is safe and `*` a mine."""
    safe_move: str = "Open {them}."

    def game(self) -> Game:
        rows = self.diagram.split()
        cells = {Cell(x, y): symbol for y, row in enumerate(rows) for x, symbol in enumerate(row)}
        layout = Layout.of(Grid(len(rows[0]), len(rows)), (c for c in cells if cells[c] in "*F"))
        game = Game(*Setup.for_board(layout))
        for symbol, act in (("F", Act.KEY_FLAG), ("o", Act.KEY_OPEN)):
            for cell in cells:
                if cells[cell] == symbol and not game.board.is_open(cell):
                    game.apply(Event(0, act, Spot.middle_of(cell)))
        return game


LESSONS = (
    Lesson(
        "Numbers",
        "A number counts the mines that touch it. The flag is on one. To open a cell, {open}.",
        "oooF. ooooo ooooo",
    ),
    Lesson(
        "Flags", "Open every cell that is not a mine. To flag a mine, {flag}.", "ooo*. ooooo .*ooo"
    ),
    Lesson(
        "Chording",
        "When a number has all its flags, {chord} to open the rest around it.",
        "ooo.. oFo.. ooo..",
        "Chord on the lit number.",
    ),
    Lesson(
        "The 1-1 pattern", "Two numbers together can say more than either alone.", "*..* oooo oooo"
    ),
    Lesson(
        "The 1-2 pattern",
        "A 2 beside a 1 must find its other mine further along.",
        ".**. oooo oooo",
    ),
    Lesson(
        "The mine total",
        "The left counter shows how many mines are not yet flagged.",
        "oooF. oooFF ooooo",
    ),
)
