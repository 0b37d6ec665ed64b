"""Turning presses and keys on a board into the acts that a game understands."""

from collections.abc import Callable

import pygame

from game.play.events import Act, Spot
from game.rules.grid import Cell
from game.ui.board.stage import Stage
from game.ui.commands import DIRECTIONS, Command
from game.ui.devices import Devices
from game.ui.widgets.base import Position

_BUTTONS = {
    pygame.BUTTON_LEFT: (Act.LEFT_DOWN, Act.LEFT_UP),
    pygame.BUTTON_MIDDLE: (Act.MIDDLE_DOWN, Act.MIDDLE_UP),
    pygame.BUTTON_RIGHT: (Act.RIGHT_DOWN, Act.RIGHT_UP),
}


class BoardInput:
    def __init__(self, devices: Devices, send: Callable[[Act, Spot], None]) -> None:
        self._devices = devices
        self._send = send
        self._held: set[int] = set()
        self.cursor: Cell | None = None
        """Where the keys act. It shows from the first key until the mouse is next used."""

    @property
    def holding(self) -> bool:
        return bool(self._held)

    def press(self, stage: Stage, button: int, position: Position) -> None:
        spot = stage.camera.spot_at(position)
        self.cursor = None
        # A stray click on the sea before the game has begun should not count against it.
        if not (self._held or stage.game.running or spot.cell in stage.camera.grid):
            return
        self._held.add(button)
        stage.reveal_around(spot.cell)
        shifted = button == pygame.BUTTON_LEFT and self._devices.modifiers & pygame.KMOD_SHIFT
        self._send(Act.SHIFT_LEFT_DOWN if shifted else _BUTTONS[button][0], spot)

    def release(self, stage: Stage, button: int, position: Position) -> None:
        if button in self._held:
            self._held.remove(button)
            self._send(_BUTTONS[button][1], stage.camera.spot_at(position))

    def let_go(self) -> None:
        self._held.clear()

    def obey(self, stage: Stage, command: Command) -> bool:
        """Returns whether the command was one for the cursor."""
        if command not in (*DIRECTIONS, Command.OPEN, Command.FLAG):
            return False
        grid = stage.camera.grid
        if self.cursor is None:
            # The first key only shows the cursor, so that nothing is opened blind.
            pointed = stage.game.pointer.cell
            layout = stage.game.board.layout
            self.cursor = pointed if pointed in grid else (layout and layout.start) or grid.centre
        elif command in DIRECTIONS:
            dx, dy = DIRECTIONS[command]
            moved = Cell(self.cursor.x + dx, self.cursor.y + dy)
            self.cursor = moved if moved in grid else self.cursor
        else:
            stage.reveal_around(self.cursor)
            act = Act.KEY_OPEN if command is Command.OPEN else Act.KEY_FLAG
            self._send(act, Spot.middle_of(self.cursor))
        return True
