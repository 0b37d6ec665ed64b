"""The form for a board of any size."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.deal.no_guess import MAX_CELLS
from game.play.recipe import PRESETS, Recipe, most_mines
from game.rules.grid import MAX_SIDE, Grid
from game.ui.commands import Command
from game.ui.scenes.page import Page
from game.ui.widgets.areas import cut_left, cut_top
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.inputs import NumberField
from game.ui.widgets.labels import Label

if TYPE_CHECKING:
    from game.ui.app import App


_PERCENT = "Mines, %"


class CustomPage(Page):
    size = (628, 340)

    def __init__(self, app: "App", like: Recipe) -> None:
        """The board will be like the given one in all but its size and mines."""
        super().__init__(app)
        self._like = like
        self.title = ", ".join(["Custom board", *like.tags])
        last = app.settings.last_board or PRESETS["intermediate"]
        amount = (
            {"Mines": last.mines} if like.density is None else {_PERCENT: round(100 * like.density)}
        )
        values = {"Width": last.grid.width, "Height": last.grid.height, **amount}
        self._typed = {name: str(value) for name, value in values.items()} | {"Seed": ""}
        self._editing = ""
        self._share: float | None = last.mines / last.grid.cell_count if "Mines" in values else None
        """The mines follow the size, until they are typed."""

    def _limits(self, name: str) -> range | None:
        """None while the limits depend on a side that is itself out of range."""
        mode = self._like.rules
        if name == _PERCENT:
            return range(100)
        if name != "Mines":
            # The solver's limit on cells is shown as one on the height.
            limited = name == "Height" and mode.uses_solver and self._valid("Width")
            most = MAX_CELLS // int(self._typed["Width"]) if limited else MAX_SIDE
            return range(1, min(MAX_SIDE, most) + 1)
        if not (self._valid("Width") and self._valid("Height")):
            return None
        return range(most_mines(self._grid(), mode) + 1)

    def _grid(self) -> Grid:
        return Grid(int(self._typed["Width"]), int(self._typed["Height"]), self._like.grid.tiling)

    def _valid(self, name: str) -> bool:
        if name == "Seed":
            return True
        limits = self._limits(name)
        return bool(self._typed[name]) and (limits is None or int(self._typed[name]) in limits)

    def _advice(self, name: str) -> str:
        if name == "Seed":
            return "Optional. The same seed and first click deal the same board."
        limits = self._limits(name)
        if limits is None:
            return "Set the width and height first."
        advice = f"From {limits[0]} to {limits[-1]:,}"
        if name == "Height" and limits[-1] < MAX_SIDE:
            return f"{advice}, as this mode takes up to {MAX_CELLS:,} cells."
        if name == "Mines" and self._valid(name):
            share = int(self._typed[name]) / self._grid().cell_count
            return f"{advice}. That is {share:.1%} of the cells."
        return advice

    def _type(self, name: str, digits: str) -> None:
        self._typed[name], self._editing = digits, name
        if name == "Mines":
            self._share = None
        elif name != "Seed" and self._share and (limits := self._limits("Mines")):
            mines = round(self._share * self._grid().cell_count)
            self._typed["Mines"] = str(min(mines, limits[-1]))
        self.refresh()

    def focus_moved(self) -> None:
        self._editing = ""
        self.refresh()

    def obey(self, command: Command) -> None:
        if command is Command.OPEN and isinstance(self.focused, NumberField):
            self._start()
        else:
            super().obey(command)

    def _start(self) -> None:
        faulty = [name for name in self._typed if not self._valid(name)]
        if faulty:
            self.move_focus(list(self._typed).index(faulty[0]))
            return
        if _PERCENT in self._typed:
            recipe = self._like.with_density(self._grid(), int(self._typed[_PERCENT]) / 100)
        else:
            recipe = replace(self._like, grid=self._grid(), mines=int(self._typed["Mines"]))
        seed = self._typed["Seed"]
        self.app.games.new(recipe, int(seed) if seed else None)

    def body(self, area: FRect) -> list[Widget]:
        widgets: list[Widget] = []
        for name, digits in self._typed.items():
            row, valid = cut_top(area, 42, 12), self._valid(name)
            field = NumberField(cut_left(row, 290, 14), name, digits, partial(self._type, name))
            field.fresh, field.faulty = name != self._editing, not valid
            if name == "Seed":
                field.placeholder, field.longest = "random", 12
            widgets += [field, Label(row, self._advice(name), 13, "quiet_text" if valid else "bad")]
        ready = all(map(self._valid, self._typed))
        return [
            *widgets,
            Button(cut_left(cut_top(area, 44), 290), "Start", self._start, ready, size=17),
        ]
