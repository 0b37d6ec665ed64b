"""Choosing the language. Each is named in its own script, so that anyone can find theirs."""

from functools import partial

from pygame import FRect

from game.language import LANGUAGES, N_, _
from game.ui.screens.page import Page
from game.ui.screens.screen import Context
from game.ui.services.languages import Languages
from game.ui.services.preferences import Preferences
from game.ui.widgets.areas import cut_bottom, grid_of
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label


class LanguagePage(Page):
    title, symbol, size = N_("Language"), "globe", (560, 420)

    def __init__(self, ui: Context, preferences: Preferences, languages: Languages) -> None:
        super().__init__(ui)
        self._preferences, self._languages = preferences, languages

    def enter(self, first: bool) -> None:
        super().enter(first)
        self._languages.find_fonts()

    def _choose(self, code: str | None) -> None:
        if code and self._languages.lacks_font(code):
            self.ui.notices.tell(self._languages.font_advice(code))
        else:
            self._preferences.change(language=code)

    def body(self, area: FRect) -> list[Widget]:
        names: dict[str | None, str] = {None: _("The system's language")}
        for code, each in LANGUAGES.items():
            names[code] = each.own_name if self._languages.can_show(code) else _(each.name)
        note = _("The translations were made by a language model, and may have mistakes.")
        footer = Label(cut_bottom(area, 36), note, 13, "quiet_text", "centre")
        places = grid_of(area, 2, -(-len(names) // 2), 8)
        chosen = self._preferences.now.language and self._languages.wanted
        buttons = (
            Button(place, name, partial(self._choose, code), code == chosen, size=19)
            for place, (code, name) in zip(places, names.items(), strict=False)
        )
        return [*buttons, footer]
