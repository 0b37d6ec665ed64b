"""Choosing a board."""

from functools import lru_cache, partial
from random import Random

import pygame
from pygame import FRect

from game.deal.scatter import scatter
from game.play.recipe import PRESETS, Recipe
from game.rules.board import Board
from game.themes.art import Size
from game.themes.theme import Theme
from game.ui.board.miniature import miniature, sketch
from game.ui.scenes.custom import CustomPage
from game.ui.scenes.page import Page
from game.ui.widgets.base import Widget, grid_of
from game.ui.widgets.buttons import Card


@lru_cache(maxsize=32)
def _portrait(theme: Theme, recipe: Recipe, room: Size) -> pygame.Surface:
    grid = recipe.grid
    board = Board.over(scatter(grid, recipe.mines, grid.centre, "opening", Random(11)))
    board.open(grid.centre)
    return miniature(theme, grid, board.cells, room)


class NewGamePage(Page):
    title = "New game"

    def body(self, area: FRect) -> list[Widget]:
        app, theme = self.app, self.app.brush.theme
        places = iter(grid_of(area, 3, 2, 10))
        cards: list[Widget] = [
            Card(
                next(places),
                recipe.title,
                f"{recipe.grid.width} x {recipe.grid.height}, {recipe.mines} mines",
                partial(_portrait, theme, recipe),
                partial(app.games.new, recipe),
            )
            for recipe in PRESETS.values()
        ]
        picture = partial(sketch, theme, "..... ..?.. .....")
        custom = Card(
            next(places), "Custom", "Any size", picture, lambda: app.show(CustomPage(app))
        )
        return [*cards, custom]
