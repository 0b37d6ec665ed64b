"""Gamepads, as a source of the same commands that keys send."""

import math
from contextlib import suppress
from typing import TYPE_CHECKING, Literal

import pygame

from game.ui.commands import DIRECTIONS, EDGES, PANS, REPEATING, Command

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller

BUTTONS: dict[int, tuple[str, Command]] = {
    pygame.CONTROLLER_BUTTON_A: ("A", Command.OPEN),
    pygame.CONTROLLER_BUTTON_X: ("X", Command.FLAG),
    pygame.CONTROLLER_BUTTON_Y: ("Y", Command.HINT),
    pygame.CONTROLLER_BUTTON_B: ("B", Command.BACK),
    pygame.CONTROLLER_BUTTON_START: ("Start", Command.PAUSE),
    pygame.CONTROLLER_BUTTON_BACK: ("Select", Command.NEXT),
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: ("LB", Command.ZOOM_OUT),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: ("RB", Command.ZOOM_IN),
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: ("R3", Command.FIT),
    pygame.CONTROLLER_BUTTON_DPAD_UP: ("D-pad", Command.UP),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: ("D-pad", Command.DOWN),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: ("D-pad", Command.LEFT),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: ("D-pad", Command.RIGHT),
}
TRIGGERS: dict[int, tuple[str, Command]] = {
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("LT", Command.PREVIOUS_NUMBER),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("RT", Command.NEXT_NUMBER),
}
PROMPTS = {command: name for name, command in (*BUTTONS.values(), *TRIGGERS.values())}
_SPRINT = pygame.CONTROLLER_BUTTON_LEFTSTICK
"""While it is held, a direction goes all the way to the edge."""
_TO_EDGE = dict(zip(DIRECTIONS, EDGES, strict=True))
Jolt = Literal["mine", "hit", "win"]
_JOLTS = {"mine": (1.0, 0.6, 450), "hit": (0.8, 0.3, 220), "win": (0.15, 0.7, 320)}
"""The strength of the heavy motor and of the light one, and the milliseconds."""
_MOVES, _PANS = list(DIRECTIONS), list(PANS)
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTY: _MOVES[:2],
    pygame.CONTROLLER_AXIS_LEFTX: _MOVES[2:],
    pygame.CONTROLLER_AXIS_RIGHTY: _PANS[:2],
    pygame.CONTROLLER_AXIS_RIGHTX: _PANS[2:],
    **{axis: [command] * 2 for axis, (_name, command) in TRIGGERS.items()},
}
# Two thresholds, so that a stick resting near one does not chatter.
_PUSHED, _RELEASED = 18_000, 12_000
_FIRST_REPEAT, _REPEAT = 0.28, 0.07


class Gamepads:
    def __init__(self) -> None:
        self._open: dict[int, Controller] = {}
        self._in_hand: int | None = None
        self._sprinting = False
        self._held: dict[tuple[str, int], tuple[Command, float]] = {}

    @staticmethod
    def listen() -> None:
        """Begin to listen for gamepads.

        SDL then announces each pad, those already plugged in too.
        """
        from pygame._sdl2 import controller

        with suppress(pygame.error):
            pygame.joystick.init()
            controller.init()

    def plug(self, index: int) -> None:
        from pygame._sdl2 import controller

        with suppress(pygame.error, IndexError):
            pad = controller.Controller(index)
            self._open[pad.as_joystick().get_instance_id()] = pad

    def unplug(self, instance: int) -> None:
        self._open.pop(instance, None)
        self.let_go()

    def let_go(self) -> None:
        self._held.clear()
        self._sprinting = False

    def rumble(self, jolt: Jolt) -> None:
        """Shake the pad that was last used, if it has motors."""
        if self._in_hand in self._open:
            with suppress(pygame.error):
                self._open[self._in_hand].rumble(*_JOLTS[jolt])

    def command_for(self, event: pygame.Event, now: float) -> Command | None:
        if getattr(event, "button", None) == _SPRINT:
            # A stick is often pushed a moment before it is clicked.
            self._sprinting = event.type == pygame.CONTROLLERBUTTONDOWN
            pushed = (held for held, _due in self._held.values() if held in _TO_EDGE)
            command = next(pushed, None) if self._sprinting else None
        else:
            command = self._read(event, now)
        if command:
            self._in_hand = getattr(event, "instance_id", None)
        return _TO_EDGE.get(command, command) if command and self._sprinting else command

    def _read(self, event: pygame.Event, now: float) -> Command | None:
        command = None
        if event.type == pygame.CONTROLLERAXISMOTION:
            source = ("axis", event.axis)
            if abs(event.value) > _PUSHED and event.axis in _AXES:
                command = _AXES[event.axis][event.value > 0]
            elif abs(event.value) > _RELEASED:
                return None
        else:
            source = ("button", event.button)
            if event.type == pygame.CONTROLLERBUTTONDOWN and event.button in BUTTONS:
                command = BUTTONS[event.button][1]
        if source in self._held and self._held[source][0] is command:
            return None
        self._held.pop(source, None)
        if command is not None and command in REPEATING:
            self._held[source] = (command, now + _FIRST_REPEAT)
        return command

    def repeats(self, now: float) -> list[Command]:
        due = {source: command for source, (command, at) in self._held.items() if now >= at}
        self._held |= {source: (command, now + _REPEAT) for source, command in due.items()}
        return list(due.values())

    @property
    def due(self) -> float:
        return min((at for _, at in self._held.values()), default=math.inf)
