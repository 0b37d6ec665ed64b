"""What is laid over the sea when the ship is not sailing: a pause, a harbour and a run's end."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game import wording
from game.activities.catalogue import activity_of
from game.language import _
from game.patrol.legs import PACES
from game.patrol.run import Run
from game.storage import scores
from game.ui.commands import Command
from game.ui.painter import Painter
from game.ui.screens.medals.award import Award
from game.ui.screens.patrol import tables
from game.ui.screens.patrol.controls import Initials, Signing
from game.ui.screens.patrol.status_bar import leg_name
from game.ui.screens.screen import Screen
from game.ui.services.games import Games
from game.ui.widgets.areas import columns, cut_bottom, cut_left, cut_right, cut_top, grid_of, rows
from game.ui.widgets.base import Action, Widget
from game.ui.widgets.buttons import Button, Card
from game.ui.widgets.labels import Ground, Image, Label, figure_row

_COUNTING_SECONDS, _COUNTING_STEPS = 1.1, 22


class RunCard:
    size = (600.0, 362.0)

    def __init__(self, screen: Screen, run: Run) -> None:
        self._screen, self._ui, self._run = screen, screen.ui, run

    def body(self, area: FRect) -> list[Widget]:
        raise NotImplementedError

    def build(self, scene: FRect) -> list[Widget]:
        grown = min(1.14, scene.height / self.size[1], scene.width / self.size[0])
        place = FRect(0, 0, self.size[0] * grown, self.size[1] * grown)
        place.center = scene.center
        return [Ground(place, "page"), *self.body(place.inflate(-48, -40))]

    def tick(self, now: float) -> float:
        return math.inf


class PauseCard(RunCard):
    def __init__(self, screen: Screen, run: Run, choices: dict[str, Action]) -> None:
        """Make the card. The choices are named in English, and translated as they are shown."""
        super().__init__(screen, run)
        self._choices, self._refits = choices, list(dict.fromkeys(run.refits))[-8:]
        self.size = (440, 176 + 23 * len(self._refits))

    def body(self, area: FRect) -> list[Widget]:
        sprite, heading = self._ui.painter.theme.sprite, cut_top(area, 40, 6)
        widgets: list[Widget] = [Label(heading, _("Paused"), 30, "text", "centre", True)]
        places = grid_of(cut_top(area, 84, 8), 2, 2)
        for place, (text, action) in zip(places, self._choices.items(), strict=True):
            widgets.append(Button(place, _(text), action, place is places[0], size=16))
        for row, key in zip(rows(area, len(self._refits) or 1, 2), self._refits, strict=False):
            widgets.append(Image(cut_left(row, 28), partial(sprite, f"refit_{key}")))
            widgets.append(Label(row, _(self._run.rules.refits[key].blurb), 13))
        return widgets


class HarbourCard(RunCard):
    def __init__(self, screen: Screen, run: Run, refit: Callable[[str], None]) -> None:
        super().__init__(screen, run)
        self._refit, self._opened = refit, screen.ui.display.now
        self._step = 0 if screen.ui.painter.motion == "full" else _COUNTING_STEPS

    def tick(self, now: float) -> float:
        if self._step >= _COUNTING_STEPS:
            return math.inf
        pace = _COUNTING_SECONDS / _COUNTING_STEPS
        if (step := int((now - self._opened) / pace)) != self._step:
            self._step = step
            self._screen.refresh()
            if step % 3 == 0:
                self._ui.audio.play("swept")
        return now + pace / 2

    def body(self, area: FRect) -> list[Widget]:
        run, painter = self._run, self._ui.painter
        offers = columns(cut_bottom(area, area.height * 0.43, 4), len(run.offers))
        ask = Label(cut_bottom(area, 22, 4), _("Choose a refit"), 15, "text", "centre", True)
        left = cut_left(area, area.width * 0.42, 22)
        cards = [
            Card(
                place,
                _(run.rules.refits[key].title),
                _(run.rules.refits[key].blurb),
                partial(painter.theme.sprite, f"refit_{key}"),
                partial(self._refit, key),
                note_lines=2,
            )
            for place, key in zip(offers, run.offers, strict=True)
        ]
        return [
            Label(cut_top(left, 34, 0), _("Safe in harbour"), 25, "good", "centre", True),
            Label(cut_top(left, 18, 4), leg_name(run), 13, "quiet_text", "centre"),
            *_stars(cut_bottom(left, 20, 4), painter, run),
            Image(left, partial(painter.theme.sprite, "harbour")),
            *tables.tally(area, run.tally, self._step / _COUNTING_STEPS),
            ask,
            *cards,
        ]


def _stars(area: FRect, painter: Painter, run: Run) -> list[Widget]:
    """Show a star for each leg of the lap."""
    legs, lap = run.legs_done, len(run.rules.route)
    done = legs and (legs - 1) % lap + 1
    return [
        Image(place, partial(painter.theme.sprite, "star" if n < done else "star_empty"))
        for n, place in enumerate(columns(area, lap, 4))
    ]


class EndingCard(RunCard):
    """The card for a complete Patrol. Its score and medals count already, whichever is chosen."""

    def __init__(
        self, screen: Screen, run: Run, games: Games, retire: Action, sail_on: Action
    ) -> None:
        super().__init__(screen, run)
        self._retire, self._sail_on = retire, sail_on
        Award(screen, games, "patrol", run.record.id)

    def body(self, area: FRect) -> list[Widget]:
        run, painter = self._run, self._ui.painter
        ashore, onward = columns(cut_bottom(area, 42, 10), 2, 12)
        words = _("The sea lanes are open. Go ashore, or sail on into ever faster storms.")
        if run.pace == "calm":
            words = _("The sea lanes are open. Go ashore, or sail on for another eight legs.")
        banked = _("Your score is banked. Sailing on can only raise it.") if run.sets_score else ""
        return [
            Label(cut_top(area, 48, 0), _("Patrol complete!"), 38, "accent", "centre", True),
            *_stars(cut_top(area, 38).inflate(-160, 0), painter, run),
            Label(cut_bottom(area, 20, 0), words, 14, "text", "centre"),
            Label(cut_bottom(area, 20, 4), banked, 14, "good", "centre"),
            *figure_row(cut_bottom(area, 50), _figures(run), 28),
            Image(area, partial(painter.captain, "face_won")),
            Button(onward, _("Sail on"), self._sail_on, True, size=17),
            Button(ashore, _("Go ashore"), self._retire, size=17),
        ]


def _figures(run: Run) -> dict[str, str]:
    minutes, seconds = divmod(run.time_ms(0) // 1000, 60)
    return {
        _("Score"): wording.count(run.kept_score),
        _("Legs"): str(run.legs_done),
        _("Time"): f"{minutes}:{seconds:02}",
    }


class ResultCard(RunCard):
    """A run in the top ten is signed at once with the last initials, which can then be changed."""

    def __init__(self, screen: Screen, run: Run, games: Games, sign: Callable[[str], None]) -> None:
        super().__init__(screen, run)
        self._games, self._sign = games, sign
        self._scores: list[scores.Score] = []
        self._signing: Signing | None = None
        games.save()
        self._award = Award(screen, games, "patrol", run.record.id)
        best, last = (
            games.history.ask(scores.top_ten, run.setup.recipe),
            games.history.ask(scores.last_initials),
        )
        screen.ui.jobs.start(
            lambda: (best.result(), last.result()), lambda found: self._rank(*found)
        )

    @property
    def shortcut(self) -> Command:
        """Give the command that sails again in one press, even while signing."""
        return Command.PAUSE if self._ui.devices.in_use == "gamepad" else Command.NEW_GAME

    def _rank(self, best: list[scores.Score], last: str) -> None:
        run, self._scores = self._run, best
        if any(score.uid == run.record.id for score in best):
            self._signing = Signing((run.initials or last).ljust(3))
            self._change(self._signing.letters)
            if best[0].uid == run.record.id:
                self._ui.audio.play("record")
        self._screen.refresh()

    def _change(self, letters: str) -> None:
        if letters != self._run.initials:
            self._sign(letters)
        own = self._run.record.id
        self._scores = [s._replace(initials=letters) if s.uid == own else s for s in self._scores]
        self._screen.refresh()

    def body(self, area: FRect) -> list[Widget]:
        run, ui = self._run, self._ui
        again, table, menu = columns(cut_bottom(area, 36, 10), 3)
        right = cut_right(area, area.width * 0.48, 24)
        next_medal = self._award.widgets(cut_bottom(right, 34, 6))
        title = _("Top ten, {pace}", pace=_(PACES[run.pace]))
        headline, ink = activity_of(run).headline(run), "good" if run.result == "won" else "bad"
        widgets = [
            Label(cut_top(right, 24, 2), title, 16, "accent", "centre", True),
            *tables.top_ten(right, self._scores, run.record.id),
            Label(cut_top(area, 42, 4), headline, 30, ink, "centre", True),
            *_stars(cut_top(area, 22), ui.painter, run),
            *figure_row(cut_top(area, 44), _figures(run), 22),
        ]
        if self._signing:
            words = _("You made the top ten. Sign your initials.")
            wheels = cut_bottom(area, 84, 0).inflate(-50, 0)
            widgets.append(Label(area, words, 14, "accent", "centre"))
            done = partial(self._screen.move_focus, 1)
            widgets.append(Initials(wheels, self._signing, self._change, done))
        else:
            words = (
                "" if run.sets_score else _("A seeded, repeated or studied run sets no high score.")
            )
            widgets.append(Label(cut_bottom(area, 30, 0), words, 12, "quiet_text", "centre"))
            face = "face_won" if run.result == "won" else "face_lost"
            widgets.append(Image(area, partial(ui.painter.captain, face)))
        return [
            *widgets,
            Button(again, _("Sail again"), self._games.again, True, ui.prompt(self.shortcut)),
            Button(table, _("Change pace"), ui.go.patrol),
            Button(menu, _("Menu"), ui.go.menu, key=ui.prompt(Command.BACK)),
            *next_medal,
        ]
