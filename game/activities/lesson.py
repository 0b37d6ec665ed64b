"""The first lesson: a few tiny boards, each set up so that one idea clears it."""

from typing import NamedTuple

from msgspec.structs import replace

from game.activities.guided import Gesture, Guidance, Guided
from game.language import N_, _
from game.play.events import Act, Event, Spot
from game.play.game import Game
from game.play.mode import NO_GUESS, Mode
from game.play.recipe import PRESETS, Recipe
from game.play.record import Setup
from game.rules.grid import Cell, Grid
from game.rules.layout import Layout
from game.rules.view import FLAG


class LessonStep(NamedTuple):
    title: str
    diagram: str
    """`o` is open, `O` open and lit, and `F` flagged to begin with; `.` is safe and `*` a mine."""
    idea: str
    question: str
    gesture: Gesture = ""

    @property
    def cells(self) -> dict[Cell, str]:
        rows = enumerate(self.diagram.split())
        return {Cell(x, y): symbol for y, row in rows for x, symbol in enumerate(row)}


STEPS = (
    LessonStep(
        N_("The goal"),
        "oO*. oooo oooo .*oo",
        N_(
            "Open every cell that has no mine, and you win. "
            "A number counts the mines in the cells that touch it."
        ),
        N_("The lit 1 touches only one covered cell. Where is its mine? Open a cell that is safe."),
        "open",
    ),
    LessonStep(
        N_("Diagonals count"),
        "oooo oOoo oo*. oo..",
        N_("A number counts all eight cells around it. The diagonal ones count too."),
        N_("Which shaded cell holds the lit number's mine? Open the other covered cells."),
        "open",
    ),
    LessonStep(
        N_("Flags"),
        ".*oo oooo oooo o**.",
        N_("A flag marks a mine that you have found, and stops you opening it by a slip."),
        N_("Three mines are hidden here. Flag them, then open what is left."),
        "flag",
    ),
    LessonStep(
        N_("Use a number"),
        "oo.. FO.. oo.. Fo..",
        N_("Once a number has all its flags, every other cell around it is safe."),
        N_("The lit 1 has its flag. Can you clear the board in one move?"),
        "number",
    ),
    LessonStep(
        N_("Flag, then chord"),
        "..oo .*oo oooo oooo",
        # Translators: a chord is the move that opens all the unflagged cells around a number.
        N_("Opening everything around a number at once is called a chord. It trusts your flags."),
        N_("Flag the mine, then chord on a number beside it."),
        "chord",
    ),
    LessonStep(
        N_("The 1-1 pattern"),
        "*..* OOoo oooo oooo",
        N_("Two numbers can tell you more than one. Both lit numbers touch the shaded cells."),
        N_("The left 1 must have its mine in the shade. What is left for the right 1 to find?"),
    ),
    LessonStep(
        N_("The 1-2 pattern"),
        ".**. OOoo oooo oooo",
        N_("The shaded cells touch the 1, so they hold only one mine between them."),
        N_("The lit 2 needs two mines. Where must its other one be?"),
    ),
    LessonStep(
        N_("The mine total"),
        "ooF. ooFF oooo oooo",
        N_("The counter at the top left shows how many mines have no flag yet."),
        N_("No number touches the last cell. Is it safe?"),
    ),
)
_CARRY_ON = N_("Good. What do the numbers tell you now?")
_BEFORE_FLAGS = N_(
    "The flag marks a sure mine: a 1 beside it touches no other covered cell. "
    "The lit 1 touches that mine too, so its other cells are safe."
)


class _Rules(Mode):
    name = "lesson"


def _set_up(step: int) -> Game:
    cells, corner = STEPS[step].cells, max(STEPS[step].cells)
    layout = Layout.of(Grid(corner.x + 1, corner.y + 1), (c for c in cells if cells[c] in "*F"))
    setup = Setup.for_layout(layout)
    game = Game(replace(setup, recipe=setup.recipe.in_mode(Lesson.mode), seed=step), layout)
    for symbols, act in (("F", Act.KEY_FLAG), ("oO", Act.KEY_OPEN)):
        for cell in cells:
            if cells[cell] in symbols and not game.board.is_open(cell):
                game.apply(Event(0, act, Spot.middle_of(cell)))
    return game


class Lesson(Guided):
    """The guided first boards. A game's seed is the number of its step."""

    mode, title = _Rules(), N_("First lesson")
    boards = len(STEPS)
    notes_wins = offers_games = True

    def new_game(self, recipe: Recipe, seed: int | None = None) -> Game:
        return _set_up(seed or 0)

    def after(self, game: Game) -> Game | Recipe:
        if (following := game.setup.seed + 1) < len(STEPS):
            return _set_up(following)
        return PRESETS["beginner"].in_mode(NO_GUESS)

    def guidance(self, game: Game) -> Guidance:
        step, number, view = STEPS[game.setup.seed], game.setup.seed + 1, game.board.view()
        asked = tuple(cell for cell, symbol in step.cells.items() if symbol == "O")
        # The title lists the lesson, and must not wait for the solver.
        from game.solver.hint import hint_for
        from game.solver.odds import odds_of

        near = view.grid.site(asked[0]) if asked else None
        # Until flags are taught, the answer is always a cell to open.
        safe_only = step.gesture == "open" and FLAG not in view.cells
        if hint := None if game.over else hint_for(view, odds_of(view), near, safe_only):
            # A hint speaks of a "known mine", which a beginner has yet to learn to find.
            advice = _(_BEFORE_FLAGS) if safe_only and hint.leans_on else hint.reason
        elif game.result == "won":
            advice = _("Well done! Every safe cell is open.")
        else:
            advice = _("That was a mine. No harm done: try again, with the answer marked.")
        is_new = game.board.opened == sum(symbol in "oO" for symbol in step.cells.values())
        question = _(step.question) if is_new else _(_CARRY_ON)
        return Guidance(
            *(_("Lesson {n}", n=number), _(step.title), _(step.idea), step.gesture, advice, hint),
            question=question,
            lit=asked if is_new else (),
            progress=(number, len(STEPS)),
        )


ACTIVITY = Lesson()
