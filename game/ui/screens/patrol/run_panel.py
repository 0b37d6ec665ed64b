"""The panel of a run that is being sailed: its crates, its advice, and what comes between legs."""

import math
from functools import partial

from pygame import FRect

from game.language import N_, _
from game.patrol.crates import CRATES, Crate
from game.patrol.happenings import Happening
from game.patrol.run import choice, signature
from game.play.events import OFF_BOARD, Act, Spot
from game.storage import scores
from game.ui.commands import Command
from game.ui.platform.gamepad import Jolt
from game.ui.screens.patrol import cards
from game.ui.screens.patrol.advice import advice
from game.ui.screens.patrol.controls import Slot
from game.ui.screens.patrol.preloading import prepare_leg
from game.ui.screens.patrol.run_input import RunInput
from game.ui.screens.patrol.screen import PatrolPanel
from game.ui.screens.play.pause import PausingPanel
from game.ui.screens.waiting import ask_to_give_up
from game.ui.services.games import Games
from game.ui.widgets.areas import cut_left, cut_right, cut_top
from game.ui.widgets.base import Action, Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Ground, Label

_KEYS = dict(zip(CRATES, (Command.BEGINNER, Command.INTERMEDIATE, Command.EXPERT), strict=True))
_PAD = dict(zip(CRATES, (Command.ZOOM_OUT, Command.HINT, Command.ZOOM_IN), strict=True))
"""The crates borrow the keys and buttons that a run has no other use for."""
_JOLTS: dict[str, Jolt] = {
    **{"mine": "hit", "glance": "hit", "storm": "hit"},
    **{"harbour": "win", "sunk": "mine"},
}
_BANNER_SECONDS = 2.6
_BREATH = 0.8
"""A card waits this many seconds, so that a click meant for the sea chooses nothing on it."""


class RunPanel(PausingPanel, PatrolPanel):
    _player: RunInput

    def __init__(self, player: RunInput, games: Games) -> None:
        super().__init__(player)
        self._games = games
        self.card: cards.RunCard | None = None
        self._card_due, self._banner_until = 0.0, self.ui.display.now + _BANNER_SECONDS
        self._showing: object = None

    @property
    def caption(self) -> str:
        run = self.view.run
        in_harbour = run.phase == "harbour" and not run.over
        return _("{title}, in harbour", title=run.setup.title) if in_harbour else super().caption

    def lose_focus(self) -> None:
        """Pause if there is a storm, which would sink a player who is looking elsewhere."""
        if self.view.run.phase == "sailing" and self.view.run.leg.storm:
            self.set_paused(True)

    def _order(self, act: Act, spot: Spot = OFF_BOARD) -> None:
        self._session.resume(self.ui.display.now)
        self._player.moves.send(act, spot)
        self._games.save()

    def _refit(self, key: str) -> None:
        self._order(Act.CHOOSE, choice(key))
        self.ui.painter.box_image.cache_clear()  # The harbour's cards are large.
        self._player.cursor = (
            self.view.run.leg.ship.cell if self.ui.devices.has_no_pointer else None
        )
        self._banner_until = self.ui.display.now + _BANNER_SECONDS
        self._show(None)

    def _retire(self) -> None:
        self._order(Act.RETIRE)
        self._show(None)

    def _sign(self, initials: str) -> None:
        self._order(Act.SIGN, signature(initials))

    def _bank(self) -> None:
        """Count the medals and sign the score now, as the player may leave before any card."""

        def sign(initials: str) -> None:
            if self._games.session is self._session and self.view.run.at_ending:
                self._sign(initials)
                self._session.pause(self.ui.display.now)

        self._games.career.update(self.view.run.record.id)
        self.ui.jobs.start(self._games.history.ask(scores.last_initials), sign)

    def hear(self, happenings: list[Happening]) -> None:
        kinds = {happening.kind for happening in happenings}
        if kinds & {"harbour", "sunk"}:
            self.screen.let_go()
            self._card_due = self.ui.display.now + _BREATH
        if kinds & {"mine", "storm", "harbour"}:
            self._games.save()
        if "harbour" in kinds and self.view.run.at_ending:
            self._bank()
        for kind, jolt in _JOLTS.items():
            if kind in kinds:
                self._player.rumble(jolt)

    def _show(self, card: cards.RunCard | None) -> None:
        self.ui.devices.end_click()
        self.card, self.screen.focus = card, 0 if card else None
        self.screen.refresh()
        self.ui.display.damage()

    def _choices_in_pause(self) -> dict[str, Action]:
        return {
            N_("Resume"): partial(self.set_paused, False),
            N_("Start again"): self._games.again,
            N_("Give up"): partial(ask_to_give_up, self.ui.go, self._retire),
            N_("Menu"): self.ui.go.menu,
        }

    def _next_card(self) -> cards.RunCard:
        screen, run = self.screen, self.view.run
        if run.over:
            return cards.ResultCard(screen, run, self._games, self._sign)
        if run.phase != "harbour":
            return cards.PauseCard(screen, run, self._choices_in_pause())
        if run.at_ending and not self.card:
            self.ui.audio.play("win")
            return cards.EndingCard(
                screen, run, self._games, self._retire, lambda: self._show(self._next_card())
            )
        self.ui.jobs.start(run.next_layout, lambda layout: None)
        prepare_leg(self.ui.display, run.next_kind)
        return cards.HarbourCard(screen, run, self._refit)

    def tick(self, now: float) -> float:
        run, due = self.view.run, math.inf
        if run.phase == "harbour":
            self._session.pause(now)  # With its clock stopped, there is nothing new to save.
        if self._player.playable or (
            run.over and not isinstance(self.card, cards.ResultCard | None)
        ):
            if self.card:
                due = now
                self._show(None)
        elif self.card:
            due = self.card.tick(now)
        elif self.view.stage.hidden or (now >= self._card_due and self.view.stage.at_rest):
            self._show(self._next_card())
            due = now
        elif now < self._card_due:
            due = self._card_due
        has_banner = run.phase == "ready" and now < self._banner_until and not self.card
        showing = (has_banner, self._words(), run.cargo, self._player.playable)
        if showing != self._showing:
            self._showing = showing
            self.screen.refresh()
            self.view.stage.redraw()
        return min(due, self._banner_until) if has_banner else due

    def _crate_commands(self) -> dict[Crate, Command]:
        return _PAD if self.ui.devices.in_use == "gamepad" else _KEYS

    def _words(self) -> str:
        keys = {crate: self.ui.prompt(key) for crate, key in self._crate_commands().items()}
        ms = self._session.log_ms(self.ui.display.now)
        return self.ui.notices.current or advice(self.view.run, ms, keys)

    def claims(self, command: Command) -> bool:
        """Claim the crates' keys, and those that would end a run or skip its signing."""
        if command in (Command.NEW_GAME, Command.PASTE):
            return not (self.view.run.over and self.card)
        return command in (*_KEYS.values(), *_PAD.values())

    def obey(self, command: Command) -> bool:
        crates = {key: crate for crate, key in self._crate_commands().items()}
        if command in crates:
            self._use(crates[command])
        elif isinstance(self.card, cards.ResultCard) and command is self.card.shortcut:
            self._games.again()
        elif command is Command.NEW_GAME:
            if self.view.run.running:
                self.set_paused(True)
            elif not self.view.run.over:
                self._games.again()
        elif command is Command.BACK:
            is_sailing = self._player.playable and self.view.run.running
            self.set_paused(True) if is_sailing else self.ui.go.menu()
        else:
            return super().obey(command) or not (self.card or self._player.playable)
        return True

    def _use(self, crate: Crate) -> None:
        if self._player.playable:
            self._player.use(crate)

    def _banner(self, scene: FRect) -> list[Widget]:
        """It lies far to the east, over water that is still covered."""
        leg = self.view.run.leg
        place = FRect(0, 0, 270, 84).move_to(midright=(scene.right - 24, scene.centery))
        area = place.inflate(-28, -22)
        return [
            Ground(place, "panel"),
            Label(cut_top(area, 20, 0), _("Leg {n}", n=leg.number), 15, "text", "centre", True),
            Label(area, _(leg.kind.title), 30, "accent", "centre", True),
        ]

    def build(self, area: FRect) -> list[Widget]:
        run, ui, scene = self.view.run, self.ui, self.ui.painter.to_units(self.view.stage.scene)
        if not self._player.playable:
            parts = self.card.build(scene) if self.card else []
            if self.card and run.phase == "harbour":
                key = ui.prompt(Command.BACK)
                parts.append(Button(cut_right(area, 76), _("Menu"), ui.go.menu, key=key))
            return [*parts, Label(area, self._words(), 15, "text", "centre")]
        widgets: list[Widget] = []
        width = 104 if area.width > 1000 else 58
        for crate, command in self._crate_commands().items():
            look = (_(CRATES[crate]), f"crate_{crate}", run.cargo.count(crate), ui.prompt(command))
            widgets.append(Slot(cut_left(area, width, 5), *look, partial(self._use, crate)))
        pause, flags = cut_right(area, 76, 5), cut_right(area, 62, 8)
        obey = self.screen.obey
        back = Command.PAUSE if run.running else Command.BACK
        widgets += [
            Button(flags, _("Flags"), partial(obey, Command.FLAG_MODE), self._player.flag_mode),
            Button(
                pause,
                _("Pause") if run.running else _("Menu"),
                partial(obey, back),
                key=ui.prompt(back),
            ),
            Label(area, self._words(), 15 if area.width > 480 else 13, "text", "centre"),
        ]
        if run.phase == "ready" and ui.display.now < self._banner_until:
            widgets += self._banner(scene)
        return widgets
