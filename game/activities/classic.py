"""The ordinary game."""

from game.activities.activity import Activity
from game.language import N_


class Classic(Activity):
    title, picture = N_("Classic"), "01F. 12.. .*.."
    blurb = N_("The first click is safe. After that, you may have to guess.")
    consolation = N_("Play an ordinary board")


ACTIVITY = Classic()
