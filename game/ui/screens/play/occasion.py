"""How great an occasion the end of a game is, and how much is made of it."""

from typing import NamedTuple

from game import wording
from game.errors import UserError
from game.language import N_, _, ngettext
from game.play.game import Game
from game.play.recipe import LEVELS
from game.storage.history import History


class Occasion(NamedTuple):
    banner: str
    volleys: int = 0
    headline: str = ""
    """The words on the banner, or none if the activity gives its own."""
    sounds: tuple[str, ...] = ()

    @property
    def is_record(self) -> bool:
        return self.banner == "banner_record"


LOSS = Occasion("banner_lost")
MODEST_WIN = Occasion("banner")
WIN = Occasion("banner", 2)
RECORD = Occasion("banner_record", 5, N_("New record!"), ("record",))
FIRST_WIN = Occasion("banner_record", 8, N_("First win!"), ("record", "horn"))
FIRST_EXPERT = Occasion("banner_record", 14, N_("First Expert!"), ("record", "horn"))
_RECORDS = {"time_ms": N_("Time"), "pace": N_("3BV/s"), "efficiency": N_("Efficiency")}
_IN_STYLE = {None: "{record}", False: N_("{record} with flags"), True: N_("{record} without flags")}
_FIRST_IN_STYLE = {
    False: N_("Your first win with flags."),
    True: N_("Your first win without flags."),
}


def leg_won(headline: str) -> Occasion:
    """Give the occasion for a chosen board, which sets no record but may reach a milestone."""
    return Occasion("banner_record", 5, headline, ("horn",)) if headline else WIN


def _first(game: Game) -> Occasion:
    """Give the occasion for a first win. Custom boards are too many for each to be special."""
    recipe = game.setup.recipe
    if recipe.mode.board_title:
        return RECORD
    for name, level in LEVELS[recipe.grid.tiling].items():
        if (level.grid, level.mines) == (recipe.grid, recipe.mines):
            return FIRST_EXPERT if name == "expert" else FIRST_WIN
    return RECORD


def _other_records(game: Game, history: History) -> str:
    """Name the records that a win sets, besides the best time. It waits for the history."""
    from game.storage.statistics import records_set

    beaten = history.ask(records_set, game.setup.recipe, game.record.id).result()
    names, firsts = [], []
    for measure, flagless, is_first in beaten:
        if is_first and flagless is not None:
            firsts = [_(_FIRST_IN_STYLE[flagless])]
        elif (measure, flagless) != ("time_ms", None):
            names.append(_(_IN_STYLE[flagless], record=_(_RECORDS[measure])))
    listed = ngettext(
        "New record: {names}.", "New records: {names}.", len(names), names=", ".join(names)
    )
    return wording.sentences(*firsts, listed if names else "")


def judge_win(game: Game, history: History) -> tuple[str, Occasion]:
    """Give the line about a win, and its occasion. It waits for the history."""
    from game.storage.statistics import time_to_beat

    best, assisted, time_ms = None, game.assisted, game.time_ms(0)
    others = ""
    try:
        if not assisted:
            best, assisted = history.ask(time_to_beat, game.setup.recipe, game.record.id).result()
        if best and time_ms and not assisted:
            others = _other_records(game, history)
    except UserError:
        return f"{game.setup.title}.", WIN
    if assisted:
        line, occasion = N_("{title}. An assisted game is kept, but sets no record."), MODEST_WIN
    elif not time_ms:
        line, occasion = N_("{title}. Won by its first click, so it sets no record."), MODEST_WIN
    elif best is None:
        line, occasion = N_("{title}: your first record, and a time to beat."), _first(game)
    elif time_ms < best:
        line, occasion = N_("{title}: your best was {time}."), RECORD
    else:
        line, occasion = N_("{title}. Your best is {time}."), RECORD if others else WIN
    words = _(line, title=game.setup.title, time=wording.duration(best or 0))
    return wording.sentences(words, others), occasion
