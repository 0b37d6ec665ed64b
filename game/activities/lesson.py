"""The first lesson: six tiny boards, each set up so that one idea clears it."""

from dataclasses import replace
from typing import NamedTuple

from game.activities.guided import Guidance, Guided
from game.language import N_, _, ngettext
from game.play.events import Act, Event, Spot
from game.play.game import Game
from game.play.mode import NO_GUESS, Mode
from game.play.recipe import PRESETS, Recipe
from game.play.record import Setup
from game.rules.grid import Cell, Grid
from game.rules.layout import Layout
from game.solver.hint import Hint, hint_for
from game.solver.odds import odds_of


class Step(NamedTuple):
    title: str
    diagram: str
    """`o` is open and `F` flagged to begin with; `.` is safe and `*` a mine."""
    idea: str
    gesture: str = ""


STEPS = (
    Step(
        N_("Numbers"),
        "oooF. ooooo ooooo",
        N_("A number counts the mines that touch it. The flag is on one."),
        "open",
    ),
    Step(N_("Flags"), "ooo*. ooooo .*ooo", N_("Open every cell that is not a mine."), "flag"),
    Step(N_("Chording"), "ooo.. oFo.. ooo..", "", "chord"),
    Step(
        N_("The 1-1 pattern"),
        "*..* oooo oooo",
        N_("Two numbers together can say more than either alone."),
    ),
    Step(
        N_("The 1-2 pattern"),
        ".**. oooo oooo",
        N_("A 2 beside a 1 must find its other mine further along."),
    ),
    Step(
        N_("The mine total"),
        "oooF. oooFF ooooo",
        N_("The left counter shows how many mines are not yet flagged."),
    ),
)


class _Rules(Mode):
    name = "lesson"


def _move_for(hint: Hint, step: Step) -> str:
    if hint.wrong_flag:
        return ""
    if hint.kind != "safe":
        return ngettext("Flag it.", "Flag them.", len(hint.sites))
    opening = ngettext("Open it.", "Open them.", len(hint.sites))
    return _("Chord on the lit number.") if step.gesture == "chord" else opening


class Lesson(Guided):
    """A game's seed is the number of its step."""

    mode, title = _Rules(), N_("First lesson")

    def new_game(self, recipe: Recipe, seed: int | None = None) -> Game:
        rows = STEPS[seed or 0].diagram.split()
        cells = {Cell(x, y): symbol for y, row in enumerate(rows) for x, symbol in enumerate(row)}
        layout = Layout.of(Grid(len(rows[0]), len(rows)), (c for c in cells if cells[c] in "*F"))
        setup = Setup.for_layout(layout)
        game = Game(replace(setup, recipe=setup.recipe.in_mode(self.mode), seed=seed or 0), layout)
        for symbol, act in (("F", Act.KEY_FLAG), ("o", Act.KEY_OPEN)):
            for cell in cells:
                if cells[cell] == symbol and not game.board.is_open(cell):
                    game.apply(Event(0, act, Spot.middle_of(cell)))
        return game

    def after(self, game: Game) -> Game | Recipe:
        if (following := game.setup.seed + 1) < len(STEPS):
            return self.new_game(game.setup.recipe, following)
        return PRESETS["beginner"].in_mode(NO_GUESS)

    def guidance(self, game: Game) -> Guidance:
        step, number, view = STEPS[game.setup.seed], game.setup.seed + 1, game.board.view()
        if hint := None if game.over else hint_for(view, odds_of(view)):
            advice = f"{hint.reason} {_move_for(hint, step)}"
        elif game.result == "won":
            advice = _("Well done!")
        else:
            advice = _("That was a mine. No harm done: try again.")
        heading = _("{n} of {total}: {title}", n=number, total=len(STEPS), title=_(step.title))
        return Guidance(
            _("Lesson {n}", n=number), heading, _(step.idea), step.gesture, advice, hint
        )


ACTIVITY = Lesson()
