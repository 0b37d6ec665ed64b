"""A whole run is one game, with one log. Its board is replaced at each leg.

What time does is worked out at the millisecond when it fell due, whenever the next event comes. So
a run is the same however often its screen looks at the clock.
"""

import math
from collections import Counter
from copy import copy
from typing import Literal

import numpy as np

from game.language import N_, _
from game.patrol.combo import Combo
from game.patrol.crates import CRATE_ACTS, MOST_CARGO, Crate
from game.patrol.happenings import Happening, Kind, Line
from game.patrol.leg import ASTERN, Leg
from game.patrol.legs import PACE_OF, PLANS, chance, deal_leg
from game.patrol.refits import offer
from game.play.events import Act, Event, Spot
from game.play.game import Game
from game.play.mouse import Hold, Move
from game.play.record import Setup
from game.rules.board import Outcome
from game.rules.grid import Cell
from game.rules.layout import Layout

Phase = Literal["ready", "sailing", "harbour", "over"]
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 "
HULL, CRATES_A_LEG = 3, 2
RESPITE_MS, CALM_MS, _ANCHOR_MS = 5000, 8000, 250
_CLEARED, _SWEPT, _WRONG, _CRATE, _COLUMN = 10, 15, 150, 250, 8
_HARBOUR, _LEAD, _UNHARMED, _BOUNTY = 250, 50, 500, 2000
_CRATE_OF = {act: crate for crate, act in CRATE_ACTS.items()}
_WATER, _MINES, _FLAGS = N_("Water cleared"), N_("Mines swept"), N_("Wrong flags")
_SALVAGE, _SPEED = N_("Crates"), N_("Columns gained")


def signature(initials: str) -> Spot:
    """An event has room only for a spot, so the initials travel as one."""
    places = [LETTERS.index(letter) for letter in initials.upper().ljust(3)[:3]]
    return Spot(sum(place * len(LETTERS) ** n for n, place in enumerate(places)), 0)


class Run(Game):
    leg: Leg

    def __init__(self, setup: Setup, layout: Layout | None = None) -> None:
        self.pace = PACE_OF[setup.recipe.grade]
        self.phase: Phase = "ready"
        self.score = self.legs_done = self._banked = 0
        self.hull = self.most_hull = HULL
        self.combo = Combo()
        self.cargo: tuple[Crate, ...] = ()
        self.refits: tuple[str, ...] = ()
        self.offers: tuple[str, ...] = ()
        self.initials = ""
        self._happenings: list[Happening] = []
        self._counts, self._points = Counter[str](), Counter[str]()
        self._harmed = self._fended = False
        self._sailed_ms = self._set_out_ms = self._bbbv = self._solved = 0
        super().__init__(setup, layout)

    def copy(self) -> "Run":
        twin = super().copy()
        assert isinstance(twin, Run)
        twin.combo, twin._happenings = copy(self.combo), []
        twin._counts, twin._points = self._counts.copy(), self._points.copy()
        if self.record.layouts:
            twin.leg = self.leg.copy()
            twin.board = twin.leg.board
        return twin

    @property
    def sunk(self) -> bool:
        return self.hull == 0

    @property
    def lives_left(self) -> int:
        return self.hull

    @property
    def at_ending(self) -> bool:
        return self.phase == "harbour" and self.legs_done == len(PLANS)

    @property
    def kept_score(self) -> int:
        """Give the score that counts. Once the Patrol is complete, no loss of points lowers it."""
        return max(self.score, self._banked)

    @property
    def sets_score(self) -> bool:
        return not self.assisted

    @property
    def tally(self) -> list[Line]:
        return [Line(_(name), n, self._points[name]) for name, n in self._counts.items()]

    def totals(self) -> dict[str, object]:
        return {
            **{"score": self.kept_score, "legs": self.legs_done, "initials": self.initials},
            **{"bbbv": self._bbbv, "solved": self._solved},
        }

    def take_happenings(self) -> list[Happening]:
        taken, self._happenings = self._happenings, []
        return taken

    def time_ms(self, now_ms: int) -> int:
        return self._sailed_ms + (now_ms - self._set_out_ms if self.phase == "sailing" else 0)

    def ms_left(self, now_ms: int) -> float:
        storm = self.leg.storm if self.phase == "sailing" else None
        return storm.due_ms - now_ms if storm and storm.due_ms is not None else math.inf

    def can_use(self, crate: Crate) -> bool:
        is_useful = crate != "repair" or self.hull < self.most_hull
        return crate in self.cargo and is_useful and self.phase in ("ready", "sailing")

    def next_layout(self) -> Layout:
        return deal_leg(self.setup.seed, self.legs_done + 1)

    def layout_for(self, act: Act, cell: Cell) -> Layout | None:
        is_wanted = self.phase == "harbour" and len(self.record.layouts) == self.legs_done
        return self.next_layout() if act is Act.REFIT and is_wanted else None

    def lay(self, ms: int, layout: Layout) -> None:
        """A later leg's layout waits for the refit that comes with it."""
        self.record.layouts.append(layout)
        self.record.events.append(Event(ms, Act.LAY, self.pointer))
        if len(self.record.layouts) == 1:
            self._begin_leg(ms)

    def _resolve(self, act: Act, cell: Cell) -> tuple[Hold, Move | None, list[int]]:
        hold, move, sites = super()._resolve(act, cell)
        is_dead = self.phase == "harbour" or self.leg.is_locked(cell)
        return (hold, None, []) if is_dead else (hold, move, sites)

    def _enact(self, event: Event) -> Outcome:
        outcome, (ms, act, spot) = Outcome(), event
        while (late := -self.ms_left(ms)) >= 0:
            self._blow(ms - int(late), outcome)
            if self.over:
                self.record.events.append(Event(self.ended_ms, Act.TIME_UP, self.pointer))
        if self.over and act is not Act.SIGN:
            return outcome
        self.record.events.append(event)
        if act is Act.SIGN:
            size = len(LETTERS)
            self.initials = "".join(LETTERS[spot.x // size**n % size] for n in range(3))
        elif act is Act.RETIRE:
            self._finish(ms)
        elif act is Act.REFIT:
            # The storm may have just blown the ship into port, with no leg dealt to follow.
            if self.phase == "harbour" and len(self.record.layouts) > self.legs_done:
                self._refit(self.offers[spot.x % len(self.offers)], ms)
        elif act in _CRATE_OF:
            if self.can_use(_CRATE_OF[act]):
                self._use(_CRATE_OF[act], spot.cell, ms, outcome)
        elif act is not Act.TIME_UP and (moved := self._move(event)):
            self._follow_move(moved, spot.cell, ms, outcome)
        return outcome

    def _tell(
        self, kind: Kind, ms: int, cell: Cell, points: int = 0, crate: Crate | None = None
    ) -> None:
        self._happenings.append(Happening(kind, ms, cell, points, crate))

    def _pay(self, line: str, count: int, points: int) -> int:
        if self.legs_done >= len(PLANS):
            self._banked = self.kept_score
        points = max(points, -self.score)
        self.score += points
        self._counts[line] += count
        self._points[line] += points
        return points

    def _times(self, refit: str) -> int:
        return 2 if refit in self.refits else 1

    def _begin_leg(self, ms: int) -> None:
        crates = CRATES_A_LEG + 2 * ("crane" in self.refits)
        layout = self.record.layouts[-1]
        self.leg = Leg(self.setup.seed, self.legs_done + 1, self.pace, layout, crates)
        self.board, self.phase, self.offers = self.leg.board, "ready", ()
        self.hold, self.middle_held = Hold.IDLE, False
        self._bbbv += self.leg.measures.bbbv
        self._counts, self._points = Counter({_WATER: 0, _MINES: 0}), Counter()
        self._harmed = self._fended = False
        if "array" in self.refits:
            self._stow("sonar")
        self._tell("leg", ms, self.leg.ship.cell)
        self._sail_on(ms, Outcome())

    def _set_out(self, ms: int) -> None:
        if self.phase == "ready":
            self.phase, self._set_out_ms = "sailing", ms
            self.started_ms = ms if self.started_ms is None else self.started_ms
            self.combo.release(ms)
            if storm := self.leg.storm:
                storm.cross(storm.column, ms, self.leg.column_ms)

    def _follow_move(self, moved: Outcome, cell: Cell, ms: int, outcome: Outcome) -> None:
        leg, column = self.leg, self.leg.ship.cell.x
        self._set_out(ms)
        worth = leg.worth_of(moved)
        self._solved += worth
        if moved.exploded:
            self.board.survive(moved)
            for site in moved.survived:
                self._strike_mine(leg.grid.cell(site), ms)
        elif moved.rings:
            self._score_move(worth, moved.rings[0].size > 1, cell, ms)
        outcome.add(moved)
        if (moved.rings or moved.survived) and not self.over:
            self._sail_on(ms, outcome, column)

    def _score_move(self, worth: int, is_salvo: bool, cell: Cell, ms: int) -> None:
        before = self.combo.multiplier(ms)
        self.combo.feed(ms)
        multiplier = self.combo.multiplier(ms)
        if multiplier > before:
            self._tell("combo", ms, cell, multiplier)
        points = worth * _CLEARED * multiplier * (self._times("salvo") if is_salvo else 1)
        if self.leg.storm and cell.x - self.leg.storm.column < 4:
            points *= self._times("stormsail")
        if points:
            self._tell("points", ms, cell, self._pay(_WATER, worth, points))

    def _strike_mine(self, cell: Cell, ms: int) -> None:
        self.leg.know(cell, "hit")
        self.combo.lose()
        if "fender" in self.refits and not self._fended:
            self._fended = True
            self._tell("glance", ms, cell)
        elif not self.over:
            self._damage("mine", cell, ms)

    def _damage(self, kind: Kind, cell: Cell, ms: int) -> None:
        self.hull, self._harmed = self.hull - 1, True
        self._tell(kind, ms, cell)
        if self.sunk:
            self._tell("sunk", ms, self.leg.ship.cell)
            self._finish(ms)

    def _sail_on(self, ms: int, outcome: Outcome, paid_from: int | None = None) -> None:
        """Follow the water, and open more for free until the player has something to go on."""
        leg = self.leg
        while True:
            for cell, crate in leg.sail():
                pays = (not self._stow(crate)) + 2 * ("crane" in self.refits)
                self._tell("crate", ms, cell, self._pay(_SALVAGE, 1, pays * _CRATE), crate)
            gained = 0 if paid_from is None else leg.ship.cell.x - paid_from
            if gained and "turbines" in self.refits:
                points = self._pay(_SPEED, gained, gained * _COLUMN * self.combo.multiplier(ms))
                self._tell("points", ms, leg.ship.cell, points)
            if leg.is_won:
                return self._dock(ms)
            if (site := leg.free_cell()) is None:
                return None
            paid_from = None
            outcome.add(leg.show(np.array([site])))
            self._tell("free", ms, leg.grid.cell(site))

    def _stow(self, crate: Crate) -> bool:
        has_room = len(self.cargo) < MOST_CARGO
        self.cargo += (crate,) * has_room
        return has_room

    def _use(self, crate: Crate, cell: Cell, ms: int, outcome: Outcome) -> None:
        leg, place = self.leg, self.cargo.index(crate)
        self.cargo = self.cargo[:place] + self.cargo[place + 1 :]
        self._set_out(ms)
        if crate == "sonar":
            reach = self._times("array")
            cell = cell if leg.around(cell, reach).size else leg.grid.cell(leg.safe_ahead()[0])
            self._tell("used", ms, cell, crate=crate)
            outcome.add(leg.sound(cell, reach))
            self._sail_on(ms, outcome)
            return
        self._tell("used", ms, leg.ship.cell, crate=crate)
        if crate == "repair":
            self.hull += 1
        elif leg.storm:
            leg.storm.hold(ms, CALM_MS)

    def _blow(self, ms: int, outcome: Outcome) -> None:
        """The storm has crossed a column."""
        leg, storm = self.leg, self.leg.storm
        assert storm
        if leg.lead <= 0:
            storm.fall_back(ms, RESPITE_MS, leg.column_ms)
            self._damage("storm", leg.ship.cell, ms)
            return
        column = storm.column
        taking_ms = leg.column_ms
        if leg.lead > ASTERN and not leg.plan.is_field:
            taking_ms //= 2 + leg.lead - ASTERN
        elif "barometer" in self.refits and self.combo.multiplier(ms) >= 5:
            taking_ms += taking_ms // 4
        storm.cross(column + 1, ms, max(1, taking_ms))
        if column >= 0:
            swept = self._pay_flags(range(column, column + 1), ms)
            if swept and "anchor" in self.refits:
                storm.hold(ms, swept * _ANCHOR_MS)
            for cell in [cell for cell in leg.crates if cell.x == column]:
                self._tell("crate lost", ms, cell, crate=leg.crates.pop(cell))
            outcome.add(leg.settle(column))
            self._tell("settled", ms, Cell(column, 0))
            self._sail_on(ms, outcome)

    def _pay_flags(self, columns: range, ms: int) -> int:
        """Give the number of mines swept."""
        judged, times = self.leg.judge_flags(columns), self._times("paravanes")
        # The right ones come first, so that a score of nothing is no shelter for the wrong ones.
        for cell, fate in sorted(judged, key=lambda flag: flag[1]):
            if fate == "swept":
                points = self._pay(_MINES, 1, _SWEPT * times * self.combo.multiplier(ms))
                self._tell("swept", ms, cell, points)
            else:
                self._tell("wrong flag", ms, cell, self._pay(_FLAGS, 1, -_WRONG * times))
        return sum(fate == "swept" for _cell, fate in judged)

    def _dock(self, ms: int) -> None:
        leg, before = self.leg, self.score
        self._pay_flags(range(leg.settled, leg.grid.width), ms)
        self._pay(N_("Harbour reached"), 1, _HARBOUR * leg.number)
        if leg.storm:
            self._pay(N_("Lead on the storm"), leg.lead, _LEAD * leg.lead)
        if not self._harmed:
            self._pay(N_("No damage"), 1, _UNHARMED)
        self._heave_to("harbour", ms)
        self.legs_done += 1
        rng, is_damaged = chance(self.setup.seed, leg.number, "offers"), self.hull < self.most_hull
        self.offers = offer(self.refits, bool(leg.storm), is_damaged, rng)
        self._tell("harbour", ms, leg.ship.cell, self.score - before)

    def _heave_to(self, phase: Phase, ms: int) -> None:
        self._sailed_ms, self.phase = self.time_ms(ms), phase
        self.hold, self.middle_held = Hold.IDLE, False
        self.combo.hold(ms)
        if self.leg.storm:
            self.leg.storm.stop(ms)

    def _finish(self, ms: int) -> None:
        self._heave_to("over", ms)
        self._end("won" if self.legs_done >= len(PLANS) else "lost", ms)

    def _refit(self, refit: str, ms: int) -> None:
        self.refits += (refit,)
        match refit:
            case "plating":
                self.hull, self.most_hull = self.hull + 1, self.most_hull + 1
            case "flywheel":
                self.combo.slowness = 3
            case "drydock":
                self.hull = self.most_hull
            case "stores":
                for crate in ("repair", "calm" if self.leg.storm else "sonar", "sonar"):
                    self._stow(crate)
            case "bounty":
                self.score += _BOUNTY
        self._begin_leg(ms)
