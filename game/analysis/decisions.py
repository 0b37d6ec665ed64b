"""A game read back: what could be known at each click that changed the board."""

from dataclasses import dataclass
from itertools import chain

from game.play.events import Act
from game.play.game import Game
from game.play.mouse import Move
from game.play.record import Record
from game.rules.grid import Cell
from game.rules.view import FLAG
from game.solver.grading import Grading, grade_move
from game.solver.work import Work


@dataclass(frozen=True)
class Click:
    place: int
    """This many acts came before it, not counting pointer moves."""
    ms: int
    cell: Cell
    move: Move
    wrong_flag: bool = False
    grading: Grading | None = None
    """Only a click that opened something is graded, and a safe first click is not."""
    was_refused: bool = False


def read_clicks(record: Record, work: Work | None = None) -> list[Click]:
    game, clicks, place = Game(record.setup), list[Click](), -1
    waiting_pays = record.setup.recipe.mode.uses_solver
    for event in record.events:
        if event.act is Act.POINT:
            continue
        place += 1
        was_running, cell = game.running, event.spot.cell
        outcome, board = game.follow(record, event), game.board
        if outcome.exploded and not was_running:
            # The first click on a loaded board can lose, and the clock starts only with it.
            was_running = True
        move = game.counted.move if was_running else None
        if move is not None and outcome.refused:
            clicks.append(Click(place, event.ms, cell, move, was_refused=True))
        elif move is not None and outcome:
            assert board.layout is not None
            grading = None
            if outcome.rings or outcome.exploded:
                if work:
                    work.spend(1)
                before = game.patch_before_last_move(cell)
                opened = [*outcome.exploded, *map(board.grid.cell, chain(*outcome.rings[:1]))]
                grading = grade_move(before, list(map(before.site, opened)), waiting_pays)
            wrong = board.shows(cell) == FLAG and not board.layout.mines[board.grid.site(cell)]
            wrong &= game.stars is None  # In a game for stars, flags are free to plan with.
            clicks.append(Click(place, event.ms, cell, move, wrong, grading))
    return clicks
