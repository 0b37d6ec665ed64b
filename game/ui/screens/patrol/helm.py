"""The player's hands on a sea that scrolls."""

from game.patrol.crates import CRATE_ACTS, Crate
from game.patrol.run import Run
from game.play.events import OFF_BOARD, Spot
from game.rules.board import Outcome
from game.rules.grid import Cell
from game.ui.commands import Command
from game.ui.platform.devices import Position
from game.ui.screens.patrol.sea_view import SeaView
from game.ui.screens.play.hands import Hands


class Helm(Hands):
    view: SeaView
    _drift = 0
    """The view moved this many pixels while the press in hand was being aimed."""

    @property
    def playable(self) -> bool:
        return super().playable and self.view.run.phase != "harbour"

    @property
    def run(self) -> Run:
        return self.view.run

    def clock_ms(self, now: float) -> int:
        return self.session.log_ms(now)

    def enter(self) -> None:
        super().enter()
        self.session.keeps_trail = False  # A run is long, and its replay shows no pointer.

    def _moved(self, outcome: Outcome) -> None:
        super()._moved(outcome)
        if self.run.counted.move:
            self.view.sound(outcome)

    def _aimed(self, position: Position) -> Position:
        return position[0] - self._drift, position[1]

    def point(self, position: Position) -> None:
        sea = self.view.stage
        width = sea.camera.shape.width
        sea.scrolling.point((position[0] / width, position[1] / width), self.ui.display.now)
        super().point(self._aimed(position) if self.holding else position)

    def press(self, button: int, position: Position) -> None:
        sea, now = self.view.stage, self.ui.display.now
        if not self.holding:
            self._drift = round(sea.scrolling.drift(now) * sea.camera.shape.width)
        sea.scrolling.stir(now)
        super().press(button, self._aimed(position))

    def release(self, button: int, position: Position) -> None:
        self.view.stage.scrolling.stir(self.ui.display.now)
        super().release(button, self._aimed(position))

    def attention(self) -> Cell:
        return self.cursor or self.run.leg.ship.cell

    def _is_in_view(self, cell: Cell) -> bool:
        camera = self.view.stage.camera
        return camera.view.collidepoint(camera.rect_of(cell).center)

    def _use_cursor(self, command: Command) -> None:
        before = self.cursor
        super()._use_cursor(command)
        if self.cursor and not self._is_in_view(self.cursor):
            self.cursor = before or self.view.stage.camera.middle()

    def use(self, crate: Crate) -> None:
        """Sonar looks where the player does, or else ahead of the ship."""
        pointed = self.view.stage.camera.spot_at(self.ui.devices.pointer)
        unaimed = OFF_BOARD if self.ui.devices.has_no_pointer else pointed
        self.moves.send(CRATE_ACTS[crate], Spot.middle_of(self.cursor) if self.cursor else unaimed)

    def tick(self, now: float) -> float:
        due, sea = super().tick(now), self.view.stage
        sea.hidden = self.session.paused and self.run.phase != "harbour"
        if self.cursor and not self._is_in_view(self.cursor):
            self.cursor = None  # Were it dragged along, the next key would open another cell.
        return due
