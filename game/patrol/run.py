"""A whole run is one game, with one log. Its board is replaced at each leg.

What time does is worked out at the millisecond when it fell due, whenever the next event comes. So
a run is the same however often its screen looks at the clock.
"""

import math
import zlib
from collections import Counter
from copy import copy
from typing import Literal

import numpy as np

from game.language import N_, _
from game.patrol.combo import Combo
from game.patrol.crates import CRATE_ACTS, Crate, scatter_crates
from game.patrol.equipment import Equipment
from game.patrol.happenings import Happening, Kind, TallyLine
from game.patrol.leg import Leg
from game.patrol.legs import PACE_OF, LegKind, chance, deal_leg
from game.patrol.rule_set import RuleSet
from game.play.events import Act, Event, Spot
from game.play.game import Game
from game.play.mouse import Hold, Move
from game.play.record import Setup
from game.rules.board import Outcome
from game.rules.grid import Cell
from game.rules.layout import Layout

Phase = Literal["ready", "sailing", "harbour", "over"]
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 "
REFIT_ACTS = (Act.CHOOSE, Act.REFIT)
_CRATE_OF = {act: crate for crate, act in CRATE_ACTS.items()}
_WATER, _MINES, _FLAGS = N_("Water cleared"), N_("Mines swept"), N_("Wrong flags")


def signature(initials: str) -> Spot:
    """Give initials as a spot, which is all that an event has room for."""
    places = [LETTERS.index(letter) for letter in initials.upper().ljust(3)[:3]]
    return Spot(sum(place * len(LETTERS) ** n for n, place in enumerate(places)), 0)


def choice(key: str) -> Spot:
    """Give the id of something chosen as a spot. Logs store it, so it never changes."""
    return Spot(zlib.crc32(key.encode()), 0)


class Run(Game):
    """A Patrol under one rule set. It names no kind of leg, refit or ship."""

    leg: Leg

    def __init__(self, rules: RuleSet, setup: Setup) -> None:
        self.rules, self.pace = rules, PACE_OF[setup.recipe.grade]
        self.phase: Phase = "ready"
        self.score = self.legs_done = self.hull = self._banked = 0
        self.figures, self.combo = rules.figures, Combo(rules.combo)
        self._equipment: tuple[Equipment, ...] = ()
        self.cargo: tuple[Crate, ...] = ()
        self.refits: tuple[str, ...] = ()
        self.offers: tuple[str, ...] = ()
        self.initials = ""
        self._happenings: list[Happening] = []
        self._counts, self._points = Counter[str](), Counter[str]()
        self._harmed = False
        self._ms = 0
        """The moment that is being worked out: an event's, or that of a step of the storm."""
        self._sailed_ms = self._set_out_ms = self._bbbv = self._solved = 0
        super().__init__(setup)
        self._fit(rules.ship)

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
    def is_complete(self) -> bool:
        return self.legs_done >= len(self.rules.route)

    @property
    def at_ending(self) -> bool:
        return self.phase == "harbour" and self.legs_done == len(self.rules.route)

    @property
    def multiplier(self) -> int:
        return self.combo.multiplier(self._ms)

    @property
    def next_kind(self) -> LegKind:
        return self.rules.kind_at(self.legs_done + 1)

    @property
    def kept_score(self) -> int:
        """Give the score that counts. Once the Patrol is complete, no loss of points lowers it."""
        return max(self.score, self._banked)

    @property
    def sets_score(self) -> bool:
        return not self.assisted

    @property
    def tally(self) -> list[TallyLine]:
        return [TallyLine(_(name), n, self._points[name]) for name, n in self._counts.items()]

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
        is_useful = crate != "repair" or self.hull < self.figures.hull
        return crate in self.cargo and is_useful and self.phase in ("ready", "sailing")

    def next_layout(self) -> Layout:
        return deal_leg(self.next_kind, self.setup.seed, self.legs_done + 1)

    def layout_for(self, act: Act, cell: Cell) -> Layout | None:
        is_wanted = self.phase == "harbour" and len(self.record.layouts) == self.legs_done
        return self.next_layout() if act in REFIT_ACTS and is_wanted else None

    def lay(self, ms: int, layout: Layout) -> None:
        """Log a layout. The first leg begins at once, and a later one with its refit."""
        self.record.layouts.append(layout)
        self.record.events.append(Event(ms, Act.LAY, self.pointer))
        if len(self.record.layouts) == 1:
            self._ms = ms
            self._begin_leg()

    def pay(self, line: str, points: int, count: int = 1) -> int:
        """Add to the score and to a line of the leg's tally, and give what was really paid."""
        if self.is_complete:
            self._banked = self.kept_score
        points = max(points, -self.score)
        self.score += points
        self._counts[line] += count
        self._points[line] += points
        return points

    def award(self, line: str, points: int, count: int) -> None:
        """Pay points, and show them at the ship."""
        self._tell("points", self.leg.ship.cell, self.pay(line, points, count))

    def stow(self, *crates: Crate) -> bool:
        """Put crates in the hold, and say whether there was room for all."""
        wanted = self.cargo + crates
        self.cargo = wanted[: self.figures.hold]
        return self.cargo == wanted

    def mend(self, points: int) -> None:
        self.hull = min(self.figures.hull, self.hull + points)

    def hold_storm(self, for_ms: int) -> None:
        if self.leg.storm:
            self.leg.storm.hold(self._ms, for_ms)

    def _needs_mines(self, event: Event) -> bool:
        return True

    def _resolve(self, act: Act, cell: Cell) -> tuple[Hold, Move | None, list[int]]:
        hold, move, sites = super()._resolve(act, cell)
        is_dead = self.phase == "harbour" or self.leg.is_locked(cell)
        return (hold, None, []) if is_dead else (hold, move, sites)

    def _enact(self, event: Event) -> Outcome:
        outcome, (ms, act, spot) = Outcome(), event
        while (late := -self.ms_left(ms)) >= 0:
            self._ms = ms - int(late)
            self._advance_storm(outcome)
            if self.over:
                self.record.events.append(Event(self.ended_ms, Act.TIME_UP, self.pointer))
        if self.over and act is not Act.SIGN:
            return outcome
        self._ms = ms
        self.record.events.append(event)
        if act is Act.SIGN:
            size = len(LETTERS)
            self.initials = "".join(LETTERS[spot.x // size**n % size] for n in range(3))
        elif act is Act.RETIRE:
            self._finish()
        elif act in REFIT_ACTS:
            # The storm may have just blown the ship into port, with no leg dealt to follow.
            if self.phase == "harbour" and len(self.record.layouts) > self.legs_done:
                self._refit(act, spot)
        elif act in _CRATE_OF:
            if self.can_use(_CRATE_OF[act]):
                self._use(_CRATE_OF[act], spot.cell, outcome)
        elif act is not Act.TIME_UP and (moved := self._move(event)):
            self._follow_move(moved, spot.cell, outcome)
        return outcome

    def _tell(self, kind: Kind, cell: Cell, points: int = 0, crate: Crate | None = None) -> None:
        self._happenings.append(Happening(kind, self._ms, cell, points, crate))

    def _refit(self, act: Act, spot: Spot) -> None:
        if act is Act.REFIT:
            spot = choice(self.offers[spot.x % len(self.offers)])
        if key := next((key for key in self.rules.refits if choice(key) == spot), None):
            self.refits += (key,)
            self._fit(self.rules.refits[key])
            self._begin_leg()

    def _fit(self, piece: Equipment) -> None:
        self._equipment += (piece,)
        self.figures += piece.adds
        self.combo.slowness = self.figures.combo_slowness
        self.mend(piece.adds.hull)
        piece.on_fitting(self)

    def _begin_leg(self) -> None:
        rules, layout, number = self.rules, self.record.layouts[-1], self.legs_done + 1
        # Versions up to 2.0 stored no kind.
        kind = rules.kinds[layout.kind] if layout.kind else self.next_kind
        column_ms = rules.storm.column_ms(kind, rules.lap_of(number), self.pace)
        leg = self.leg = Leg(kind, number, layout, column_ms)
        count, rng = self.figures.crates_a_leg, chance(self.setup.seed, number, "crates")
        leg.crates = scatter_crates(rules.crates, leg.measures, count, bool(leg.storm), rng)
        self.board, self.phase, self.offers = self.leg.board, "ready", ()
        self.hold, self.middle_held, self._harmed = Hold.IDLE, False, False
        self._bbbv += self.leg.measures.bbbv
        self._counts, self._points = Counter({_WATER: 0, _MINES: 0}), Counter()
        for piece in self._equipment:
            piece.on_new_leg(self)
        self._tell("leg", self.leg.ship.cell)
        self._sail_on(Outcome())

    def _set_out(self) -> None:
        if self.phase == "ready":
            self.phase, self._set_out_ms = "sailing", self._ms
            self.started_ms = self._ms if self.started_ms is None else self.started_ms
            self.combo.release(self._ms)
            if storm := self.leg.storm:
                storm.cross(storm.column, self._ms, self.leg.column_ms)

    def _follow_move(self, moved: Outcome, cell: Cell, outcome: Outcome) -> None:
        leg, column = self.leg, self.leg.ship.cell.x
        self._set_out()
        worth = leg.worth_of(moved)
        self._solved += worth
        if moved.exploded:
            self.board.survive(moved)
            for site in moved.survived:
                self._strike_mine(leg.grid.cell(site))
        elif moved.rings:
            self._score_move(worth, moved.rings[0].size, cell)
        outcome.add(moved)
        if (moved.rings or moved.survived) and not self.over:
            self._sail_on(outcome, column)

    def _score_move(self, worth: int, cells_opened: int, cell: Cell) -> None:
        before = self.multiplier
        self.combo.feed(self._ms)
        if (multiplier := self.multiplier) > before:
            self._tell("combo", cell, multiplier)
        factor = math.prod(piece.move_factor(self, cell, cells_opened) for piece in self._equipment)
        if points := worth * self.figures.cleared_points * multiplier * factor:
            self._tell("points", cell, self.pay(_WATER, points, worth))

    def _strike_mine(self, cell: Cell) -> None:
        self.leg.know(cell, "hit")
        self.combo.lose()
        if any(piece.spares_hull(self) for piece in self._equipment):
            self._tell("glance", cell)
        elif not self.over:
            self._damage("mine", cell)

    def _damage(self, kind: Kind, cell: Cell) -> None:
        self.hull, self._harmed = self.hull - 1, True
        self._tell(kind, cell)
        if self.sunk:
            self._tell("sunk", self.leg.ship.cell)
            self._finish()

    def _sail_on(self, outcome: Outcome, moved_from: int | None = None) -> None:
        """Follow the water, and open more for free until the player has something to go on."""
        leg, figures = self.leg, self.figures
        while True:
            for cell, crate in leg.sail():
                points = figures.crate_points + (not self.stow(crate)) * figures.spare_crate_points
                self._tell("crate", cell, self.pay(N_("Crates"), points), crate)
            if moved_from is not None and (gained := leg.ship.cell.x - moved_from):
                for piece in self._equipment:
                    piece.on_advance(self, gained)
            if leg.kind.is_won(leg):
                return self._end_leg()
            if (site := leg.free_cell()) is None:
                return None
            moved_from = None
            outcome.add(leg.show(np.array([site])))
            self._tell("free", leg.grid.cell(site))

    def _use(self, crate: Crate, cell: Cell, outcome: Outcome) -> None:
        leg, place, reach = self.leg, self.cargo.index(crate), self.figures.sonar_reach
        self.cargo = self.cargo[:place] + self.cargo[place + 1 :]
        self._set_out()
        if crate == "sonar":
            cell = cell if leg.around(cell, reach).size else leg.grid.cell(leg.safe_ahead()[0])
            self._tell("used", cell, crate=crate)
            outcome.add(leg.sound(cell, reach))
            self._sail_on(outcome)
        else:
            self._tell("used", leg.ship.cell, crate=crate)
            self.mend(1) if crate == "repair" else self.hold_storm(self.figures.calm_ms)

    def _advance_storm(self, outcome: Outcome) -> None:
        """Work out what happens as the storm finishes crossing a column."""
        leg, storm, rules = self.leg, self.leg.storm, self.rules.storm
        assert storm
        if leg.lead <= 0:
            storm.fall_back(self._ms, rules.respite_ms, leg.column_ms)
            self._damage("storm", leg.ship.cell)
            return
        column, taking_ms = storm.column, leg.column_ms
        if leg.lead > rules.most_lead and leg.kind.storm_catches_up:
            taking_ms //= 2 + leg.lead - rules.most_lead
        else:
            taking_ms += sum(piece.storm_delay(self, taking_ms) for piece in self._equipment)
        storm.cross(column + 1, self._ms, max(1, taking_ms))
        if column >= 0:
            if swept := self._pay_flags(range(column, column + 1)):
                for piece in self._equipment:
                    piece.on_sweep(self, swept)
            for cell in [cell for cell in leg.crates if cell.x == column]:
                self._tell("crate lost", cell, crate=leg.crates.pop(cell))
            outcome.add(leg.settle(column))
            self._tell("settled", Cell(column, 0))
            self._sail_on(outcome)

    def _pay_flags(self, columns: range) -> int:
        """Score the flags in these columns, and give the number of mines swept."""
        judged, figures = self.leg.judge_flags(columns), self.figures
        # The right ones come first, so that a score of nothing is no shelter for the wrong ones.
        for cell, fate in sorted(judged, key=lambda flag: flag[1]):
            if fate == "swept":
                self._tell("swept", cell, self.pay(_MINES, figures.swept_points * self.multiplier))
            else:
                self._tell("wrong flag", cell, self.pay(_FLAGS, figures.wrong_flag_points))
        return sum(fate == "swept" for _cell, fate in judged)

    def _end_leg(self) -> None:
        leg, figures, before = self.leg, self.figures, self.score
        self._pay_flags(range(leg.settled, leg.grid.width))
        self.pay(N_("Harbour reached"), figures.harbour_points * leg.number)
        if leg.storm:
            self.pay(N_("Lead on the storm"), figures.lead_points * leg.lead, leg.lead)
        if not self._harmed:
            self.pay(N_("No damage"), figures.unharmed_points)
        self._stop("harbour")
        self.legs_done += 1
        self.offers = self._draw_offers()
        self._tell("harbour", leg.ship.cell, self.score - before)

    def _draw_offers(self) -> tuple[str, ...]:
        """Draw the order of all refits first, so that players of one seed see much the same."""
        rules, rng = self.rules, chance(self.setup.seed, self.leg.number, "offers")
        taken = set(self.refits).difference(rules.spare_refits)
        drawn = sorted(rules.refits, key=lambda key: rng.random())
        fresh = [key for key in drawn if key not in taken and rules.refits[key].is_offered(self)]
        return tuple(dict.fromkeys([*fresh, *rules.spare_refits]))[: rules.offers]

    def _stop(self, phase: Phase) -> None:
        self._sailed_ms, self.phase = self.time_ms(self._ms), phase
        self.hold, self.middle_held = Hold.IDLE, False
        self.combo.hold(self._ms)
        if self.leg.storm:
            self.leg.storm.stop(self._ms)

    def _finish(self) -> None:
        self._stop("over")
        self._end("won" if self.is_complete else "lost", self._ms)
