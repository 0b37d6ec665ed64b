"""Puzzles: boards with landmarks, no clock and no luck."""

from game.activities.activity import Activity
from game.deal.no_guess import Grade
from game.play.game import Game
from game.play.recipe import Recipe
from game.puzzles.mode import MODE, endless, is_puzzle, recipe_of
from game.rules.grid import Tiling
from game.rules.layout import Layout


class Puzzles(Activity):
    mode, title, screen = MODE, MODE.series_title, "puzzle"
    allows_help = False
    plans_with_question_marks = offers_unfinished = True

    def graded(self, grade: Grade | None, tiling: Tiling) -> Recipe:
        return endless(grade or "medium", tiling)

    def next_recipe(self, last: Recipe) -> Recipe:
        return self.graded(last.grade, last.grid.tiling)

    def adopt(self, layout: Layout) -> Recipe | None:
        return recipe_of(layout) if is_puzzle(layout) else None

    def counters(self, game: Game, time_ms: int) -> tuple[int, int | None]:
        return game.board.mines_left, None


ACTIVITY = Puzzles()
