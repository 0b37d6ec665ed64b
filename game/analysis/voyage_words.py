"""The Voyage's sentences. Each states only facts of the game that it speaks of."""

from game import wording
from game.analysis.skill import Evidence
from game.analysis.voyage_model import AIM_SECONDS, MODE, Voyage, board_rating
from game.language import N_, _, ngettext
from game.solver.naming import SINGLE, pattern_title

_ALIKE = 25
"""Boards whose ratings differ by less are much the same."""
_EASIER = {
    "single": N_("An easier board, because of a mistake with a number on the last one."),
    "misread": N_("An easier board, because of a mistake on the last one: {pattern}."),
    "guessed": N_("An easier board, because a guess sank you on the last one."),
    "helped": N_("An easier board, because you took help on the last one."),
    "lost": N_("An easier board, because you lost the last one."),
}


def why_this_board(voyage: Voyage) -> str:
    if not voyage.log:
        return _("Calm water to begin with, while we see how you sail.")
    last, recipe = voyage.log[-1].game, voyage.recipe
    if last.mode != MODE:
        return _from_other_games(voyage.feat)
    harder = board_rating(recipe.grid.cell_count, recipe.mines, recipe.grade)
    harder -= board_rating(last.cells, last.mines, last.grade)
    if last.ending == "won" and harder > -_ALIKE:
        return _(_after_a_win(last, harder > _ALIKE), time=wording.duration(last.ms))
    if last.ending != "won" and harder < -_ALIKE:
        cause = "single" if last.fatal_pattern == SINGLE else last.ending
        return _(_EASIER[cause], pattern=pattern_title(last.fatal_pattern))
    if abs(harder) > _ALIKE:
        return _from_other_games(voyage.feat)
    if last.ending == "helped":
        return _("Much the same again, because you took help on the last board.")
    return _("Much the same again, although you lost the last board.")


def _after_a_win(game: Evidence, is_harder: bool) -> str:
    if is_harder:
        return N_("A harder board, because you cleared the last one in {time}.")
    if game.gambled or any(practice.risk for practice in game.patterns.values()):
        return N_("Much the same again, because you won the last board with a guess.")
    if game.ms > 1000 * AIM_SECONDS:
        return N_("Much the same again, because the last board took you {time}.")
    return N_("Much the same again. You cleared the last board in {time}.")


def _from_other_games(feat: Evidence | None) -> str:
    if not feat:
        return _("A board chosen from your past games.")
    return ngettext(
        "A board chosen from your past games, where you swept {n} mine in {time}.",
        "A board chosen from your past games, where you swept {n} mines in {time}.",
        feat.mines,
        time=wording.duration(feat.ms),
    )


def rating_text(rating: int | None) -> str:
    return _("Unrated") if rating is None else str(rating)


def change_text(change: int) -> str:
    return wording.signed(change)


def standing_after(voyage: Voyage, uid: str) -> tuple[str, str, str] | None:
    """Give the caption, value and meaning of a figure that says what a game did to the rating."""
    entry = next((entry for entry in voyage.log if entry.game.uid == uid), None)
    if entry is None:
        return None
    meaning = _("Your rating says how hard a board suits you. Beginner is 800.")
    if entry.rating is None:
        return _("Rating"), rating_text(None), games_to_rating(voyage)
    if entry.change is None:
        return _("First rating"), rating_text(entry.rating), meaning
    return _("Rating {rating}", rating=entry.rating), change_text(entry.change), meaning


def games_to_rating(voyage: Voyage) -> str:
    to_go = voyage.games_to_rating
    return ngettext(
        "Finish {n} more game to be rated.", "Finish {n} more games to be rated.", to_go
    )
