"""Choosing a way to play, and a board."""

from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

import pygame
from pygame import FRect

from game.deal.scatter import scatter
from game.play.modes import MODES
from game.play.recipe import DENSITIES, DENSITY_SIZES, LEVELS, PRESETS, Recipe
from game.rules.board import Board
from game.rules.grid import Grid
from game.themes.art import Size
from game.themes.names import SPRITES
from game.themes.theme import Theme, kept_with_theme
from game.ui.board.miniature import miniature, sketch
from game.ui.commands import Command
from game.ui.scenes.chart import Chart
from game.ui.scenes.custom import CustomPage
from game.ui.scenes.page import Page
from game.ui.widgets.areas import columns, cut_bottom, cut_top
from game.ui.widgets.base import Action, Widget
from game.ui.widgets.buttons import Button, Card
from game.ui.widgets.inputs import Choice
from game.ui.widgets.labels import Label

if TYPE_CHECKING:
    from game.ui.app import App


class _Way(NamedTuple):
    """A card in the top row."""

    blurb: str
    drawing: str
    """A sketch of a board, or the name of a sprite."""
    fixes: dict[str, Any]
    offers: tuple[str, ...] = ()

    def settings(self, chosen: dict[str, Any]) -> dict[str, Any]:
        return _PLAIN | {option: chosen[option] for option in self.offers} | self.fixes


_WAYS = {
    "Classic": _Way(MODES["classic"].blurb, "01F. 12.. .*..", {}),
    "No-guess": _Way(MODES["no-guess"].blurb, "0000 1211 FS..", {"mode": "no-guess"}, ("grade",)),
    "Fair": _Way(MODES["fair"].blurb, "001? 012? 01F.", {"mode": "fair"}),
    "Hex": _Way(
        "Six neighbours in place of eight.", "01F. 01.. 01..", {"tiling": "hex"}, ("mode",)
    ),
    "Density": _Way(
        "Each cell is a mine by chance, so the total changes from game to game.",
        "*..* .*.. ..**",
        {},
        ("density", "tiling"),
    ),
    "Convoy": _Way(MODES["convoy"].blurb, "goal", {"mode": "convoy"}, ("grade", "tiling")),
    "Voyage": _Way(MODES["voyage"].blurb, "ship", {"mode": "voyage"}, ("tiling",)),
}
_OPTIONS: dict[str, tuple[str, dict[Any, str]]] = {
    "grade": ("Grade", {None: "Any", "easy": "Easy", "medium": "Medium", "hard": "Hard"}),
    "mode": ("Rules", {name: MODES[name].title for name in ("classic", "no-guess", "fair")}),
    "tiling": ("Cells", {"square": "Square", "hex": "Hex"}),
    "density": ("Mines", {share: f"{name}, {share:.0%}" for name, share in DENSITIES.items()}),
}
_PLAIN: dict[str, Any] = {"mode": "classic", "grade": None, "tiling": "square", "density": None}
_USUAL = _PLAIN | {"density": DENSITIES["Medium"]}


@kept_with_theme(48)
def _portrait(theme: Theme, grid: Grid, mines: int, room: Size) -> pygame.Surface:
    board = Board.over(scatter(grid, mines, grid.centre, "opening", Random(11)))
    board.open(grid.centre)
    return miniature(theme, grid, board.cells, room)


def _note(recipe: Recipe) -> str:
    about = "about " if recipe.density else ""
    return f"{recipe.grid.width} x {recipe.grid.height}\n{about}{recipe.mines} mines"


class NewGamePage(Page):
    title = "New game"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        last = app.settings.usual_board
        played = {
            "mode": last.mode,
            "grade": last.grade,
            "tiling": last.grid.tiling,
            "density": last.density,
        }
        known = {name: value for name, value in played.items() if value in _OPTIONS[name][1]}
        nearest = {name: way.settings(_USUAL | known) for name, way in _WAYS.items()}
        self._way = max(nearest, key=lambda name: len(nearest[name].items() & played.items()))
        # Each way has options of its own: a hex game must not make the next density game one.
        self._chosen = {name: _USUAL | (known if name == self._way else {}) for name in _WAYS}
        self._chart: Chart | None = None
        self.focus = list(_WAYS).index(self._way)

    def _choose_way(self, name: str) -> None:
        self._way = name
        self.refresh()

    def _choose(self, option: str, value: Any) -> None:
        self._chosen[self._way][option] = value
        self.refresh()

    def _boards(self) -> dict[str, Recipe]:
        mode, grade, tiling, density = _WAYS[self._way].settings(self._chosen[self._way]).values()
        levels = [level.in_mode(mode, grade) for level in LEVELS[tiling].values()]
        if density:
            sizes = DENSITY_SIZES.items()
            return {
                name: levels[0].with_density(Grid(side, side, tiling), density)
                for name, side in sizes
            }
        evil = PRESETS["evil"]
        has_evil = (mode, tiling) == (evil.mode, evil.grid.tiling)
        return {level.size_name: level for level in levels} | ({"Evil": evil} if has_evil else {})

    def _watch_bot(self) -> None:
        from game.ui.scenes.bot_watch import BotWatch

        boards = self._boards()
        self.app.show(BotWatch(self.app, boards.get("Expert") or list(boards.values())[-1]))

    def _board_cards(self, area: FRect) -> list[Widget]:
        app, theme, boards = self.app, self.app.painter.theme, self._boards()
        like = next(iter(boards.values()))
        if like.rules.chooses_board:
            self._chart = self._chart or Chart(app, self.refresh)
            return self._chart.widgets(area, like.grid.tiling)
        *places, last = columns(area, len(boards) + 1, 6)
        cards: list[Widget] = [
            Card(
                place,
                name,
                _note(recipe),
                partial(_portrait, theme, recipe.grid, recipe.mines),
                partial(app.games.new, recipe),
                note_lines=2,
            )
            for place, (name, recipe) in zip(places, boards.items(), strict=True)
        ]
        picture = partial(sketch, theme, "... .?. ...", tiling=like.grid.tiling)
        return [
            *cards,
            Card(
                last,
                "Custom",
                "Any size",
                picture,
                lambda: app.show(CustomPage(app, like)),
                note_lines=2,
            ),
        ]

    def body(self, area: FRect) -> list[Widget]:
        app, theme = self.app, self.app.painter.theme
        places = columns(cut_top(area, area.height * 0.23, 4), len(_WAYS), 6)
        widgets: list[Widget] = []
        for place, (name, way) in zip(places, _WAYS.items(), strict=True):
            picture = partial(sketch, theme, way.drawing, tiling=way.fixes.get("tiling", "square"))
            picture = partial(theme.sprite, way.drawing) if way.drawing in SPRITES else picture
            widgets.append(
                Card(place, name, "", picture, partial(self._choose_way, name), name == self._way)
            )
        way = _WAYS[self._way]
        widgets.append(Label(cut_top(area, 38, 4), way.blurb, 14, "text", "centre"))
        if way.offers:
            row = cut_top(area, 32, 10)
            for place, option in zip(columns(row, len(way.offers)), way.offers, strict=True):
                name, values = _OPTIONS[option]
                chosen = self._chosen[self._way][option]
                widgets.append(Choice(place, name, values, chosen, partial(self._choose, option)))
        extras: dict[str, Action] = {
            "Daily board": app.games.daily,
            "Paste a board": partial(app.obey, Command.PASTE),
            "Watch the bot": self._watch_bot,
        }
        places = columns(cut_bottom(area, 34, 10), len(extras), 6)
        buttons = [
            Button(place, *extra) for place, extra in zip(places, extras.items(), strict=True)
        ]
        return [*widgets, *self._board_cards(area), *buttons]
