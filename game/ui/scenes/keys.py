"""Changing the keys."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.ui.commands import KEYS, Command
from game.ui.scenes.page import Page
from game.ui.widgets.areas import cut_bottom, cut_right
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.listing import Listing, Place, Row

if TYPE_CHECKING:
    from game.ui.app import App

_COLUMNS = {"Action": 0.32, "Key": 0.26, "Conflict": 0.42}


class KeysPage(Page):
    title = "Keys"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._place = Place()
        self._changing: Command | None = None

    def _change(self, command: Command | None) -> None:
        self._changing = command
        self.refresh()

    def type_key(self, key: str, repeated: bool) -> bool:
        if self._changing is None:
            return False
        if not repeated:
            if key != "escape":
                self.app.change_settings(keys=self.app.settings.keys | {self._changing.value: key})
            self._change(None)
        return True

    def obey(self, command: Command) -> None:
        """While a key is awaited only a gamepad gets here, and it has none to give."""
        self._change(None) if self._changing else super().obey(command)

    def _row(self, command: Command) -> Row:
        keymap = self.app.devices.keymap
        clashes = ", ".join(KEYS[other][0] for other in keymap.conflicts(command))
        key = (
            ("Press a key...", "good")
            if command is self._changing
            else (keymap.describe(command), "bad" if clashes else "accent")
        )
        return [(KEYS[command][0], "text"), key, (clashes and f"Also: {clashes}", "bad")]

    def body(self, area: FRect) -> list[Widget]:
        footer, commands = cut_bottom(area, 32), list(KEYS)
        reset = Button(
            cut_right(footer, 150), "Reset all", lambda: self.app.change_settings(keys={})
        )
        clashing = any(map(self.app.devices.keymap.conflicts, commands))
        advice = (
            "A key with two actions does only the upper one."
            if clashing
            else "Choose an action, then press its new key."
        )
        listing = Listing(
            area,
            _COLUMNS,
            len(commands),
            lambda first, most: list(map(self._row, commands[first : first + most])),
            lambda row: self._change(commands[row]),
            self._place,
        )
        return [listing, reset, Label(footer, advice, 13, "bad" if clashing else "quiet_text")]
