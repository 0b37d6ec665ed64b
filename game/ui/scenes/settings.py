"""The settings."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from game.ui.scenes.dialog import Dialog
from game.ui.scenes.keys import KeysPage
from game.ui.scenes.page import Page
from game.ui.widgets.areas import cut_bottom, rows
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.inputs import Choice, Slider, Switch
from game.ui.widgets.labels import Label

_Row = tuple[Callable[[FRect], Widget], str]


_ROWS_A_PAGE = 6


class SettingsPage(Page):
    title = "Settings"
    tabs = ("Play", "Controls", "Look and sound", "History")

    def _setter(self, field: str) -> Callable[[object], None]:
        return lambda value: self.app.change_settings(**{field: value})

    def _switch(self, name: str, field: str, advice: str) -> _Row:
        on = getattr(self.app.settings, field)
        return partial(Switch, name=name, on=on, on_change=self._setter(field)), advice

    def _choice(self, name: str, field: str, options: dict[Any, str], advice: str) -> _Row:
        value, setter = getattr(self.app.settings, field), self._setter(field)
        return partial(Choice, name=name, options=options, value=value, on_change=setter), advice

    def _play_rows(self) -> list[_Row]:
        return [
            self._choice(
                "First click",
                "first_click",
                {"opening": "Opens an area", "safe": "Is only safe"},
                "The first click is never a mine. A change applies from the next game.",
            ),
            self._switch(
                "Left click chords",
                "left_chords",
                "Clicking a number that has all its flags opens the cells around it.",
            ),
            self._switch(
                "Question marks",
                "question_marks",
                "A second right click turns a flag into a question mark.",
            ),
        ]

    def _control_rows(self) -> list[_Row]:
        keys = partial(
            Button, text="Change the keys", action=lambda: self.app.show(KeysPage(self.app))
        )
        return [
            self._switch(
                "Swap the mouse buttons",
                "swap_buttons",
                "On the board, right opens and left flags.",
            ),
            self._choice(
                "A long press flags",
                "long_press",
                {"touch": "On a touch screen", "always": "Always", "off": "Never"},
                "Handy on a trackpad, unless you hold the button while you think.",
            ),
            (keys, "Give any action another key."),
        ]

    def _look_rows(self) -> list[_Row]:
        app = self.app
        volume = partial(
            Slider, name="Volume", percent=app.settings.volume, on_change=self._set_volume
        )
        sound = partial(
            Switch, name="Sound", on=not app.audio.muted, on_change=lambda _: app.toggle_mute()
        )
        fullscreen = partial(
            Switch,
            name="Fullscreen",
            on=app.window.fullscreen,
            on_change=lambda _: app.toggle_fullscreen(),
        )
        return [
            self._choice(
                "Motion",
                "motion",
                {"full": "Full", "reduced": "Reduced", "off": "Off"},
                "Reduced keeps a short fade, with no wave, shake or sparks.",
            ),
            self._choice(
                "Text size",
                "text_size",
                {0.85: "Small", 1.0: "Normal", 1.2: "Large", 1.45: "Largest"},
                "Words and buttons grow as far as the window has room.",
            ),
            self._choice(
                "Cell size",
                "cell_size",
                {None: "Fit the window"} | {n: f"{n} pixels" for n in (16, 20, 24, 32, 40, 48, 64)},
                "With smaller cells, the mouse has less far to go.",
            ),
            (fullscreen, "Fills the desktop at its own resolution."),
            (sound, "Every sound, in the menus too."),
            (volume, "How loud the sounds are."),
        ]

    def _history_rows(self) -> list[_Row]:
        trail = "Replays show where the pointer went. The history never leaves this computer."
        erase = partial(Button, text="Erase the history", action=self._ask_to_erase)
        return [
            self._switch("Record the pointer's trail", "pointer_trail", trail),
            (erase, "Deletes every game, record and replay."),
        ]

    def _ask_to_erase(self) -> None:
        warning = "Every game, record and replay will be deleted. This cannot be undone."
        answers = {"Keep it": None, "Erase everything": self._erase}
        self.app.show(Dialog(self.app, "Erase the history?", warning, answers))

    def _erase(self) -> None:
        erasing = self.app.games.history.erase()
        self.app.games.look_up(erasing.result, lambda _: self.app.tell("The history is erased."))

    def _set_volume(self, percent: int) -> None:
        self.app.change_settings(volume=percent)
        self.app.audio.play("flag")

    def body(self, area: FRect) -> list[Widget]:
        tabs = (self._play_rows, self._control_rows, self._look_rows, self._history_rows)
        widgets: list[Widget] = []
        entries = tabs[self.tab]()
        places = rows(area, max(len(entries), _ROWS_A_PAGE), 7)
        for (make, advice), place in zip(entries, places, strict=False):
            note = cut_bottom(place, place.height * 0.34, 1).inflate(-20, 0)
            widgets += [make(place), Label(note, advice, 12, "quiet_text")]
        return widgets
