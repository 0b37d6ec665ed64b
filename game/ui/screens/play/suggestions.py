"""What a result suggests trying next: a larger board, the lesson, no-guess or a drill."""

from collections.abc import Callable
from functools import partial

from game.activities.catalogue import activity_of, find
from game.analysis.summary import Tally
from game.language import _
from game.play.game import Game
from game.play.mode import CLASSIC, NO_GUESS
from game.play.recipe import LEVELS, Recipe
from game.ui.screens.play.panel_widgets import PanelButton
from game.ui.screens.routes import Routes
from game.ui.services.games import Games

_LADDER = ("beginner", "intermediate", "expert")
Start = Callable[[Recipe], object]


def _rung(recipe: Recipe) -> int | None:
    """Give a board's place among the three levels, if it is played in one of the plain ways."""
    levels = LEVELS[recipe.grid.tiling]
    sizes = [(levels[name].grid, levels[name].mines) for name in _LADDER]
    size = (recipe.grid, recipe.mines)
    return sizes.index(size) if size in sizes and recipe.mode in (CLASSIC, NO_GUESS) else None


def _try(start: Start, recipe: Recipe, meaning: str) -> PanelButton:
    # Translators: {level} is Beginner, Intermediate or Expert.
    text = _("Try {level}", level=recipe.size_name)
    return PanelButton(text, partial(start, recipe), meaning=meaning)


def after_win(game: Game, tally: Tally, start: Start) -> tuple[str, PanelButton | None]:
    """Give a sentence on what to try next, and a button for the next level if it is time."""
    recipe = game.setup.recipe
    if recipe.mode.board_title or activity_of(game).chooses_board:
        return "", None  # The activity says what comes next.
    if game.assisted:
        return _("Next, try a new board with no help."), None
    rung, larger = _rung(recipe), None
    if rung is not None and rung + 1 < len(_LADDER):
        meaning = _("The rules are the same, on a larger board with more mines.")
        larger = _try(start, recipe.at_level(_LADDER[rung + 1]), meaning)
    if not tally.double:
        return _("Next, try a chord: click a number that has all its flags."), larger
    return _("Next, try a larger board.") if larger else _("Next, try for a better time."), larger


def after_loss(
    game: Game, wins: int, had_choice: bool, games: Games, go: Routes
) -> PanelButton | None:
    """Give a button for a newcomer who lost. `had_choice` says that logic could have won."""
    recipe, rung, start = game.setup.recipe, _rung(game.setup.recipe), games.new
    if activity_of(game).chooses_board:
        return None
    if rung and not wins:
        meaning = _("The rules are the same, on a small board with few mines.")
        return _try(start, recipe.at_level(_LADDER[0]), meaning)
    if had_choice:
        report = games.career.report
        if wins or not report or "lesson" in report.earned:
            return None
        lesson = partial(go.activity, find("lesson"))
        meaning = _("A few small boards show how to read the numbers.")
        return PanelButton(_("Try the lesson"), lesson, meaning=meaning)
    if rung is not None and recipe.mode is CLASSIC:
        meaning = _("A no-guess board can always be cleared by logic alone.")
        logical = partial(start, recipe.in_mode(NO_GUESS))
        return PanelButton(_("Try no-guess"), logical, meaning=meaning)
    return None


def drill_after_loss(game: Game, pattern: str, go: Routes) -> PanelButton | None:
    """Give a button for the missed pattern's drill, which is no help on hex cells.

    A misread single number is a slip, or a sign that the lesson would help more.
    """
    from game.drills.kinds import drill_for
    from game.drills.position import GRID
    from game.solver.naming import SINGLE, pattern_title

    name = "" if pattern == SINGLE else drill_for(pattern)
    if not name or game.board.grid.tiling != GRID.tiling:
        return None
    # Translators: A button. {title} is a pattern, such as "1-2" or "Holes".
    text = _("Drill: {title}", title=pattern_title(pattern))
    meaning = _("Practise this pattern for a minute. This game will wait.")
    return PanelButton(text, partial(go.drills, name), meaning=meaning)
