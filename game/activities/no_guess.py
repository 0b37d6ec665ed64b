"""Boards that logic alone can clear."""

from game.activities.activity import Activity
from game.language import N_
from game.play.mode import NO_GUESS


class NoGuessActivity(Activity):
    mode, title, picture, options = NO_GUESS, N_("No-guess"), "0000 1211 FS..", ("grade",)
    blurb = N_("Every board can be cleared by logic alone.")


ACTIVITY = NoGuessActivity()
