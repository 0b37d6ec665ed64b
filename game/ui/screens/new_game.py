"""Choosing a way to play, and a board."""

from functools import partial
from random import Random
from typing import Any, NamedTuple

import pygame
from pygame import FRect

from game import wording
from game.activities.activity import Activity
from game.activities.catalogue import find, offered
from game.deal.scatter import scatter
from game.language import N_, _, ngettext
from game.play.mode import CLASSIC
from game.play.recipe import DENSITIES, DENSITY_SIZES, LEVELS, PRESETS, Recipe
from game.rules.board import Board
from game.rules.grid import Cell, Grid
from game.rules.view import COVERED
from game.themes.art import Size
from game.themes.names import SPRITES
from game.themes.theme import Theme, kept_with_theme
from game.ui.board.miniature import miniature
from game.ui.screens.chart import GRADES, VoyageChart
from game.ui.screens.page import Page
from game.ui.screens.screen import Context
from game.ui.services.files import Files
from game.ui.services.games import Games
from game.ui.services.preferences import Preferences
from game.ui.widgets import pictures
from game.ui.widgets.areas import columns, cut_bottom, cut_top
from game.ui.widgets.base import Action, Control, Widget
from game.ui.widgets.buttons import Button, Card
from game.ui.widgets.inputs import Choice
from game.ui.widgets.labels import Ground, Label


class _Way(NamedTuple):
    """A card in the top row is an activity, or a change to the plainer ones."""

    title: str
    blurb: str
    art: str
    picture: str
    """A sprite or a sketch of a board, for a theme that has no art for the card."""
    fixes: dict[str, Any]
    options: tuple[str, ...]

    def settings(self, chosen: dict[str, Any]) -> dict[str, Any]:
        return _PLAIN | {option: chosen[option] for option in self.options} | self.fixes


def _way(activity: Activity) -> _Way:
    fixes = {"mode": activity.mode}
    art = f"card_{activity.mode.name.replace('-', '_')}"
    return _Way(activity.title, activity.blurb, art, activity.picture, fixes, activity.options)


_PLAINER = [activity for activity in offered("card") if "tiling" not in activity.options]
_HEX = N_("Six neighbours in place of eight.")
_DENSITY = N_("Each cell is a mine by chance, so the total changes from game to game.")
_WAYS = [
    *map(_way, _PLAINER),
    _Way(N_("Hex"), _HEX, "card_hex", "", {"tiling": "hex"}, ("mode",)),
    _Way(N_("Density"), _DENSITY, "card_density", "", {}, ("density", "tiling")),
    *(_way(activity) for activity in offered("card") if activity not in _PLAINER),
]
_OPTIONS: dict[str, tuple[str, dict[Any, str]]] = {
    "grade": (N_("Grade"), GRADES),
    "mode": (N_("Rules"), {activity.mode: activity.title for activity in _PLAINER}),
    "tiling": (N_("Cells"), {"square": N_("Square"), "hex": N_("Hex")}),
    "density": (N_("Mines"), DENSITIES),
}
_PLAIN: dict[str, Any] = {"mode": CLASSIC, "grade": None, "tiling": "square", "density": None}
_USUAL = _PLAIN | {"density": 0.15}


@kept_with_theme(48)
def _portrait(theme: Theme, grid: Grid, mines: int, room: Size) -> pygame.Surface:
    """A board that is half cleared."""
    board = Board.over(layout := scatter(grid, mines, grid.centre, "opening", Random(11)))
    for y in range(grid.height):
        for x in range(round(grid.width * (0.7 - 0.45 * y / grid.height))):
            if layout.mines[site := grid.site(Cell(x, y))]:
                board.toggle_flag(Cell(x, y))
            elif board.cells[site] == COVERED:
                board.open(Cell(x, y))
    return miniature(theme, grid, board.cells, room)


def _note(recipe: Recipe) -> str:
    mines = ngettext("{n} mine", "{n} mines", recipe.mines)
    if recipe.density:
        mines = ngettext("about {n} mine", "about {n} mines", recipe.mines)
    return f"{recipe.grid.width} x {recipe.grid.height}\n{mines}"


def _about_board(recipe: Recipe) -> str:
    cells = recipe.grid.cell_count
    if recipe == PRESETS["evil"]:
        words = N_("{title}. The hardest logic, with a mine in one cell in {n}.")
    elif cells <= 100:
        words = N_("{title}. A quick game, with a mine in one cell in {n}.")
    elif cells <= 300:
        words = N_("{title}. A longer game, with a mine in one cell in {n}.")
    else:
        words = N_("{title}. A long haul, with a mine in one cell in {n}.")
    return _(words, title=recipe.title, n=round(cells / recipe.mines))


class NewGamePage(Page):
    title = N_("New game")

    def __init__(self, ui: Context, preferences: Preferences, games: Games, files: Files) -> None:
        super().__init__(ui)
        self._games, self._files, last = games, files, preferences.now.usual_board
        values = (last.mode, last.grade, last.grid.tiling, last.density)
        played = dict(zip(_PLAIN, values, strict=True))
        known = {name: value for name, value in played.items() if value in _OPTIONS[name][1]}
        offers = [way.settings(_USUAL | known) for way in _WAYS]
        likeness = [(o["mode"] is last.mode, len(o.items() & played.items())) for o in offers]
        self._way = self.focus = likeness.index(max(likeness))
        # Each way has options of its own: a hex game must not make the next density game one.
        self._chosen = [_USUAL | (known if n == self._way else {}) for n in range(len(_WAYS))]
        self._chart: VoyageChart | None = None
        self._about: dict[Widget | None, str] = {}
        """The strip says this of each control while it has the focus."""
        self._strip: Label | None = None

    def focus_moved(self) -> None:
        super().focus_moved()
        self._describe(self.focused)

    def _describe(self, control: Widget | None) -> None:
        if self._strip:
            self._strip.text = self._about.get(control) or _(_WAYS[self._way].blurb)

    def build(self) -> list[Widget]:
        widgets = super().build()
        controls = [widget for widget in widgets if isinstance(widget, Control)]
        self._describe(controls[min(self.focus or 0, len(controls) - 1)])
        return widgets

    def _choose_way(self, way: int) -> None:
        self._way = way
        self.refresh()

    def _choose(self, option: str, value: Any) -> None:
        self._chosen[self._way][option] = value
        self.refresh()

    def _boards(self) -> list[tuple[str, Recipe]]:
        mode, grade, tiling, density = _WAYS[self._way].settings(self._chosen[self._way]).values()
        levels, evil = [lv.in_mode(mode, grade) for lv in LEVELS[tiling].values()], PRESETS["evil"]
        if density:
            return [
                (_(name), levels[0].with_density(Grid(side, side, tiling), density))
                for side, name in DENSITY_SIZES.items()
            ]
        has_evil = (mode, tiling) == (evil.mode, evil.grid.tiling)
        return [(level.size_name, level) for level in levels] + [(evil.title, evil)] * has_evil

    def _watch_bot(self) -> None:
        recipes = [recipe for name, recipe in self._boards() if recipe != PRESETS["evil"]]
        self.ui.go.bot(recipes[-1])

    def _board_cards(self, area: FRect) -> list[Widget]:
        theme, boards = self.ui.painter.theme, self._boards()
        like = boards[0][1]
        if find(like.mode.name).chooses_board:
            self._chart = self._chart or VoyageChart(self.ui, self._games, self.refresh).read()
            return self._chart.widgets(area, like.grid.tiling)
        *places, last = columns(area, len(boards) + 1)
        cards: list[Widget] = []
        for place, (name, recipe) in zip(places, boards, strict=True):
            picture = partial(_portrait, theme, recipe.grid, recipe.mines)
            play = partial(self._games.new, recipe)
            cards.append(
                Card(place, name, _note(recipe), picture, play, note_lines=2, subject=recipe)
            )
            self._about[cards[-1]] = _about_board(recipe)
        blank = pictures.board(self.ui.painter, "... .?. ...", like.grid.tiling)
        custom = partial(self.ui.go.custom, like)
        cards.append(Card(last, _("Custom"), _("Any size"), blank, custom, note_lines=2))
        self._about[cards[-1]] = _("Choose the width, the height and the mines yourself.")
        return cards

    def _picture(self, way: _Way) -> pictures.Picture:
        painter = self.ui.painter
        if painter.theme.has(way.art):
            return pictures.card(painter, way.art)
        if way.picture in SPRITES:
            return partial(painter.theme.sprite, way.picture)
        return pictures.board(painter, way.picture)

    def body(self, area: FRect) -> list[Widget]:
        widgets: list[Widget] = []
        self._about = {}
        height = min(area.height * 0.3 - 14, area.width / len(_WAYS) + 28)
        places = columns(cut_top(area, height, 7), len(_WAYS), 7)
        for n, (place, way) in enumerate(zip(places, _WAYS, strict=True)):
            choose = partial(self._choose_way, n)
            widgets.append(
                Card(place, _(way.title), "", self._picture(way), choose, n == self._way)
            )
            self._about[widgets[-1]] = _(way.blurb)
        way, strip = _WAYS[self._way], cut_top(area, 38, 7)
        self._strip = Label(strip.inflate(-20, -12), "", 15, "text", "centre")
        widgets += [Ground(strip), self._strip]
        row = columns(cut_top(area, 34, 8), len(way.options)) if way.options else []
        for place, option in zip(row, way.options, strict=True):
            (name, titles), chosen = _OPTIONS[option], self._chosen[self._way][option]
            shown = {
                v: f"{_(t)}, {wording.percent(100 * v)}" if option == "density" else _(t)
                for v, t in titles.items()
            }
            widgets.append(Choice(place, _(name), shown, chosen, partial(self._choose, option)))
        extras: list[tuple[str, Action, str]] = [
            *((_(a.title), partial(self.ui.go.activity, a), "calendar") for a in offered("button")),
            (_("Paste a board"), self._files.paste, "code"),
            (_("Watch the bot"), self._watch_bot, "eye"),
        ]
        places = columns(cut_bottom(area, 34, 8), len(extras), 6)
        buttons = [
            Button(place, text, act, symbol=symbol)
            for place, (text, act, symbol) in zip(places, extras, strict=True)
        ]
        return [*widgets, *self._board_cards(area), *buttons]
