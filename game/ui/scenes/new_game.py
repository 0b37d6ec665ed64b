"""Choosing a way to play, and a board."""

from functools import lru_cache, partial
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

import pygame
from pygame import FRect

from game.deal.scatter import scatter
from game.play.modes import MODES
from game.play.recipe import LEVELS, PRESETS, Recipe
from game.rules.board import Board
from game.rules.grid import Grid
from game.themes.art import Size
from game.themes.theme import Theme
from game.ui.board.miniature import miniature, sketch
from game.ui.commands import Command
from game.ui.scenes.custom import CustomPage
from game.ui.scenes.page import Page
from game.ui.widgets.base import Action, Label, Widget, columns, cut_bottom, cut_top
from game.ui.widgets.buttons import Button, Card
from game.ui.widgets.inputs import Choice

if TYPE_CHECKING:
    from game.ui.app import App


class _Way(NamedTuple):
    """A card in the top row."""

    blurb: str
    drawing: str
    fixes: dict[str, Any]
    offers: tuple[str, ...] = ()


_WAYS = {
    "Classic": _Way(MODES["classic"].blurb, "01F. 12.. .*..", {}),
    "No-guess": _Way(MODES["no-guess"].blurb, "0000 1211 FS..", {"mode": "no-guess"}, ("grade",)),
    "Fair": _Way(MODES["fair"].blurb, "01?? 01F2 0111", {"mode": "fair"}),
}
_OPTIONS: dict[str, tuple[str, dict[Any, str]]] = {
    "grade": ("Grade", {None: "Any", "easy": "Easy", "medium": "Medium", "hard": "Hard"}),
}


@lru_cache(maxsize=48)
def _portrait(theme: Theme, grid: Grid, mines: int, room: Size) -> pygame.Surface:
    board = Board.over(scatter(grid, mines, grid.centre, "opening", Random(11)))
    board.open(grid.centre)
    return miniature(theme, grid, board.cells, room)


class NewGamePage(Page):
    title = "New game"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        last = app.settings.last_board or PRESETS["beginner"]
        self._chosen = {"mode": last.mode, "grade": last.grade}
        fitting = [name for name, way in _WAYS.items() if way.fixes.items() <= self._chosen.items()]
        self._way = fitting[-1]
        self.focus = list(_WAYS).index(self._way)

    def _settings(self) -> dict[str, Any]:
        way = _WAYS[self._way]
        offered = {name: self._chosen[name] for name in way.offers}
        return {"mode": "classic", "grade": None} | offered | way.fixes

    def _choose_way(self, name: str) -> None:
        self._way = name
        self.refresh()

    def _choose(self, option: str, value: Any) -> None:
        self._chosen[option] = value
        self.refresh()

    def _boards(self) -> dict[str, Recipe]:
        chosen = self._settings()
        levels = LEVELS["square"].values()
        boards = {
            level.size_name: level.in_mode(chosen["mode"], chosen["grade"]) for level in levels
        }
        return boards | (
            {"Evil": PRESETS["evil"]} if chosen["mode"] == PRESETS["evil"].mode else {}
        )

    def _watch_bot(self) -> None:
        from game.ui.scenes.bot_watch import BotWatch

        boards = self._boards()
        self.app.show(BotWatch(self.app, boards.get("Expert") or list(boards.values())[-1]))

    def _board_cards(self, area: FRect) -> list[Widget]:
        app, theme, boards = self.app, self.app.brush.theme, self._boards()
        *places, last = columns(area, len(boards) + 1, 6)
        cards: list[Widget] = [
            Card(
                place,
                name,
                f"{recipe.grid.width} x {recipe.grid.height}\n{recipe.mines} mines",
                partial(_portrait, theme, recipe.grid, recipe.mines),
                partial(app.games.new, recipe),
                note_lines=2,
            )
            for place, (name, recipe) in zip(places, boards.items(), strict=True)
        ]
        like = next(iter(boards.values()))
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
        app, theme = self.app, self.app.brush.theme
        places = columns(cut_top(area, area.height * 0.23, 4), len(_WAYS), 6)
        widgets: list[Widget] = []
        for place, (name, way) in zip(places, _WAYS.items(), strict=True):
            picture = partial(sketch, theme, way.drawing, tiling=way.fixes.get("tiling", "square"))
            widgets.append(
                Card(place, name, "", picture, partial(self._choose_way, name), name == self._way)
            )
        way = _WAYS[self._way]
        widgets.append(Label(cut_top(area, 38, 4), way.blurb, 14, "text", "centre"))
        if way.offers:
            row = cut_top(area, 32, 10)
            for place, option in zip(columns(row, len(way.offers)), way.offers, strict=True):
                name, values = _OPTIONS[option]
                widgets.append(
                    Choice(place, name, values, self._chosen[option], partial(self._choose, option))
                )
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
